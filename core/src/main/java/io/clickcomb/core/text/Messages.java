package io.clickcomb.core.text;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Helps to word errors. */
public final class Messages {
  private Messages() {}

  /** "a, b and c". */
  public static String list(Collection<String> items) {
    List<String> all = new ArrayList<>(items);
    if (all.size() < 2) {
      return String.join("", all);
    }
    String last = all.remove(all.size() - 1);
    return String.join(", ", all) + " and " + last;
  }

  /** The text in quotes, shortened and safe to print. */
  public static String quote(String text) {
    return '"' + printable(shorten(text, 60)) + '"';
  }

  public static String shorten(String text, int length) {
    if (text.length() <= length) {
      return text;
    }
    int end = Character.isHighSurrogate(text.charAt(length - 1)) ? length - 1 : length;
    return text.substring(0, end) + "...";
  }

  /** Spells out control characters, so that a log's text cannot drive a terminal. */
  public static String printable(String text) {
    StringBuilder result = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (Character.isISOControl(c)) {
        result.append("\\x").append(Character.forDigit(c >> 4, 16));
        result.append(Character.forDigit(c & 15, 16));
      } else {
        result.append(c);
      }
    }
    return result.toString();
  }
}
