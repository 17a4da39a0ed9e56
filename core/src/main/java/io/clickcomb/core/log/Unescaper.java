package io.clickcomb.core.log;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.clickcomb.core.text.ByteRange;
import io.clickcomb.core.text.ByteSearch;

/**
 * Undoes the backslash escapes of Apache, nginx and JSON. One reader serves all three, because each
 * escapes the backslash itself. A backslash that starts no escape stays.
 */
final class Unescaper {
  private static final String LETTERS = "\"\\/bfnrtv";
  private static final String MEANINGS = "\"\\/\b\f\n\r\t\013";

  private final ByteSearch search = new ByteSearch();
  private byte[] out = new byte[0];
  private int used;

  /** Points {@code text} at its unescaped form, which is valid until the next call. */
  void unescape(ByteRange text) {
    unescape(text, Layout.Escaping.BACKSLASH);
  }

  void unescape(ByteRange text, Layout.Escaping escaping) {
    if (search.find(text.bytes(), text.from(), text.to(), '\\') >= 0) {
      rewrite(text, escaping == Layout.Escaping.JETTY);
    }
  }

  private void rewrite(ByteRange text, boolean onlyQuoting) {
    byte[] bytes = text.bytes();
    if (out.length < text.length()) {
      out = new byte[2 * text.length()];
    }
    used = 0;
    int at = text.from();
    while (at < text.to()) {
      boolean escapes =
          bytes[at] == '\\'
              && at + 1 < text.to()
              && (!onlyQuoting || bytes[at + 1] == '"' || bytes[at + 1] == '\\');
      int next = escapes ? escape(bytes, at, text.to()) : -1;
      if (next < 0) {
        out[used++] = bytes[at++];
      } else {
        at = next;
      }
    }
    text.set(out, 0, used);
  }

  /** Writes what the escape at {@code at} means and returns its end, or returns -1. */
  private int escape(byte[] bytes, int at, int to) {
    int letter = LETTERS.indexOf(bytes[at + 1]);
    if (letter >= 0) {
      out[used++] = (byte) MEANINGS.charAt(letter);
      return at + 2;
    }
    if (bytes[at + 1] == 'x' && hex(bytes, at + 2, 2, to) >= 0) {
      out[used++] = (byte) hex(bytes, at + 2, 2, to);
      return at + 4;
    }
    StringBuilder units = new StringBuilder();
    int end = at;
    while (to - end >= 6
        && bytes[end] == '\\'
        && bytes[end + 1] == 'u'
        && hex(bytes, end + 2, 4, to) >= 0) {
      units.append((char) hex(bytes, end + 2, 4, to));
      end += 6;
    }
    byte[] encoded = units.toString().getBytes(UTF_8);
    System.arraycopy(encoded, 0, out, used, encoded.length);
    used += encoded.length;
    return end > at ? end : -1;
  }

  /** The value of so many hex digits, or -1. */
  static int hex(byte[] bytes, int from, int digits, int to) {
    int value = to - from < digits ? -1 : 0;
    for (int i = 0; i < digits && value >= 0; i++) {
      int digit = Character.digit(bytes[from + i], 16);
      value = digit < 0 ? -1 : value * 16 + digit;
    }
    return value;
  }
}
