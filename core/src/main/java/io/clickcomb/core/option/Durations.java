package io.clickcomb.core.option;

import io.clickcomb.core.text.Messages;
import java.time.Duration;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads lengths of time such as {@code 30m} and {@code 30 minutes}. */
public final class Durations {
  private static final Duration LONGEST = Duration.ofDays(36_500);
  private static final Pattern FORM = Pattern.compile("([0-9]{1,15})\\s*([a-z]+)");
  private static final Map<String, Duration> UNITS = new HashMap<>();

  static {
    name(Duration.ofMillis(1), "ms", "millisecond", "milliseconds");
    name(Duration.ofSeconds(1), "s", "sec", "second", "seconds");
    name(Duration.ofMinutes(1), "m", "min", "minute", "minutes");
    name(Duration.ofHours(1), "h", "hour", "hours");
    name(Duration.ofDays(1), "d", "day", "days");
  }

  private Durations() {}

  private static void name(Duration unit, String... names) {
    for (String name : names) {
      UNITS.put(name, unit);
    }
  }

  public static Duration parse(String text) {
    Matcher matcher = FORM.matcher(text.trim().toLowerCase(Locale.ROOT));
    Duration unit = matcher.matches() ? UNITS.get(matcher.group(2)) : null;
    if (unit == null) {
      throw new IllegalArgumentException(
          Messages.quote(text)
              + " is not a duration. Write a whole number and a unit, as in 500ms, 30s, 30m, 24h"
              + " or 7d.");
    }
    long count = Long.parseLong(matcher.group(1));
    if (count > LONGEST.toMillis() / unit.toMillis()) {
      throw new IllegalArgumentException(
          Messages.quote(text) + " is too long. The limit is " + LONGEST.toDays() + "d.");
    }
    return unit.multipliedBy(count);
  }

  public static long micros(Duration duration) {
    return duration.toMillis() * 1000;
  }
}
