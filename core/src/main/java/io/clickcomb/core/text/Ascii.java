package io.clickcomb.core.text;

/** Character classes and digits, on bytes and in no locale. */
public final class Ascii {
  private Ascii() {}

  public static boolean isDigit(int b) {
    return b >= '0' && b <= '9';
  }

  public static boolean isUpper(int b) {
    return b >= 'A' && b <= 'Z';
  }

  public static boolean isLetter(int b) {
    return isUpper(b & ~0x20);
  }

  public static boolean isBlank(int b) {
    return b == ' ' || b == '\t';
  }

  /** The index after the digits that start at {@code from}. */
  public static int skipDigits(byte[] bytes, int from, int to) {
    int at = from;
    while (at < to && isDigit(bytes[at])) {
      at++;
    }
    return at;
  }

  /** The index after the letters that start at {@code from}. */
  public static int skipLetters(byte[] bytes, int from, int to) {
    int at = from;
    while (at < to && isLetter(bytes[at])) {
      at++;
    }
    return at;
  }

  /** The index before the spaces that end at {@code to}. */
  public static int trimEnd(byte[] bytes, int from, int to) {
    int end = to;
    while (end > from && bytes[end - 1] == ' ') {
      end--;
    }
    return end;
  }

  /** The value of at most 18 digits, or -1 if the range holds anything else. */
  public static long number(byte[] bytes, int from, int to) {
    if (to <= from || to - from > 18) {
      return -1;
    }
    long value = 0;
    for (int at = from; at < to; at++) {
      if (!isDigit(bytes[at])) {
        return -1;
      }
      value = value * 10 + (bytes[at] - '0');
    }
    return value;
  }

  /** The first {@code places} decimals as a whole number: "5" to three places is 500. */
  public static int fraction(byte[] bytes, int from, int to, int places) {
    int value = 0;
    for (int at = from; at < from + places; at++) {
      value = value * 10 + (at < to ? bytes[at] - '0' : 0);
    }
    return value;
  }

  public static boolean startsWith(byte[] bytes, int from, int to, byte[] prefix) {
    if (to - from < prefix.length) {
      return false;
    }
    if (prefix.length == 1) {
      return bytes[from] == prefix[0]; // Most are a space, and a loop is dear to set up.
    }
    for (int i = 0; i < prefix.length; i++) {
      if (bytes[from + i] != prefix[i]) {
        return false;
      }
    }
    return true;
  }
}
