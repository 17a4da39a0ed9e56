package io.clickcomb.cli;

/** Something that the user can put right. The message is all that they see. */
@SuppressWarnings("serial")
final class Failure extends RuntimeException {
  Failure(String message) {
    super(message);
  }
}
