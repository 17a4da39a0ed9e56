package io.clickcomb.flume;

/** Why a body yields no value. It has no stack trace, since a stream may be full of such bodies. */
@SuppressWarnings("serial")
final class Unreadable extends Exception {
  Unreadable(String reason) {
    super(reason, null, false, false);
  }
}
