package io.clickcomb.core.log;

import io.clickcomb.core.text.Ascii;
import io.clickcomb.core.text.ByteRange;

/** Parts {@code host:port} and {@code [address]:port}. A bare IPv6 address has no port. */
final class Endpoints {
  private Endpoints() {}

  /** Always true, so that it can follow the load of the text. */
  static boolean dropPort(ByteRange text) {
    int colon = portColon(text);
    int end = colon < 0 ? text.to() : colon;
    boolean bracketed =
        end - text.from() > 2 && text.bytes()[text.from()] == '[' && text.bytes()[end - 1] == ']';
    text.narrow(text.from() + (bracketed ? 1 : 0), end - (bracketed ? 1 : 0));
    return true;
  }

  /** The port, or -1. */
  static long port(ByteRange text) {
    int colon = portColon(text);
    return colon < 0 ? -1 : Ascii.number(text.bytes(), colon + 1, text.to());
  }

  private static int portColon(ByteRange text) {
    byte[] bytes = text.bytes();
    int colon = text.to() - 1;
    while (colon > text.from() && Ascii.isDigit(bytes[colon])) {
      colon--;
    }
    int digits = text.to() - 1 - colon;
    if (digits < 1 || digits > 5 || bytes[colon] != ':' || colon == text.from()) {
      return -1;
    }
    for (int at = text.from(); at < colon && bytes[colon - 1] != ']'; at++) {
      if (bytes[at] == ':') {
        return -1;
      }
    }
    return colon;
  }
}
