package io.clickcomb.core.log;

import io.clickcomb.core.text.Ascii;
import io.clickcomb.core.text.ByteRange;
import io.clickcomb.core.text.ByteSearch;
import io.clickcomb.core.time.TimeParts;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The fields that a parser knows of, with their values in the current line. */
final class Fields {
  /** Bounds what a log with ever new keys or headers can make a parser remember. */
  static final int LIMIT = 1000;

  private final Map<String, Field> byName = new LinkedHashMap<>();
  private final Map<StandardColumn, List<Field>> byColumn = new EnumMap<>(StandardColumn.class);
  private final Set<String> ownColumns = new LinkedHashSet<>();
  private final TimeParts time;
  private final TimeParts spareTime;

  /** The array that the fields' bounds point into. */
  byte[] bytes = new byte[0];

  Layout.Escaping escaping = Layout.Escaping.NONE;

  /** Whether values have CloudFront's layer of percent escapes. */
  boolean fromCloudFront;

  /** The preset that reads the lines, if one does. */
  @Nullable Preset preset;

  /** What a reader has had to assume or to leave out, in words for the user. */
  @Nullable String warning;

  /**
   * Whether a path may hold the query. In Apache's %U and nginx's $uri, a question mark is a
   * decoded %3F.
   */
  boolean splitsPaths;

  /** Whether an absolute URL's host is the request's. */
  boolean hostInUrl;

  /** Whether the host may stand before the path with no scheme, as in HAProxy's ingress. */
  boolean hostBeforePath;

  /** Whether the first field would take in an envelope, so that one is opened first. */
  boolean startsWithHost;

  private final ByteSearch search = new ByteSearch();
  private final ByteRange unsearched = new ByteRange();
  private boolean backslashFound;

  /** What follows the last known field, if anything does. */
  final Field extra;

  Fields(ZoneId zone) {
    time = new TimeParts(zone);
    spareTime = new TimeParts(zone);
    extra = new Field(Variable.of("extra", Syntax.TEXT), time);
  }

  Field register(Variable variable) {
    Field field = byName.get(variable.name);
    if (field != null && field.variable.syntax == variable.syntax) {
      return field;
    }
    field = new Field(variable, variable.syntax == Syntax.SPARE_TIME ? spareTime : time);
    if (!variable.name.isEmpty()) {
      byName.putIfAbsent(variable.name, field);
      if (variable.column == null && StandardColumn.named(variable.name) == null) {
        ownColumns.add(variable.name);
      }
    }
    if (variable.column != null && variable.time == null) {
      List<Field> sources = sources(variable.column);
      sources.add(field);
      sources.sort(Comparator.comparingInt(source -> source.variable.rank));
    }
    return field;
  }

  @Nullable Field named(String name) {
    return byName.get(name);
  }

  /** The names of the fields that feed no standard column, and so are columns of their own. */
  Set<String> ownColumns() {
    return ownColumns;
  }

  Collection<Field> all() {
    return byName.values();
  }

  /** The fields that can feed a column, best first. The list grows as fields are registered. */
  List<Field> sources(StandardColumn column) {
    return byColumn.computeIfAbsent(column, unused -> new ArrayList<>());
  }

  static @Nullable Field firstPresent(List<Field> sources) {
    if (sources.size() == 1) {
      return sources.get(0).present ? sources.get(0) : null;
    }
    for (int i = 0; i < sources.size(); i++) {
      if (sources.get(i).present) {
        return sources.get(i);
      }
    }
    return null;
  }

  /** Whether the line has any of them, if only as a dash. */
  static boolean anyOnLine(List<Field> sources) {
    for (int i = 0; i < sources.size(); i++) {
      if (sources.get(i).onLine) {
        return true;
      }
    }
    return false;
  }

  void startLine(byte[] lineBytes) {
    bytes = lineBytes;
    extra.present = false;
    time.clear();
    spareTime.clear();
  }

  void startLine(ByteRange line) {
    startLine(line.bytes());
    unsearched.set(line);
    backslashFound = false;
  }

  /** Few lines have an escape, so one search of the line spares one for each column. */
  boolean mayHaveEscapes() {
    if (escaping != Layout.Escaping.NONE && unsearched.length() > 0) {
      backslashFound = search.contains(bytes, unsearched.from(), unsearched.to(), '\\');
      unsearched.narrow(0, 0);
    }
    return backslashFound;
  }

  /** For readers whose lines may each have other fields. */
  void clearValues() {
    for (Field field : byName.values()) {
      field.clear();
    }
  }

  /** Takes the rest of the line, if it is more than blanks. */
  void takeExtra(int from, int to) {
    int start = from;
    int end = to;
    while (start < end && Ascii.isBlank(bytes[start])) {
      start++;
    }
    while (end > start && Ascii.isBlank(bytes[end - 1])) {
      end--;
    }
    extra.from = start;
    extra.to = end;
    extra.present = start < end;
  }

  /** Epoch milliseconds, or INCOMPLETE or IMPOSSIBLE of {@link TimeParts}. */
  long epochMillis() {
    long millis = time.toEpochMillis();
    return millis == TimeParts.INCOMPLETE ? spareTime.toEpochMillis() : millis;
  }
}
