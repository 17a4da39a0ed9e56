package io.clickcomb.core.session;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;

/** Finds the next midnight in a zone. */
final class DayEnds {
  private final ZoneId zone;
  private long dayStart;
  private long dayEnd;

  DayEnds(ZoneId zone) {
    this.zone = zone;
  }

  long after(long micros) {
    if (micros < dayStart || micros >= dayEnd) {
      LocalDate day =
          Instant.ofEpochSecond(Math.floorDiv(micros, 1_000_000L)).atZone(zone).toLocalDate();
      // Where clocks go back over midnight, the old date returns after the new day has begun.
      if (startOf(day.plusDays(1)) <= micros) {
        day = day.plusDays(1);
      }
      dayStart = startOf(day);
      dayEnd = startOf(day.plusDays(1));
    }
    return dayEnd;
  }

  private long startOf(LocalDate day) {
    return day.atStartOfDay(zone).toEpochSecond() * 1_000_000;
  }
}
