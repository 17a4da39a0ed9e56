package io.clickcomb.hadoop;

import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import org.apache.hadoop.io.IOUtils;

/**
 * Passes a zstd file on without its skippable frames, which the decoder takes for damage, and
 * refuses a window that it cannot hold. RFC 8878 describes the headers.
 */
final class ZstdFrames extends BulkStream {
  private static final long MAGIC = 0xFD2FB528L;

  /** Its last four bits may be any. */
  private static final long SKIPPABLE = 0x184D2A50L;

  private static final long LARGEST_WINDOW = 8 << 20;

  /** The decoder holds such a frame whole. zstd --long makes one of a file up to this size. */
  private static final long LARGEST_SEGMENT = 128 << 20;

  private static final int[] DICTIONARY_ID_BYTES = {0, 1, 2, 4};
  private static final int RUN_OF_ONE_BYTE = 1;

  private final InputStream in;

  /** Headers that have been read here, and are passed on before the bytes that follow them. */
  private final ByteArrayOutputStream headers = new ByteArrayOutputStream();

  private int headersPassed;
  private long following;
  private boolean inFrame;
  private int checksumBytes;

  ZstdFrames(InputStream in) {
    this.in = in;
  }

  @Override
  public int read(byte[] bytes, int from, int length) throws IOException {
    if (headersPassed == headers.size() && following == 0) {
      headers.reset();
      headersPassed = 0;
      if (!inFrame && !startFrame()) {
        return -1;
      }
      startBlock();
    }
    if (headersPassed < headers.size()) {
      int count = Math.min(length, headers.size() - headersPassed);
      System.arraycopy(headers.toByteArray(), headersPassed, bytes, from, count);
      headersPassed += count;
      return count;
    }
    int count = in.read(bytes, from, (int) Math.min(length, following));
    if (count < 0) {
      throw new EOFException();
    }
    following -= count;
    return count;
  }

  /** Returns false at the end of the file. */
  private boolean startFrame() throws IOException {
    for (int first = in.read(); first >= 0; first = in.read()) {
      headers.write(first);
      long magic = first | (number(3) << 8);
      if (magic == MAGIC) {
        readFrameHeader();
        return true;
      }
      if (magic >> 4 != SKIPPABLE >> 4) {
        throw new IOException("no zstd frame starts where one should");
      }
      IOUtils.skipFully(in, number(4));
      headers.reset();
    }
    return false;
  }

  private void readFrameHeader() throws IOException {
    int flags = (int) number(1);
    boolean isOneSegment = (flags & 0x20) != 0;
    long descriptor = isOneSegment ? 0 : number(1);
    number(DICTIONARY_ID_BYTES[flags & 3]);
    long size = number(flags >> 6 > 0 ? 1 << (flags >> 6) : isOneSegment ? 1 : 0);
    long window = isOneSegment ? size : (8 + (descriptor & 7)) << (7 + (descriptor >> 3));
    long limit = isOneSegment ? LARGEST_SEGMENT : LARGEST_WINDOW;
    if (window > limit) {
      throw new Compression.WindowTooLarge(
          ((window - 1) >> 20) + 1, limit >> 20, "without --long or --ultra");
    }
    checksumBytes = (flags & 4) == 0 ? 0 : 4;
  }

  private void startBlock() throws IOException {
    long header = number(3);
    inFrame = (header & 1) == 0;
    following = ((header >> 1) & 3) == RUN_OF_ONE_BYTE ? 1 : header >> 3;
    following += inFrame ? 0 : checksumBytes;
  }

  /** Reads a header's field, whose least significant byte comes first. */
  private long number(int length) throws IOException {
    long number = 0;
    for (int i = 0; i < length; i++) {
      int next = in.read();
      if (next < 0) {
        throw new EOFException();
      }
      headers.write(next);
      number |= (long) next << (8 * i);
    }
    return number;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
