package io.clickcomb.cli.model;

import java.time.Duration;
import java.time.LocalDate;
import java.util.stream.LongStream;

/**
 * From one instant up to another, in epoch milliseconds. An open end is the least or greatest long.
 */
public record Period(long since, long until) {
  public static final Period ALL_TIME = new Period(Long.MIN_VALUE, Long.MAX_VALUE);

  private static final long DAY = Duration.ofDays(1).toMillis();

  /** A condition on the column day, for the UTC days that it touches. */
  public String days() {
    return daysBetween(since, until == Long.MAX_VALUE ? until : until - 1);
  }

  /** The same, for the days that lie wholly within it. */
  public String wholeDays() {
    return daysBetween(
        since == Long.MIN_VALUE ? since : since + DAY - 1,
        until == Long.MAX_VALUE ? until : until - DAY);
  }

  /** Whether one of its ends cuts a day of the log in two. */
  public boolean cutsDayOf(Stretch log) {
    return LongStream.of(since, until)
        .anyMatch(
            end ->
                end % DAY != 0
                    && Math.floorDiv(end, DAY) >= Math.floorDiv(log.firstMillis(), DAY)
                    && Math.floorDiv(end, DAY) <= Math.floorDiv(log.lastMillis(), DAY));
  }

  private static String daysBetween(long first, long last) {
    return "day BETWEEN '%s' AND '%s'"
        .formatted(
            first == Long.MIN_VALUE ? "0" : day(first), last == Long.MAX_VALUE ? "z" : day(last));
  }

  private static LocalDate day(long millis) {
    return LocalDate.ofEpochDay(Math.floorDiv(millis, DAY));
  }
}
