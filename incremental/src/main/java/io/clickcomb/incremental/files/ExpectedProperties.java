package io.clickcomb.incremental.files;

import io.clickcomb.core.log.LogFormat;
import io.clickcomb.core.log.LogSettings;
import io.clickcomb.core.option.Options;
import io.clickcomb.core.text.Messages;
import io.clickcomb.incremental.source.TableSettings;
import java.io.IOException;
import java.util.Locale;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * What a script was given for its input table. CREATE TABLE IF NOT EXISTS keeps the first run's
 * values, so a script notes each run's as {@code source.expected.*}, and a begin compares the two.
 */
final class ExpectedProperties {
  private ExpectedProperties() {}

  static void check(TableSettings table, Path root, Configuration conf) throws IOException {
    String location = table.get("source.expected.location");
    if (location != null) {
      Path given = new Path(location);
      requireLocation(given.getFileSystem(conf).makeQualified(given), root);
    }
    // A rotating table reads finished files rightly too, so only a request for rotation counts.
    if (table.get("source.expected.rotating", Options::flag, false)
        && !table.get("source.rotating", Options::flag, false)) {
      throw new IOException(
          "the input table's source.rotating is \"false\", and this run was given true. For a live directory, use another warehouse.");
    }
    requireSame(table, "source.expected.glob", "source.glob", "*");
    requireSame(table, "source.expected.timezone", LogSettings.TIMEZONE, "UTC");
    // A script cannot tell the default format from one that was typed, unless the command says so.
    if (!givenOr(table.get("source.expected.format"), "").matches("auto|combined")
        || givenOr(table.get("source.expected.format.typed"), "").equals("true")) {
      requireSame(table, "source.expected.format", LogSettings.FORMAT, LogFormat.DEFAULT);
    }
  }

  /** Hive leaves a variable that nobody has set as it is written. */
  static String givenOr(@Nullable String value, String otherwise) {
    return value == null || value.trim().isEmpty() || value.startsWith("${hivevar:")
        ? otherwise
        : value.trim();
  }

  private static void requireLocation(Path given, Path root) throws IOException {
    if (!Places.realName(given).equals(Places.realName(root))) {
      throw new IOException(
          "the input table reads "
              + root
              + ", and this run was given "
              + given
              + ". For other logs, use another warehouse. If the directory has moved, drop the input table, which leaves its files, and run again.");
    }
  }

  private static void requireSame(
      TableSettings table, String expected, String property, String usual) throws IOException {
    String kept = givenOr(table.get(property), usual);
    String given = givenOr(table.get(expected), kept);
    boolean ignoresCase =
        property.equals(LogSettings.TIMEZONE)
            || LogFormat.presets().contains(kept.toLowerCase(Locale.ROOT));
    if (!(ignoresCase ? given.equalsIgnoreCase(kept) : given.equals(kept))) {
      throw new IOException(
          "the input table's "
              + property
              + " is "
              + Messages.quote(kept)
              + ", and this run was given "
              + Messages.quote(given)
              + ". Give the table's value. Or, to change it for the lines not yet read, drop the input table, which leaves its files, and run again.");
    }
  }
}
