package io.clickcomb.core.log;

import io.clickcomb.core.text.ByteRange;
import io.clickcomb.core.text.ByteSearch;
import io.clickcomb.core.text.Messages;
import io.clickcomb.core.time.EpochNumbers;
import io.clickcomb.core.time.TimeParts;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Parses lines of one format. */
final class FormatParser implements LogParser {
  private static final Pattern HOST_NAME = Pattern.compile("[\\d.-]*+[a-zA-Z_*][\\w.*-]*+");

  private final Fields fields;
  private final LineReader reader;
  private final RequestParts request;

  private LogLine line = new LogLine();
  private final ByteRange id = new ByteRange();
  private boolean idFollows;
  private boolean good;
  private long epochMillis;

  FormatParser(Fields fields, LineReader reader) {
    this.fields = fields;
    this.reader = reader;
    this.request = new RequestParts(fields);
  }

  @Override
  public boolean parse(LogLine next) {
    line = next;
    request.clear();
    epochMillis = TimeParts.INCOMPLETE;
    idFollows = false;
    good =
        next.exceededLimit() == 0
            && next.followHeaderOrIsData()
            && (reader.read(next) || readBeforeId(next));
    if (good) {
      epochMillis = fields.epochMillis();
      good = epochMillis != TimeParts.IMPOSSIBLE;
    }
    return good;
  }

  /** JSON allows nothing after the object, but an event's id may stand there. */
  private boolean readBeforeId(LogLine next) {
    ByteRange text = next.text();
    if (!EventIds.findAfterObject(text, id)) {
      return false;
    }
    int end = text.to();
    text.narrow(text.from(), id.from() - 1);
    idFollows = reader.read(next);
    text.narrow(text.from(), end);
    return idFollows;
  }

  /** The id that Flume has given a good line of JSON, or null. */
  @Nullable ByteRange eventId() {
    return idFollows || EventIds.findKey(line.text(), id) ? id : null;
  }

  @Override
  public long readTime(LogLine next) {
    line = next;
    good = false;
    epochMillis =
        next.followHeaderOrIsData() && (reader.readTime(next) || readBeforeId(next))
            ? fields.epochMillis()
            : TimeParts.INCOMPLETE;
    return epochMillis == TimeParts.INCOMPLETE || epochMillis == TimeParts.IMPOSSIBLE
        ? EpochNumbers.NONE
        : epochMillis;
  }

  @Override
  public @Nullable String error() {
    if (good) {
      return null;
    }
    if (line.exceededLimit() > 0) {
      return "the line is longer than max.line, " + line.exceededLimit() + " bytes" + cause();
    }
    if (line.isComment() || line.isBlank()) {
      return line.isComment() ? "the line is a comment" : "the line is blank";
    }
    if (epochMillis == TimeParts.IMPOSSIBLE) {
      return "ts: expected a real date, found a day that its month does not have";
    }
    return reader.problem(line) + cause();
  }

  /** Names the likely cause when a whole file was saved in a form that is not a log's. */
  private String cause() {
    ByteRange text = line.text();
    ByteSearch search = new ByteSearch();
    if (search.find(text.bytes(), text.from(), text.to(), 0) >= 0) {
      return " (the line holds NUL bytes: the file may be UTF-16, or compressed without .gz, .bz2, .xz or .zst in its name)";
    }
    if (search.find(text.bytes(), text.from(), text.to(), '\r') >= 0) {
      return " (the line holds a carriage return: lines must end in LF or CRLF)";
    }
    return "";
  }

  @Override
  public List<String> columnNames() {
    List<String> names = StandardColumn.names(StandardColumn.IP, StandardColumn.DURATION_US);
    names.addAll(fields.ownColumns());
    names.addAll(StandardColumn.names(StandardColumn.EXTRA, StandardColumn.ERROR));
    return names;
  }

  @Override
  public LogColumn column(String name) {
    LogColumn column = find(name);
    if (column == null) {
      Set<String> names = new LinkedHashSet<>(columnNames());
      names.addAll(StandardColumn.names(StandardColumn.FILE_OFFSET, StandardColumn.FLUME_ID));
      throw new IllegalArgumentException(
          "this format has no column "
              + Messages.quote(name)
              + ". Its columns are "
              + Messages.list(names)
              + ".");
    }
    return column;
  }

  @Nullable LogColumn find(String name) {
    String key = name.toLowerCase(Locale.ROOT);
    StandardColumn standard = StandardColumn.named(key);
    if (standard != null) {
      return new StandardValue(standard, this, fields, request);
    }
    if (key.equals(LoggedBy.NAME)) {
      return new LoggedBy(this, fields);
    }
    if (key.equals(Subrequest.NAME)) {
      return new Subrequest(this, fields);
    }
    HeaderValue header = HeaderValue.named(key, this);
    if (header != null) {
      return header;
    }
    Field field = fields.named(key);
    Variable variable = field == null ? reader.variableFor(key) : null;
    if (variable != null) {
      field = fields.register(variable);
    }
    return field == null ? null : new FieldValue(key, field, this, fields);
  }

  /** Whether the line is good, and has a client, or a URL with its status. */
  boolean hasRequest() {
    return good
        && (has(StandardColumn.IP)
            || has(StandardColumn.FORWARDED_FOR)
            || (hasUrl() && has(StandardColumn.STATUS)));
  }

  boolean hasUrl() {
    return good && request.url(new ByteRange());
  }

  /** Its first field may hold an envelope, or with no port be a second address. */
  boolean startsWithDoubtfulHost() {
    if (!fields.startsWithHost) {
      return false;
    }
    Field host = Fields.firstPresent(fields.sources(StandardColumn.HOST));
    String text =
        host == null ? "" : new ByteRange().set(fields.bytes, host.from, host.to).toString();
    return text.contains(" ") || !(has(StandardColumn.PORT) || HOST_NAME.matcher(text).matches());
  }

  /** See {@link Fields#warning}. */
  @Nullable String warning() {
    return fields.warning;
  }

  private boolean has(StandardColumn column) {
    return Fields.firstPresent(fields.sources(column)) != null;
  }

  boolean isGood() {
    return good;
  }

  LogLine line() {
    return line;
  }

  long epochMillis() {
    return epochMillis;
  }
}
