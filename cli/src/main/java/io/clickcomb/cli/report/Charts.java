package io.clickcomb.cli.report;

import io.clickcomb.cli.terminal.Units;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.format.TextStyle;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Lays out the panels that are pictures, as the values of their templates. */
final class Charts {
  private static final int RETAINED_WEEKS = 8;
  private static final LocalDate FIRST_MONDAY = LocalDate.of(1970, 1, 5);

  private final Figures figures;
  private final TimeAxis axis;

  Charts(Findings findings) {
    figures = findings.figures();
    axis = findings.axis();
  }

  Map<String, Object> values(String chart) {
    return switch (chart) {
      case "people_over_time" -> people();
      case "bots_over_time" -> bots();
      case "statuses_over_time" -> statuses();
      case "heat_map" -> heatMap();
      default -> retention();
    };
  }

  private Map<String, Object> people() {
    return chart(
        "people_over_time",
        "sessions",
        "people",
        row ->
            Units.count(row.number("sessions"))
                + " sessions, "
                + Units.count(row.number("pageviews"))
                + " page views",
        List.of());
  }

  private Map<String, Object> bots() {
    return chart(
        "requests_over_time",
        "bots",
        "bots",
        row -> Units.count(row.number("bots")) + " requests",
        List.of());
  }

  private Map<String, Object> statuses() {
    return chart(
        "requests_over_time",
        "requests",
        "",
        row ->
            "%s requests: %s 3xx, %s 4xx, %s 5xx"
                .formatted(
                    Units.count(row.number("requests")),
                    Units.count(row.number("redirects")),
                    Units.count(row.number("client_errors")),
                    Units.count(row.number("server_errors"))),
        List.of("server_errors", "client_errors", "redirects"));
  }

  private record Peak(long height, String text) {}

  private Map<String, Object> chart(
      String panel,
      String column,
      String peaksOf,
      Function<Row, String> inWords,
      List<String> parts) {
    long most = figures.panel(panel).most(column);
    List<Map<String, Object>> bars = new ArrayList<>();
    List<Peak> peaks = new ArrayList<>();
    for (int bucket = 0; bucket < axis.buckets(); bucket++) {
      Row row = inBucket(panel, bucket, any -> true);
      Row peak = inBucket("peaks", bucket, each -> each.text("chart").equals(peaksOf));
      boolean isPeak = peak.has("chart");
      String text =
          axis.label(bucket) + ": " + inWords.apply(row) + (isPeak ? ". Peak, " + cause(peak) : "");
      if (isPeak) {
        peaks.add(new Peak(row.count(column), text));
      }
      bars.add(
          Map.of(
              "text",
              text,
              "size",
              share(row.count(column), most),
              "isPeak",
              isPeak,
              "parts",
              parts.stream()
                  .filter(part -> row.count(part) > 0)
                  .map(
                      part ->
                          Map.of("kind", part, "size", share(row.count(part), row.count(column))))
                  .toList()));
    }
    List<String> explained =
        peaks.stream()
            .sorted(Comparator.comparingLong(Peak::height).reversed())
            .map(Peak::text)
            .toList();
    return Map.of(
        "any",
        most > 0,
        "period",
        axis.period(),
        "most",
        Units.count(most),
        "bars",
        bars,
        "ticks",
        IntStream.of(0, axis.buckets() / 2, axis.buckets() - 1)
            .distinct()
            .mapToObj(axis::label)
            .toList(),
        "peaks",
        explained);
  }

  private static String cause(Row peak) {
    String leader = peak.text("leader");
    return "led by "
        + named(leader.equals("direct") ? "direct visits" : leader, peak.count("by_leader"))
        + (peak.has("entry_page")
            ? " and entries on " + named(peak.text("entry_page"), peak.count("on_entry_page"))
            : "");
  }

  private static String named(String cause, long count) {
    // The marks keep a name that is written from right to left from taking the count with it.
    return "\u2068" + new Cell("", cause, 80).label() + "\u2069 (" + Units.count(count) + ")";
  }

  private Row inBucket(String panel, int bucket, Predicate<Row> wanted) {
    return figures.panel(panel).find(row -> row.count("bucket") == bucket && wanted.test(row));
  }

  private Map<String, Object> heatMap() {
    Panel hours = figures.panel("heat_map");
    long most = hours.most("sessions");
    List<Map<String, Object>> days = new ArrayList<>();
    for (DayOfWeek day : DayOfWeek.values()) {
      String name = day.getDisplayName(TextStyle.SHORT, Locale.US);
      List<Map<String, String>> cells = new ArrayList<>();
      for (int hour = 0; hour < 24; hour++) {
        long sessions =
            hours.at("weekday", day.getValue() - 1, "hour_of_day", hour).count("sessions");
        String text = "%s %02d:00: %s sessions".formatted(name, hour, Units.count(sessions));
        cells.add(Map.of("text", text, "size", share(sessions, most)));
      }
      days.add(Map.of("name", name, "hours", cells));
    }
    return Map.of("any", most > 0, "most", Units.count(most), "days", days);
  }

  private Map<String, Object> retention() {
    Panel counts = figures.panel("retention");
    long lastWeek =
        Math.floorDiv(
            ChronoUnit.DAYS.between(
                FIRST_MONDAY,
                LocalDate.ofInstant(Instant.ofEpochMilli(axis.lastMillis()), axis.zone())),
            7);
    List<Row> cohorts =
        counts.rows().stream().filter(row -> row.count("weeks_later") == 0).toList();
    int weeks =
        cohorts.isEmpty()
            ? 0
            : (int) Math.min(RETAINED_WEEKS, lastWeek - cohorts.get(0).count("first_week"));
    List<Map<String, Object>> rows = new ArrayList<>();
    for (Row cohort : cohorts) {
      long week = cohort.count("first_week");
      List<String> later = new ArrayList<>();
      for (int n = 1; n <= weeks; n++) {
        long back = counts.at("first_week", week, "weeks_later", n).count("visitors");
        later.add(week + n > lastWeek ? "" : share(back, cohort.count("visitors")));
      }
      String monday =
          DateTimeFormatter.ofPattern("d MMM yyyy", Locale.US).format(FIRST_MONDAY.plusWeeks(week));
      String visitors = Units.count(cohort.number("visitors"));
      rows.add(Map.of("week", monday, "order", week, "visitors", visitors, "later", later));
    }
    return Map.of(
        "any",
        weeks > 0,
        "weeks",
        IntStream.rangeClosed(1, weeks).boxed().toList(),
        "rows",
        rows,
        "isLong",
        rows.size() > ListPanel.FIRST_ROWS,
        "count",
        rows.size(),
        "isCut",
        false);
  }

  private static String share(long part, long whole) {
    return Units.percent((double) part, (double) whole);
  }
}
