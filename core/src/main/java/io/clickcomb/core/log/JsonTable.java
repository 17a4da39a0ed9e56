package io.clickcomb.core.log;

import io.clickcomb.core.option.Options;
import io.clickcomb.core.text.Messages;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads a table such as {@code ip=request.client_ip|request.remote_ip, duration_us=took:ms}. Each
 * entry gives a column the first of its paths that has a value. {@code PATH&OTHER} has one only
 * beside the other path.
 */
final class JsonTable {
  private static final Pattern SOURCE =
      Pattern.compile(
          "(?i)(?:\\$\\.)?([^&]+?)(?:\\[0\\])?(?::(s|ms|us|ns|s_or_ms|s_if_fraction))?(?:&(.+))?");

  private JsonTable() {}

  /** An entry of a later table replaces that of an earlier one. */
  static JsonPathsReader read(Fields fields, String... tables) {
    Map<String, String> entries = new LinkedHashMap<>();
    for (String table : tables) {
      entries.putAll(entries(table));
    }
    JsonPathsReader reader = new JsonPathsReader(fields);
    entries.forEach((name, paths) -> addEntry(name, paths, reader, fields));
    return reader;
  }

  private static Map<String, String> entries(String table) {
    String[] entries = table.trim().split("\\s*[,\n][,\\s]*", -1);
    if (entries.length > Fields.LIMIT) {
      throw new IllegalArgumentException("has more than " + Fields.LIMIT + " fields.");
    }
    Map<String, String> paths = new LinkedHashMap<>();
    for (String entry : entries) {
      String[] sides = entry.split("\\s*=\\s*", 2);
      if (sides.length == 2 && sides[0].matches("\\w+")) {
        String name = sides[0].toLowerCase(Locale.ROOT);
        if (paths.put(name, sides[1]) != null) {
          throw new IllegalArgumentException("names " + name + " twice. Write its paths as a|b.");
        }
      } else if (!entry.isEmpty() || paths.isEmpty()) {
        throw new IllegalArgumentException(
            "has "
                + Messages.quote(entry)
                + " where COLUMN=PATH belongs, as in ip=request.remote_ip.");
      }
    }
    return paths;
  }

  private static void addEntry(String name, String paths, JsonPathsReader reader, Fields fields) {
    // A preset's text and its JSON share their fields.
    Field shared = fields.named(name);
    Variable variable =
        shared != null && shared.variable.column == null ? shared.variable : variable(name);
    boolean isDuration = variable.column == StandardColumn.DURATION_US;
    JsonPathsReader.Entry entry = reader.add(variable);
    for (String path : paths.split("\\s*\\|\\s*", -1)) {
      Matcher source = SOURCE.matcher(path);
      if (!source.matches()) {
        throw new IllegalArgumentException("has no path for " + name + ".");
      }
      if (source.group(1).matches(".*\\[\\d+\\].*")) {
        throw new IllegalArgumentException(
            "has an index in "
                + Messages.quote(path)
                + ". Leave it out: of an array, the first value counts.");
      }
      DurationUnit unit =
          source.group(2) == null ? null : Options.choice(source.group(2), DurationUnit.class);
      if (unit != null && !isDuration && variable.time == null) {
        throw new IllegalArgumentException(
            "gives " + name + " a unit, which only a duration or a time has.");
      }
      // A time's unit shows in its size.
      entry.addPath(
          source.group(1),
          !isDuration ? null : unit == null ? usualUnit(variable) : unit,
          source.group(3));
    }
  }

  private static Variable variable(String name) {
    Variable variable = JsonReader.meaning(name);
    if (variable.time != null) {
      return Variable.time(name, JsonTimes.ANY, false);
    }
    if (variable.column == null && StandardColumn.named(name) != null) {
      throw new IllegalArgumentException(
          "cannot fill the column " + name + ", which describes the line.");
    }
    return variable;
  }

  private static DurationUnit usualUnit(Variable duration) {
    return duration.syntax == Syntax.SECONDS
        ? DurationUnit.S
        : duration.syntax == Syntax.MILLIS ? DurationUnit.MS : DurationUnit.US;
  }
}
