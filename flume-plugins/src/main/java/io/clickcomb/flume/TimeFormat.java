package io.clickcomb.flume;

import io.clickcomb.core.text.Messages;
import io.clickcomb.core.time.EpochNumbers;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.ToLongFunction;
import org.joda.time.format.ISODateTimeFormat;

/** The setting {@code pattern}: how a text spells a time. */
final class TimeFormat {
  private static final int LONGEST_TEXT = 200;

  private final String name;
  private final ToLongFunction<String> reader;

  private TimeFormat(String name, ToLongFunction<String> reader) {
    this.name = name;
    this.reader = reader;
  }

  /** ISO text, or an epoch number whose size tells its unit. */
  static TimeFormat any(ZoneId zone) {
    ToLongFunction<String> iso = iso(zone);
    return new TimeFormat(
        "an ISO time or an epoch number",
        text -> text.indexOf('-') == 4 ? iso.applyAsLong(text) : EpochNumbers.toMillis(text));
  }

  static TimeFormat of(String pattern, ZoneId zone) {
    int unit =
        Arrays.asList("seconds", "millis", "micros", "nanos")
            .indexOf(pattern.toLowerCase(Locale.ROOT));
    if (unit >= 0) {
      return new TimeFormat("epoch " + pattern, text -> EpochNumbers.toMillis(text, 3 - 3 * unit));
    }
    return pattern.equalsIgnoreCase("iso")
        ? new TimeFormat("an ISO time", iso(zone))
        : new TimeFormat("a time of the pattern " + pattern, JodaTimes.ofPattern(pattern, zone));
  }

  private static ToLongFunction<String> iso(ZoneId zone) {
    JodaTimes times = new JodaTimes(ISODateTimeFormat.dateOptionalTimeParser(), zone, true);
    // Joda would take a bare number for a year.
    return text ->
        text.indexOf('-') == 4
            ? times.applyAsLong(text.replaceFirst(" ", "T").replace(" ", ""))
            : EpochNumbers.NONE;
  }

  long toMillis(String text) throws Unreadable {
    long millis =
        text.length() > LONGEST_TEXT ? EpochNumbers.NONE : reader.applyAsLong(text.trim());
    if (millis == EpochNumbers.NONE) {
      throw new Unreadable(Messages.quote(text) + " is not " + name);
    }
    return millis;
  }
}
