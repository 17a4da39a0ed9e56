package io.clickcomb.core.log;

import io.clickcomb.core.text.ByteRange;

/**
 * A field that has no quotes in the format. Newer Jettys add them around a value that holds a
 * comma, a quote or a backslash.
 */
final class JettyStep extends Step {
  private final Step unquoted;
  private boolean readQuotes;

  JettyStep(Step unquoted, Layout.Item item) {
    super(unquoted.field, item);
    this.unquoted = unquoted;
  }

  /** The index of the quote that closes such a value, or -1 if none starts here. */
  static int closingQuote(byte[] bytes, int from, int to) {
    if (from >= to || bytes[from] != '"') {
      return -1;
    }
    boolean needsQuotes = false;
    int at = from + 1;
    while (at < to && bytes[at] != '"') {
      needsQuotes |= bytes[at] == ',' || bytes[at] == '\\';
      at += bytes[at] == '\\' ? 2 : 1;
    }
    return needsQuotes && at < to ? at : -1;
  }

  @Override
  int read(byte[] bytes, int from, int lineEnd) {
    int quote = closingQuote(bytes, from, lineEnd);
    readQuotes = quote >= 0 && field.take(bytes, from + 1, quote);
    return readQuotes ? quote + 1 : unquoted.read(bytes, from, lineEnd);
  }

  @Override
  int stretch(byte[] bytes, int from, int end, int lineEnd) {
    if (readQuotes) {
      readQuotes = false;
      return unquoted.read(bytes, from, lineEnd);
    }
    return unquoted.stretch(bytes, from, end, lineEnd);
  }

  @Override
  String problem(ByteRange line, int from) {
    return unquoted.problem(line, from);
  }
}
