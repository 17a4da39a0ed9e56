package io.clickcomb.core.log;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.clickcomb.core.text.ByteRange;

/** Finds one field in a line: its literal prefix, then where its value ends. */
abstract class Step {
  static final int NO_MATCH = -1;

  final Field field;
  final byte[] prefix;

  /** Whether a line may end before this step. */
  final boolean optional;

  Step(Field field, Layout.Item item) {
    this.field = field;
    this.prefix = item.prefix.getBytes(UTF_8);
    this.optional = item.optional;
  }

  /** Reads the shortest value that starts at {@code from}, and returns the index after it. */
  abstract int read(byte[] bytes, int from, int lineEnd);

  /** Reads the next longer value than the one that ended at {@code end}. */
  int stretch(byte[] bytes, int from, int end, int lineEnd) {
    return NO_MATCH;
  }

  /** Whether this step's field could start at {@code from}. */
  boolean opens(byte[] bytes, int from, int lineEnd) {
    return from < lineEnd;
  }

  /** Words why {@link #read} failed at {@code from}. */
  String problem(ByteRange line, int from) {
    return LineReader.mismatch(field.variable.label(), field.variable.expected(), line, from);
  }

  /** Whether an odd number of backslashes stands before {@code at}. */
  static boolean isEscaped(byte[] bytes, int from, int at) {
    int start = at;
    while (start > from && bytes[start - 1] == '\\') {
      start--;
    }
    return (at - start) % 2 == 1;
  }
}
