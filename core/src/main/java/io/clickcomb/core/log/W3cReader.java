package io.clickcomb.core.log;

import io.clickcomb.core.text.Ascii;
import io.clickcomb.core.text.ByteRange;
import io.clickcomb.core.text.ByteSearch;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the W3C extended format of IIS and CloudFront, whose header names the fields. */
final class W3cReader implements LineReader {
  private static final Pattern CLOUDFRONT_NAME =
      Pattern.compile("(?i)x-edge-|x-host-header|^\\s*timestamp\\b.*cs-user-agent");

  private final Fields fields;
  private final ByteSearch search = new ByteSearch();
  private final Field[] defaultOrder;
  private final int defaultLeast;

  private final boolean isCloudFront;
  private @Nullable String header;
  private Field[] order;
  private int least;

  private byte[] copy = new byte[0];
  private int failedField;
  private int failedAt;

  /** Until a header comes, lines have the default fields: all, or at least so many. */
  W3cReader(Fields fields, String defaultHeader, int least) {
    this.fields = fields;
    fields.splitsPaths = true;
    this.defaultOrder = register(defaultHeader);
    this.defaultLeast = least > 0 ? least : defaultOrder.length;
    this.order = defaultOrder;
    this.least = defaultLeast;
    isCloudFront = CLOUDFRONT_NAME.matcher(defaultHeader).find();
    fields.fromCloudFront = isCloudFront;
  }

  private Field[] register(String names) {
    List<Field> registered = new ArrayList<>();
    List<String> all =
        Arrays.asList(names.trim().toLowerCase(Locale.ROOT).split("\\s+", Fields.LIMIT));
    for (String name : all) {
      // In CloudFront's real-time logs, cs-host is the site and x-host-header the distribution.
      Variable variable =
          name.equals("x-host-header") && all.contains("cs-host")
              ? Variables.named("http_host")
              : W3cNames.field(name);
      boolean full = fields.all().size() >= Fields.LIMIT && variable.column == null;
      boolean drop = full && fields.named(variable.name) == null;
      W3cNames.ownColumn(name).ifPresent(fields.ownColumns()::add);
      registered.add(fields.register(drop ? Variable.of("", Syntax.TEXT) : variable));
    }
    return registered.toArray(new Field[0]);
  }

  @Override
  public boolean read(LogLine line) {
    follow(line.header());
    if (!readFields(line.text())) {
      return false;
    }
    if (!line.namesItsServer() && hasDurationOfUnknownUnit()) {
      fields.warning =
          "time-taken is read as milliseconds, as IIS writes it, but no #Software line names the server. Tomcat writes seconds.";
    }
    return true;
  }

  private boolean hasDurationOfUnknownUnit() {
    Field taken = fields.named("time_taken");
    Field onlyOfIis = fields.named("sc_win32_status");
    return taken != null
        && taken.present
        && Ascii.skipDigits(fields.bytes, taken.from, taken.to) == taken.to
        && (onlyOfIis == null || !onlyOfIis.onLine);
  }

  private boolean readFields(ByteRange text) {
    if (search.find(text.bytes(), text.from(), text.to(), '\t') >= 0) {
      // CloudFront's quotes are plain text, and a tab may stand in a line of spaces. The last try
      // words the error.
      return readFields(text, '\t', false, true)
          || (hasTabInQuotes(text) && readFields(text, ' ', true, true))
          || readFields(text, '\t', false, false);
    }
    // A run of spaces is one separator, unless the line then has too few fields.
    return readFields(text, ' ', true, true) || readFields(text, ' ', false, true);
  }

  private boolean hasTabInQuotes(ByteRange line) {
    int tab = search.find(line.bytes(), line.from(), line.to(), '\t');
    return search.find(line.bytes(), line.from(), tab, '"') >= 0
        && search.find(line.bytes(), line.from(), tab, ' ') >= 0;
  }

  private boolean readFields(ByteRange line, int separator, boolean skipRuns, boolean quotes) {
    int at = line.from();
    int lineEnd = line.to();
    fields.startLine(line.bytes());
    for (int i = 0; i < order.length; i++) {
      while (skipRuns && at < lineEnd && fields.bytes[at] == ' ') {
        at++;
      }
      if (at > lineEnd && i >= least) {
        order[i].clear();
        continue;
      }
      int end = at > lineEnd ? -1 : readField(order[i], at, line, separator, quotes);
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
      fields.fromCloudFront =
          isCloudFront || (lineHeader != null && CLOUDFRONT_NAME.matcher(lineHeader).find());
    }
  }

  private int readField(Field field, int from, ByteRange line, int separator, boolean quotes) {
    byte[] bytes = fields.bytes;
    int lineEnd = line.to();
    // The draft puts a string in quotes. IIS writes + for a space instead, and quotes nothing.
    int quote =
        quotes && from < lineEnd && bytes[from] == '"' ? closingQuote(from + 1, lineEnd) : -1;
    if (quote > 0 && (quote + 1 == lineEnd || bytes[quote + 1] == separator)) {
      return take(field, from + 1, undoubleQuotes(from + 1, quote, line)) ? quote + 1 : -1;
    }
    int end = search.find(bytes, from, lineEnd, separator);
    end = end < 0 ? lineEnd : end;
    return take(field, from, end) ? end : -1;
  }

  /** A field such as timestamp may hold something else, and then is just text. */
  private boolean take(Field field, int from, int to) {
    if (field.take(fields.bytes, from, to)) {
      return true;
    }
    field.takeText(fields.bytes, from, to);
    return field.variable.syntax == Syntax.SPARE_TIME;
  }

  private int closingQuote(int from, int lineEnd) {
    int quote = search.find(fields.bytes, from, lineEnd, '"');
    while (quote >= 0 && quote + 1 < lineEnd && fields.bytes[quote + 1] == '"') {
      quote = search.find(fields.bytes, quote + 2, lineEnd, '"');
    }
    return quote;
  }

  /** Returns the value's new end. It works on a copy, since the line is a column too. */
  private int undoubleQuotes(int from, int to, ByteRange line) {
    if (search.find(fields.bytes, from, to, '"') < 0) {
      return to;
    }
    if (fields.bytes != copy) {
      copy = copy.length < line.to() ? new byte[line.bytes().length] : copy;
      System.arraycopy(line.bytes(), line.from(), copy, line.from(), line.length());
      fields.bytes = copy;
    }
    int end = from;
    for (int at = from; at < to; at += line.bytes()[at] == '"' ? 2 : 1) {
      copy[end++] = line.bytes()[at];
    }
    return end;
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
