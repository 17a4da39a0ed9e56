package io.clickcomb.core.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/** A reusable view of part of an array. It is valid until its owner moves it. */
public final class ByteRange {
  private byte[] bytes = new byte[0];
  private int from;
  private int to;

  public static ByteRange of(String text) {
    byte[] bytes = text.getBytes(UTF_8);
    return new ByteRange().set(bytes, 0, bytes.length);
  }

  public ByteRange set(byte[] bytes, int from, int to) {
    this.bytes = bytes;
    this.from = from;
    this.to = to;
    return this;
  }

  public ByteRange set(ByteRange other) {
    return set(other.bytes, other.from, other.to);
  }

  public ByteRange narrow(int from, int to) {
    this.from = from;
    this.to = to;
    return this;
  }

  public byte[] bytes() {
    return bytes;
  }

  public int from() {
    return from;
  }

  public int to() {
    return to;
  }

  public int length() {
    return to - from;
  }

  public byte[] copy() {
    return Arrays.copyOfRange(bytes, from, to);
  }

  /** Compares as unsigned bytes, which is how Hive sorts strings. */
  public int compareWith(byte[] other) {
    int shared = Math.min(length(), other.length);
    for (int i = 0; i < shared; i++) {
      int difference = (bytes[from + i] & 0xff) - (other[i] & 0xff);
      if (difference != 0) {
        return difference;
      }
    }
    return length() - other.length;
  }

  @Override
  public String toString() {
    return new String(bytes, from, to - from, UTF_8);
  }
}
