package io.clickcomb.core.log;

import io.clickcomb.core.text.Ascii;
import java.util.stream.IntStream;

/** What a field's bytes may look like. {@link Field} applies it. */
enum Syntax {
  /** Any text. It takes in a following word only if the line cannot be read otherwise. */
  TEXT(false, "a value"),
  /** Text that usually has spaces. */
  PHRASE(false, "a value"),
  /** Items joined by ", " or " : ", as nginx writes those of several upstream servers. */
  LIST(false, "a value"),
  /** Text without spaces or quotes. */
  WORD(false, "one word"),
  /** One address, or the list of them that X-Forwarded-For holds. */
  ADDRESS(false, "an address or a host name"),
  /** A word that is no time and no part of a list. */
  HOST(false, "a host"),
  /** Sizes or durations, with or without a unit or quotes. */
  NUMBERS(false, "numbers"),
  USER(false, "a user name or -"),
  /** Nothing, or a question mark and a query. */
  QUERY_SUFFIX(false, "a query"),
  /** As {@link #QUERY_SUFFIX}, but nginx and newer Tomcats write a dash for nothing. */
  QUERY_SUFFIX_OR_DASH(false, "a query"),
  /** As {@link #QUERY_SUFFIX_OR_DASH}, but older Jettys write ?null. */
  QUERY_SUFFIX_OR_NULL(false, "a query"),
  S3_OPERATION(false, "an operation such as REST.GET.OBJECT"),
  STATUS(true, "3 digits"),
  SIZE(true, "a number or -"),
  PORT(true, "a port number"),
  SECONDS(true, "a number of seconds"),
  /** A duration is the sum of all such fields. */
  PART_OF_SECONDS(true, "a number of seconds"),
  MILLIS(true, "a number of milliseconds"),
  MICROS(true, "a number of microseconds"),
  NANOS(true, "a number of nanoseconds"),
  /** The W3C's draft says seconds, with a fraction; IIS writes whole milliseconds. */
  SECONDS_OR_MILLIS(true, "a duration"),
  TIME(true, "a time"),
  /** A time that counts only where the line has no other, such as the end of the request. */
  SPARE_TIME(true, "a time");

  final boolean findsOwnEnd;
  final String expected;

  Syntax(boolean findsOwnEnd, String expected) {
    this.findsOwnEnd = findsOwnEnd;
    this.expected = expected;
  }

  boolean isQuerySuffix() {
    return this == QUERY_SUFFIX || this == QUERY_SUFFIX_OR_DASH || this == QUERY_SUFFIX_OR_NULL;
  }

  /** Whether a value is valid, as far as the syntax of texts goes. */
  boolean allows(byte[] bytes, int from, int to) {
    switch (this) {
      case WORD:
        return isWord(bytes, from, to);
      case ADDRESS:
        return isAddress(bytes, from, to) || isAddressList(bytes, from, to);
      case HOST:
        return isWord(bytes, from, to)
            && IntStream.range(from, to)
                .noneMatch(at -> bytes[at] == ',' || (bytes[at] == ':' && bytes[from] != '['));
      case NUMBERS:
        return IntStream.range(from, to)
            .allMatch(at -> Ascii.isDigit(bytes[at]) || " \".,:/-mnsu".indexOf(bytes[at]) >= 0);
      case USER:
        return !hasLoneDash(bytes, from, to);
      case S3_OPERATION:
        return isOperation(bytes, from, to);
      default:
        return true;
    }
  }

  private static boolean isWord(byte[] bytes, int from, int to) {
    for (int at = from; at < to; at++) {
      if (bytes[at] == ' ' || (bytes[at] == '"' && (at == from || bytes[at - 1] != '\\'))) {
        return false;
      }
    }
    return true;
  }

  private static boolean isAddress(byte[] bytes, int from, int to) {
    for (int at = from; at < to; at++) {
      int b = bytes[at] & 0xff;
      if (b <= '"' || b == '{' || b == ',' || b == '<') {
        return false;
      }
    }
    return true;
  }

  /** A space may follow each comma. */
  private static boolean isAddressList(byte[] bytes, int from, int to) {
    int start = from;
    while (true) {
      int end = start;
      while (end < to && bytes[end] != ',') {
        end++;
      }
      if (end == start || hasLoneDash(bytes, start, end) || !isAddress(bytes, start, end)) {
        return false;
      }
      if (end == to) {
        return true;
      }
      start = end + 1 < to && bytes[end + 1] == ' ' ? end + 2 : end + 1;
    }
  }

  /** A dash between spaces is another field: the line has more fields than the format. */
  private static boolean hasLoneDash(byte[] bytes, int from, int to) {
    for (int at = from; at < to; at++) {
      if (bytes[at] == '-'
          && (at == from || bytes[at - 1] == ' ')
          && (at + 1 == to || bytes[at + 1] == ' ')) {
        return true;
      }
    }
    return false;
  }

  private static boolean isOperation(byte[] bytes, int from, int to) {
    int at = from;
    while (at < to && (Ascii.isUpper(bytes[at]) || Ascii.isDigit(bytes[at]))) {
      at++;
    }
    return at > from && at < to && bytes[at] == '.' && isWord(bytes, at, to);
  }
}
