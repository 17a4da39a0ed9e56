package io.clickcomb.incremental.ledger;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.clickcomb.incremental.Documents;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;

/** A ledger file: a line with the format's version and a checksum, then JSON. */
final class LedgerFile {
  /** Version 2 has all fields of version 1, so the same code reads both. */
  private static final String VERSION = "2";

  private static final Pattern HEADER = Pattern.compile("clickcomb-ledger (\\d+) (\\w+)\n");

  private LedgerFile() {}

  static byte[] seal(Object value) throws IOException {
    byte[] json = Documents.write(value);
    byte[] header =
        ("clickcomb-ledger " + VERSION + " " + checksum(json, 0) + "\n").getBytes(US_ASCII);
    return ByteBuffer.allocate(header.length + json.length).put(header).put(json).array();
  }

  static <T> T open(byte[] bytes, Class<T> type, String name) throws IOException {
    Matcher header = HEADER.matcher(new String(bytes, 0, Math.min(bytes.length, 100), US_ASCII));
    boolean hasHeader = header.lookingAt();
    if (hasHeader && !header.group(1).matches("[1-" + VERSION + "]")) {
      throw new IOException(
          name
              + " has format version "
              + header.group(1)
              + ", and this clickcomb reads version "
              + VERSION
              + ". Use a later release.");
    }
    if (!hasHeader || !header.group(2).equals(checksum(bytes, header.end()))) {
      throw damaged(name + " is damaged");
    }
    return Documents.read(bytes, header.end(), type);
  }

  static IOException damaged(String problem) {
    return new IOException(
        "the ledger file "
            + problem
            + ". Restore it from a backup, or start again with a new consumer and empty outputs.");
  }

  private static String checksum(byte[] bytes, int from) {
    CRC32 crc = new CRC32();
    crc.update(bytes, from, bytes.length - from);
    return Long.toHexString(crc.getValue());
  }
}
