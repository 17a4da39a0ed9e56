package io.clickcomb.cli.report;

import io.clickcomb.cli.model.Period;
import io.clickcomb.cli.model.Stretch;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.List;

/**
 * Two spans of equal length that the log covers: a period or a part of it, and the same part of the
 * period before. Both are empty if the log covers no such part.
 */
record Comparison(Period later, Period earlier) {
  private static final long MINUTE = Duration.ofMinutes(1).toMillis();

  /** No log has a line in its first second, so an end may lack one part in so many. */
  private static final int SLACK = 200;

  /**
   * The period has both its ends. Its length is by the zone's clock, so that whole days stay whole.
   */
  static Comparison of(Period period, List<Stretch> stretches, ZoneId zone) {
    Stretch log =
        stretches.stream()
            .filter(stretch -> stretch.meets(period))
            .reduce((earlier, later) -> later)
            .orElse(null);
    Period none = new Period(period.since(), period.since());
    if (log == null) {
      return new Comparison(none, none);
    }
    Duration length = Duration.between(local(period.since(), zone), local(period.until(), zone));
    long first = moved(Math.floorDiv(log.firstMillis(), MINUTE) * MINUTE, length, zone);
    long last = (Math.floorDiv(log.lastMillis(), MINUTE) + 1) * MINUTE;
    long slack = (Math.min(last, period.until()) - Math.max(first, period.since())) / SLACK;
    if (first >= Math.min(last, period.until())) {
      return new Comparison(none, none);
    }
    Period later =
        new Period(
            first - period.since() > slack ? first : period.since(),
            period.until() - last > slack ? last : period.until());
    return new Comparison(
        later,
        new Period(
            moved(later.since(), length.negated(), zone),
            moved(later.until(), length.negated(), zone)));
  }

  private static LocalDateTime local(long millis, ZoneId zone) {
    return LocalDateTime.ofInstant(Instant.ofEpochMilli(millis), zone);
  }

  private static long moved(long millis, Duration by, ZoneId zone) {
    return local(millis, zone).plus(by).atZone(zone).toInstant().toEpochMilli();
  }

  boolean isEmpty() {
    return later.since() == later.until();
  }
}
