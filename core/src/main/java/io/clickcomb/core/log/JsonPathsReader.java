package io.clickcomb.core.log;

import static java.util.stream.Collectors.joining;

import io.clickcomb.core.text.ByteRange;
import io.clickcomb.core.text.ByteSearch;
import io.clickcomb.core.text.Messages;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads one JSON object a line, and fills each field from a path in it. An empty string is no
 * value.
 */
final class JsonPathsReader implements LineReader {
  private static final Set<StandardColumn> TELLING =
      EnumSet.of(
          StandardColumn.IP, StandardColumn.REQUEST, StandardColumn.URL, StandardColumn.PATH);

  private static final class Source {
    final String path;
    final JsonKeys.Value value;
    final JsonKeys.Value beside;
    final @Nullable DurationUnit unit;

    Source(String path, JsonKeys.Value value, JsonKeys.Value beside, @Nullable DurationUnit unit) {
      this.path = path;
      this.value = value;
      this.beside = beside;
      this.unit = unit;
    }
  }

  /** A field, and where to look for it. */
  final class Entry {
    private final Field field;
    private final boolean telling;
    private final boolean isHeader;
    private final List<Source> sources = new ArrayList<>();

    private Entry(Field field) {
      this.field = field;
      StandardColumn column = field.variable.column;
      telling = TELLING.contains(column);
      isHeader = column == StandardColumn.USER_AGENT || column == StandardColumn.REFERRER;
    }

    /** A dot goes one level down, or is part of one flat key. */
    void addPath(String path, @Nullable DurationUnit unit, @Nullable String otherPath) {
      JsonKeys.Value nested = keys.add(path.split("\\.", -1));
      JsonKeys.Value other = otherPath == null ? null : keys.add(otherPath.split("\\.", -1));
      for (JsonKeys.Value value : new LinkedHashSet<>(Arrays.asList(nested, keys.add(path)))) {
        sources.add(new Source(path, value, other == null ? value : other, unit));
      }
    }

    private @Nullable Source firstWithValue() {
      for (int i = 0; i < sources.size(); i++) {
        Source source = sources.get(i);
        field.onLine |= source.value.hasKey || (isHeader && omitsHeaders);
        if (source.value.found && source.beside.hasKey && source.value.from < source.value.to) {
          return source;
        }
      }
      return null;
    }
  }

  private final Fields fields;

  /** Whether a missing key means that the client did not send that header. */
  private final boolean omitsHeaders;

  private final JsonKeys keys = new JsonKeys();
  private final List<Entry> entries = new ArrayList<>();
  private final ByteSearch search = new ByteSearch();
  private final Unescaper unescaper = new Unescaper();
  private final ByteRange value = new ByteRange();
  private byte[] unescaped = new byte[0];
  private int used;
  private boolean hasEscapes;
  private boolean anyTelling;
  private boolean wellFormed;
  private @Nullable Entry refused;

  JsonPathsReader(Fields fields) {
    this.fields = fields;
    omitsHeaders = fields.preset == null || !fields.preset.has(Preset.Trait.CHOSEN_KEYS);
  }

  Entry add(Variable variable) {
    Entry entry = new Entry(fields.register(variable));
    entries.add(entry);
    anyTelling |= entry.telling;
    return entry;
  }

  /** A server's other messages have a time too, so a request must show its client or its URL. */
  @Override
  public boolean read(LogLine line) {
    refused = null;
    wellFormed = keys.findIn(line.text());
    if (!wellFormed) {
      return false;
    }
    ByteRange text = line.text();
    hasEscapes = search.contains(text.bytes(), text.from(), text.to(), '\\');
    used = 0;
    fields.splitsPaths = true;
    fields.startLine(hasEscapes ? unescaped : text.bytes());
    boolean isRequest = false;
    for (int i = 0; i < entries.size(); i++) {
      Entry entry = entries.get(i);
      entry.field.clear();
      Source source = entry.firstWithValue();

      if (source != null) {
        isRequest |= entry.telling || !anyTelling;
        if (!take(entry.field, source, text.bytes()) && refused == null) {
          refused = entry;
        }
      }
    }
    refused = isRequest ? refused : null;
    return isRequest && refused == null;
  }

  private boolean take(Field field, Source source, byte[] line) {
    value.set(line, source.value.from, source.value.to);
    if (hasEscapes) {
      moveUnescaped();
    }
    field.takeText(fields.bytes, value.from(), value.to());
    if (!field.present || !field.variable.syntax.findsOwnEnd) {
      return field.variable.syntax != Syntax.SIZE
          || field.take(fields.bytes, value.from(), value.to());
    }
    if (source.unit == null || fields.bytes[value.from()] == '-') {
      return field.take(fields.bytes, value.from(), value.to());
    }
    field.number = source.unit.toMicros(fields.bytes, value.from(), value.to());
    if (field.number == DurationUnit.UNKNOWN) {
      field.present = false;
      fields.warning =
          "duration_us is null, since "
              + Messages.quote(source.path)
              + " is a whole number, which Caddy's duration_format may have made milliseconds or nanoseconds."
              + " Say which, as in --format 'caddy:duration_us=duration:ms'.";
      return true;
    }
    return field.number >= 0;
  }

  /** An escaped slash would hide the parts of a URL or a time. */
  private void moveUnescaped() {
    unescaper.unescape(value);
    if (used + value.length() > unescaped.length) {
      unescaped = Arrays.copyOf(unescaped, 2 * (used + value.length()));
      fields.bytes = unescaped;
    }
    System.arraycopy(value.bytes(), value.from(), unescaped, used, value.length());
    value.set(unescaped, used, used + value.length());
    used = value.to();
  }

  @Override
  public String problem(LogLine line) {
    if (!wellFormed) {
      return keys.problem(line.text());
    }
    Source source = refused == null ? null : refused.firstWithValue();
    if (refused == null || source == null) {
      return "JSON: expected a request, with a key such as "
          + entries.stream()
              .filter(entry -> entry.telling || !anyTelling)
              .map(entry -> entry.sources.get(0).path)
              .limit(2)
              .collect(joining(" or "))
          + ", found none";
    }
    Variable variable = refused.field.variable;
    value.set(line.text().bytes(), source.value.from, source.value.to);
    return variable.label()
        + " in key "
        + Messages.quote(source.path)
        + ": expected "
        + (source.unit == null ? variable.expected() : "a duration")
        + ", found "
        + Messages.quote(value.toString());
  }
}
