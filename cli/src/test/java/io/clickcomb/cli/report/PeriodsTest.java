package io.clickcomb.cli.report;

import static org.assertj.core.api.Assertions.assertThat;

import io.clickcomb.cli.model.Period;
import io.clickcomb.cli.model.Stretch;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PeriodsTest {
  private static final long DAY = 86_400_000;
  private static final Instant NOW = Instant.parse("2025-01-01T00:00:00Z");

  private static long at(String day) {
    return Instant.parse(day + "T00:00:00Z").toEpochMilli();
  }

  @ParameterizedTest
  @CsvSource({
    "1970-01-01 900 / 2024-05-01 5, 2024-05-01, 2024-05-01",
    "2024-05-01 1 / 2099-01-01 1, 2024-05-01, 2024-05-01",
    "2000-01-01 2 / 2024-05-01 9, 2024-05-01, 2024-05-01",
    "2024-01-01 1 / 2024-03-01 900 / 2024-05-01 50 / 2024-12-01 2, 2024-03-01, 2024-05-01",
    "2022-05-01 500 / 2024-05-01 900, 2022-05-01, 2024-05-01",
    "1970-01-01 1 / 2099-01-01 900, 2099-01-01, 2099-01-01"
  })
  void aStrayDateSetsNoEndOfTheLog(String days, String first, String last) {
    List<Stretch> stretches =
        Stream.of(days.split(" / ", -1))
            .map(day -> day.split(" ", -1))
            .map(day -> new Stretch(at(day[0]), at(day[0]), Long.parseLong(day[1])))
            .toList();
    Stretch log = Coverage.of(stretches, Period.ALL_TIME, NOW).log();
    assertThat(List.of(log.firstMillis(), log.lastMillis())).containsExactly(at(first), at(last));

    for (Stretch asked : stretches) {
      Period day = new Period(asked.firstMillis(), asked.firstMillis() + DAY);
      assertThat(Coverage.of(stretches, day, NOW).log().meets(day)).isTrue();
    }
  }

  @Test
  void aLastWeekWithNoRequestsDoesNotReachToAStrayDate() {
    List<Stretch> stretches =
        List.of(
            new Stretch(at("2024-05-01"), at("2024-05-20"), 9),
            new Stretch(at("2099-01-01"), at("2099-01-01"), 1));
    Period week = new Period(NOW.toEpochMilli() - 7 * DAY, Long.MAX_VALUE);
    assertThat(stretches)
        .noneMatch(stretch -> stretch.meets(Coverage.of(stretches, week, NOW).bound(week)));
  }

  @Test
  void comparedSpansAreEqualAndWithinTheLog() {
    Random random = new Random(1);
    int compared = 0;
    for (int i = 0; i < 10_000; i++) {
      long first = random.nextLong(10 * DAY);
      Stretch log = new Stretch(first, first + random.nextLong(20 * DAY), 9);
      long since = random.nextLong(20 * DAY);
      Period period = new Period(since, since + 1 + random.nextLong(10 * DAY));
      long length = period.until() - since;
      Comparison spans =
          Comparison.of(period, List.of(new Stretch(-90 * DAY, -40 * DAY, 9), log), ZoneOffset.UTC);
      long covered = Math.min(period.until(), log.lastMillis()) - Math.max(since, first + length);
      long span = spans.later().until() - spans.later().since();
      long allowed = span / 100 + 120_000;
      assertThat(span).isBetween(covered, Math.max(0, covered) + allowed);
      if (!spans.isEmpty()) {
        compared++;
        assertThat(spans.earlier())
            .isEqualTo(new Period(spans.later().since() - length, spans.later().until() - length));
        assertThat(spans.earlier().since()).isGreaterThan(first - allowed);
        assertThat(spans.later().until()).isLessThan(log.lastMillis() + allowed);
      }
    }
    assertThat(compared).isGreaterThan(1000);
  }
}
