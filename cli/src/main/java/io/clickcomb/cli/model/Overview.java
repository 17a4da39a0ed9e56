package io.clickcomb.cli.model;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What overview.hql says of a model. The stretches are in order of time, and a log with no times
 * has none. Of a kept model, only the days at their ends are counted.
 */
public record Overview(boolean hasRequests, List<Stretch> stretches, long visitsEndMillis) {
  public static final Overview EMPTY = new Overview(false, List.of(), 0);

  private static final int DAYS_AT_AN_END = 3;

  /** A longer time with no request ends a stretch. */
  private static final int LONGEST_GAP_DAYS = 30;

  /** The last time is the end of the visits that start in the period. */
  public static Overview of(ModelRun model, Period period) throws IOException {
    model.hive().define("visit_days", period.until() == Long.MAX_VALUE ? "false" : period.days());
    List<LocalDate> days =
        !model.database().isKept()
            ? List.of()
            : model.hive().query("SHOW PARTITIONS tallies").stream()
                .map(
                    day ->
                        LocalDate.parse(
                            ModelRun.firstValue(List.of(day)).substring("day=".length())))
                .sorted()
                .toList();
    NavigableSet<LocalDate> unread = new TreeSet<>(days);
    List<LocalDate> ends =
        IntStream.range(0, days.size())
            .filter(day -> isAtAnEnd(days, day))
            .mapToObj(days::get)
            .toList();
    unread.removeAll(new HashSet<>(ends));
    List<Row> rows =
        read(
            model,
            unread.isEmpty()
                ? "true"
                : ends.stream()
                    .map(LocalDate::toString)
                    .collect(joining("', '", "day IN ('", "')")));
    // Lines with no time lie under the day on which they were read, which is no end of the log.
    if (!unread.isEmpty()
        && rows.stream().anyMatch(row -> row.day == null && row.times.requests() > 0)) {
      unread.clear();
      rows = read(model, "true");
    }
    return new Overview(
        rows.stream().anyMatch(row -> row.times.requests() > 0),
        stretches(rows, unread),
        rows.stream().mapToLong(Row::visitsEndMillis).max().orElse(0));
  }

  private static boolean isAtAnEnd(List<LocalDate> days, int day) {
    return day < DAYS_AT_AN_END
        || day + DAYS_AT_AN_END >= days.size()
        || isGap(days.get(day - DAYS_AT_AN_END), days.get(day + DAYS_AT_AN_END));
  }

  private static boolean isGap(LocalDate from, LocalDate to) {
    return ChronoUnit.DAYS.between(from, to) > LONGEST_GAP_DAYS;
  }

  private static List<Stretch> stretches(List<Row> rows, NavigableSet<LocalDate> unread) {
    Deque<Stretch> stretches = new ArrayDeque<>();
    LocalDate last = null;
    for (Row row : rows) {
      if (row.day != null) {
        boolean goesOn =
            last != null && !(isGap(last, row.day) && unread.subSet(last, row.day).isEmpty());
        stretches.add(goesOn ? stretches.removeLast().plus(row.times) : row.times);
        last = row.day;
      }
    }
    return List.copyOf(stretches);
  }

  private record Row(@Nullable LocalDate day, Stretch times, long visitsEndMillis) {}

  private static List<Row> read(ModelRun model, String endDays) throws IOException {
    model.hive().define("end_days", endDays);
    return model.step("Finding the period", "overview").stream()
        .map(
            row ->
                new Row(
                    row.get("day") instanceof String day ? LocalDate.parse(day) : null,
                    new Stretch(
                        number(row, "first_ms"), number(row, "last_ms"), number(row, "requests")),
                    number(row, "visits_end_ms")))
        .sorted(Comparator.comparingLong(row -> row.times.firstMillis()))
        .toList();
  }

  private static long number(Map<String, @Nullable Object> row, String column) {
    return row.get(column) instanceof Number number ? number.longValue() : 0;
  }

  /** All the stretches as one. Its times are 0 where the log has none. */
  public Stretch whole() {
    return stretches.stream().reduce(Stretch::plus).orElse(new Stretch(0, 0, 0));
  }
}
