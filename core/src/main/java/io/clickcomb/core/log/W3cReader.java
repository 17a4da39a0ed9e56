package io.clickcomb.core.log;

import io.clickcomb.core.text.ByteSearch;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads the W3C extended format of IIS and CloudFront, whose header names the fields. */
final class W3cReader implements LineReader {
  private final Fields fields;
  private final ByteSearch search = new ByteSearch();
  private final Field[] defaultOrder;
  private final int defaultLeast;

  private @Nullable String header;
  private Field[] order;
  private int least;

  private int failedField;
  private int failedAt;

  /** Until a header comes, lines have the default fields: all, or at least so many. */
  W3cReader(Fields fields, String defaultHeader, int least) {
    this.fields = fields;
    this.defaultOrder = register(defaultHeader);
    this.defaultLeast = least > 0 ? least : defaultOrder.length;
    this.order = defaultOrder;
    this.least = defaultLeast;
  }

  private Field[] register(String names) {
    List<Field> registered = new ArrayList<>();
    for (String name : names.trim().split("\\s+", Fields.LIMIT)) {
      Variable variable = W3cNames.field(name);
      boolean full = fields.all().size() >= Fields.LIMIT && variable.column == null;
      boolean drop = full && fields.named(variable.name) == null;
      registered.add(fields.register(drop ? Variable.of("", Syntax.TEXT) : variable));
    }
    return registered.toArray(new Field[0]);
  }

  @Override
  public boolean read(LogLine line) {
    follow(line.header());
    byte[] bytes = line.text().bytes();
    int at = line.text().from();
    int lineEnd = line.text().to();
    fields.startLine(bytes);
    int separator = search.find(bytes, at, lineEnd, '\t') < 0 ? ' ' : '\t';
    for (int i = 0; i < order.length; i++) {
      if (at > lineEnd && i >= least) {
        order[i].present = false;
        continue;
      }
      int end = at > lineEnd ? -1 : readField(order[i], bytes, at, lineEnd, separator);
      if (end < 0) {
        failedField = i;
        failedAt = Math.min(at, lineEnd);
        return false;
      }
      at = end + 1;
    }
    fields.takeExtra(at, lineEnd);
    return true;
  }

  private void follow(@Nullable String lineHeader) {
    if (!Objects.equals(lineHeader, header)) {
      header = lineHeader;
      fields.clearValues();
      order = lineHeader == null ? defaultOrder : register(lineHeader);
      least = lineHeader == null ? defaultLeast : order.length;
    }
  }

  private int readField(Field field, byte[] bytes, int from, int lineEnd, int separator) {
    int end = search.find(bytes, from, lineEnd, separator);
    end = end < 0 ? lineEnd : end;
    // The draft puts a value with spaces in quotes. IIS writes + instead, and quotes nothing.
    if (separator == ' ' && from < lineEnd && bytes[from] == '"') {
      int quote = search.find(bytes, from + 1, lineEnd, '"');
      if (quote > 0 && (quote + 1 == lineEnd || bytes[quote + 1] == ' ')) {
        return field.take(bytes, from + 1, quote) ? quote + 1 : -1;
      }
    }
    return field.take(bytes, from, end) ? end : -1;
  }

  @Override
  public String problem(LogLine line) {
    Variable variable = order[failedField].variable;
    String problem =
        LineReader.mismatch(variable.label(), variable.expected(), line.text(), failedAt);
    return header == null ? problem + " (no #Fields header came before this line)" : problem;
  }

  @Override
  public @Nullable Variable variableFor(String name) {
    return W3cNames.column(name);
  }
}
