package io.clickcomb.hadoop;

import java.io.IOException;
import java.io.InputStream;

/** A stream that reads arrays, and a single byte as an array of one. */
public abstract class BulkStream extends InputStream {
  @Override
  public abstract int read(byte[] bytes, int from, int length) throws IOException;

  @Override
  public final int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
  }
}
