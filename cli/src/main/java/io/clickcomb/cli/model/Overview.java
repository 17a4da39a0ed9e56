package io.clickcomb.cli.model;

import java.io.IOException;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What overview.hql says of a model. The stretches are in order of time, and a log with no times
 * has none. Of a lone stretch, only the first and the last day may be counted.
 */
public record Overview(boolean hasRequests, List<Stretch> stretches, long visitsEndMillis) {
  public static final Overview EMPTY = new Overview(false, List.of(), 0);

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
    List<Row> rows = List.of();
    // The ends of one stretch are enough, unless lines with no time have made one of them.
    boolean readsEnds =
        !days.isEmpty()
            && IntStream.range(1, days.size())
                .noneMatch(day -> isGap(days.get(day - 1), days.get(day)));
    if (readsEnds) {
      rows = read(model, "day IN ('%s', '%s')".formatted(days.get(0), days.get(days.size() - 1)));
      readsEnds = rows.stream().noneMatch(row -> row.day == null && row.times.requests() > 0);
    }
    if (!readsEnds) {
      rows = read(model, "true");
    }
    Deque<Stretch> stretches = new ArrayDeque<>();
    LocalDate last = null;
    for (Row row : rows) {
      if (row.day != null) {
        boolean goesOn = last != null && (readsEnds || !isGap(last, row.day));
        stretches.add(goesOn ? stretches.removeLast().plus(row.times) : row.times);
        last = row.day;
      }
    }
    return new Overview(
        rows.stream().anyMatch(row -> row.times.requests() > 0),
        List.copyOf(stretches),
        rows.stream().mapToLong(Row::visitsEndMillis).max().orElse(0));
  }

  private static boolean isGap(LocalDate from, LocalDate to) {
    return ChronoUnit.DAYS.between(from, to) > LONGEST_GAP_DAYS;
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

  /** Its times are 0 where the log has none. */
  public Stretch asOneStretch() {
    return stretches.stream().reduce(Stretch::plus).orElse(new Stretch(0, 0, 0));
  }
}
