package io.clickcomb.cli.report;

import io.clickcomb.cli.model.Period;
import io.clickcomb.cli.model.Stretch;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The time that a log covers, and the stray dates beyond it, such as those of a clock that was not
 * set. The times are 0 where the log has none.
 */
record Coverage(Stretch log, List<Stretch> strays) {
  private static final long DAY = Duration.ofDays(1).toMillis();
  private static final long FIRST_WEB_SERVER = Instant.parse("1990-12-01T00:00:00Z").toEpochMilli();

  /** One who gives both ends of a period of stray dates gets those. */
  static Coverage of(List<Stretch> stretches, Period asked, Instant now) {
    List<Stretch> met = stretches.stream().filter(stretch -> stretch.meets(asked)).toList();
    List<Stretch> usual = withoutStrays(stretches, now);
    boolean isClosed = asked.since() != Long.MIN_VALUE && asked.until() != Long.MAX_VALUE;
    if (isClosed && !met.isEmpty() && Collections.disjoint(usual, met)) {
      usual = withoutStrays(met, now);
    }
    Stretch log = usual.stream().reduce(Stretch::plus).orElse(new Stretch(0, 0, 0));
    Period covered = new Period(log.firstMillis(), log.lastMillis() + 1);
    return new Coverage(log, met.stream().filter(stretch -> !stretch.meets(covered)).toList());
  }

  private static List<Stretch> withoutStrays(List<Stretch> stretches, Instant now) {
    Period possible = new Period(FIRST_WEB_SERVER, now.toEpochMilli() + DAY);
    List<Stretch> left = new ArrayList<>(stretches);
    if (left.stream().anyMatch(stretch -> stretch.meets(possible))) {
      left.removeIf(stretch -> !stretch.meets(possible));
    }
    long most = left.stream().mapToLong(Stretch::requests).max().orElse(0);
    for (int end = 0; end < 2; end++) {
      while (left.size() > 1 && isStray(left.get(0), left.get(1), most)) {
        left.remove(0);
      }
      Collections.reverse(left);
    }
    return left;
  }

  /** The further away a few days lie, the more requests it takes for them to be believed. */
  private static boolean isStray(Stretch end, Stretch next, long most) {
    long gap =
        Math.max(next.firstMillis() - end.lastMillis(), end.firstMillis() - next.lastMillis());
    return end.lastMillis() - end.firstMillis() < 3 * DAY
        && end.requests() * (gap > 365 * DAY ? 3 : 100) < most;
  }

  /** With one end given, the other is that of the log. All time has every request. */
  Period bound(Period asked) {
    if (strays.isEmpty() || asked.equals(Period.ALL_TIME)) {
      return asked;
    }
    return new Period(
        asked.since() == Long.MIN_VALUE
            ? Math.floorDiv(log.firstMillis(), DAY) * DAY
            : asked.since(),
        asked.until() == Long.MAX_VALUE
            ? (Math.floorDiv(log.lastMillis(), DAY) + 1) * DAY
            : asked.until());
  }

  /** The part of a period that the charts show. */
  TimeAxis axis(Period period, ZoneId zone) {
    long first = Math.max(period.since(), log.firstMillis());
    return TimeAxis.covering(
        first, Math.max(first, Math.min(period.until() - 1, log.lastMillis())), zone);
  }
}
