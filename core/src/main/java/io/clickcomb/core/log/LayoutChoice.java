package io.clickcomb.core.log;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;

/** Reads a line by the first layout that explains all of it, or else by the first that fits. */
final class LayoutChoice implements LineReader {
  private final Fields fields;
  private final LineReader[] readers;

  LayoutChoice(Fields fields, LineReader... readers) {
    this.fields = fields;
    this.readers = readers;
  }

  @Override
  public boolean read(LogLine line) {
    LineReader firstFit = null;
    for (LineReader reader : readers) {
      if (readWith(reader, line)) {
        if (!fields.extra.present) {
          return true;
        }
        firstFit = firstFit == null ? reader : firstFit;
      }
    }
    return firstFit != null && readWith(firstFit, line);
  }

  private boolean readWith(LineReader reader, LogLine line) {
    fields.clearValues();
    return reader.read(line);
  }

  /** The layout that got furthest is the likeliest to be the line's. */
  @Override
  public String problem(LogLine line) {
    return Collections.max(Arrays.asList(readers), Comparator.comparingInt(LineReader::failedAt))
        .problem(line);
  }
}
