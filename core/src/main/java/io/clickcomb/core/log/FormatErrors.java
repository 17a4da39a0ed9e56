package io.clickcomb.core.log;

/** Words what is wrong with a format string. */
final class FormatErrors {
  private FormatErrors() {}

  static IllegalArgumentException at(int index, String problem) {
    return new IllegalArgumentException("at position " + (index + 1) + ": " + problem + ".");
  }
}
