package io.clickcomb.core.text;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Finds a byte in an array, eight bytes at a step. */
public final class ByteSearch {
  private static final long ONES = 0x0101010101010101L;
  private static final long HIGH_BITS = 0x8080808080808080L;

  private byte[] bytes = new byte[0];
  private ByteBuffer words = ByteBuffer.wrap(bytes);

  /** The first index of {@code wanted} in the range, or -1. */
  public int find(byte[] in, int from, int to, int wanted) {
    view(in);
    long pattern = (wanted & 0xff) * ONES;
    int at = from;
    for (int last = Math.min(to, in.length - 7); at < last; at += 8) {
      long zeros = zeroBytes(words.getLong(at) ^ pattern);
      if (zeros != 0) {
        int found = at + (Long.numberOfTrailingZeros(zeros) >>> 3);
        return found < to ? found : -1;
      }
    }
    for (; at < to; at++) {
      if (in[at] == (byte) wanted) {
        return at;
      }
    }
    return -1;
  }

  /** Quicker than {@link #find} over a long range that seldom has the byte. */
  public boolean contains(byte[] in, int from, int to, int wanted) {
    view(in);
    long pattern = (wanted & 0xff) * ONES;
    long zeros = 0;
    int at = from;
    for (; at <= to - 32; at += 32) {
      zeros |=
          zeroBytes(words.getLong(at) ^ pattern)
              | zeroBytes(words.getLong(at + 8) ^ pattern)
              | zeroBytes(words.getLong(at + 16) ^ pattern)
              | zeroBytes(words.getLong(at + 24) ^ pattern);
    }
    return zeros != 0 || find(in, at, to, wanted) >= 0;
  }

  /** Whether no byte of the range has its high bit set. */
  public boolean isAscii(byte[] in, int from, int to) {
    view(in);
    long bits = 0;
    int at = from;
    for (; at <= to - 8; at += 8) {
      bits |= words.getLong(at);
    }
    for (; at < to; at++) {
      bits |= in[at];
    }
    return (bits & HIGH_BITS) == 0;
  }

  /** Zero if the word has no zero byte. Otherwise the lowest set bit is in its first zero byte. */
  private static long zeroBytes(long word) {
    return (word - ONES) & ~word & HIGH_BITS;
  }

  private void view(byte[] in) {
    if (in != bytes) {
      bytes = in;
      words = ByteBuffer.wrap(in).order(ByteOrder.LITTLE_ENDIAN);
    }
  }
}
