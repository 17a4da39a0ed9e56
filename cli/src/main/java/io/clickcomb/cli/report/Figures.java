package io.clickcomb.cli.report;

import io.clickcomb.core.web.Redaction;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** What the panels' queries returned for one period. */
final class Figures {
  private final Map<String, Panel> panels;

  /** Those of the user's files, which no figure comes from. */
  final Map<String, Panel> own = new LinkedHashMap<>();

  Figures(Map<String, Panel> found, Question question) {
    panels = new LinkedHashMap<>(found);
    // A goal or a step that nobody reached has no row of its own.
    panels.put("goals", goals(question));
    panels.put("funnel", funnel(question.funnel));
    panels.computeIfPresent(
        "bad_lines", (name, lines) -> lines.showing("reason", "file", "line_number", "bad"));
  }

  private Panel goals(Question question) {
    List<Row> rows = new ArrayList<>();
    for (String goal : question.goals.stream().distinct().toList()) {
      Row reached = panel("goals").find(row -> row.text("goal").equals(goal));
      long sessions = reached.count("sessions");
      Row row =
          new Row()
              .with("goal", goal)
              .with("sessions", sessions)
              .with("conversion_percent", percent(sessions, people().count("sessions")));
      rows.add(question.goalValue == null ? row : row.with("value", reached.number("goal_value")));
    }
    return Panel.of(rows).showing("goal", "sessions", "conversion_percent", "value", "nearest");
  }

  private Panel funnel(List<String> steps) {
    Map<String, Long> passed = panel("funnel").countsBy("step", "sessions");
    List<Row> rows = new ArrayList<>();
    for (String page : steps) {
      long sessions = passed.getOrDefault(String.valueOf(rows.size() + 1), 0L);
      Row row =
          new Row().with("step", rows.size() + 1).with("page", page).with("sessions", sessions);
      row.with("of_first_percent", percent(sessions, passed.getOrDefault("1", 0L)));
      if (!rows.isEmpty()) {
        long before = rows.get(rows.size() - 1).count("sessions");
        row.with("lost", before - sessions)
            .with("loss_percent", percent(before - sessions, before));
      }
      rows.add(row);
    }
    return Panel.of(rows).showing("page", "sessions", "of_first_percent", "lost", "loss_percent");
  }

  private static double percent(long part, long whole) {
    return whole == 0 ? 0 : (double) Math.round(1e5 * (double) part / (double) whole) / 1e3;
  }

  /** Goals and steps are the user's own words. */
  void hideSecrets() {
    panel("bad_lines").rows().forEach(row -> row.values.remove("line"));
    Stream.concat(
            panels.keySet().stream().filter(name -> !name.matches("goals|funnel")).map(this::panel),
            own.values().stream())
        .flatMap(panel -> panel.rows().stream())
        .forEach(
            row ->
                row.change(value -> value instanceof String text ? Redaction.hide(text) : value));
  }

  Panel panel(String name) {
    return panels.getOrDefault(name, Panel.EMPTY);
  }

  Row people() {
    return panel("people").first();
  }

  Row allSessions() {
    return panel("session_stats").first();
  }

  Row traffic() {
    return panel("traffic").first();
  }

  List<Row> firstBadLines() {
    return panel("first_bad_lines").rows();
  }

  /** The keys of {@code --json}. */
  Map<String, Object> keys() {
    Map<String, Object> keys = new LinkedHashMap<>();
    keys.put(
        "people",
        numbers(
            people(),
            "visitors",
            "sessions",
            "pageviews",
            "bounce_rate_percent",
            "avg_session_seconds",
            "median_session_seconds"));
    keys.put("channels", panel("channels").countsBy("channel", "sessions"));
    keys.put("devices", panel("devices").countsBy("device", "sessions"));
    keys.put("goals", panel("goals").countsBy("goal", "sessions"));
    if (hasGoalValues()) {
      Map<String, Number> values = new LinkedHashMap<>();
      panel("goals").rows().forEach(row -> values.put(row.text("goal"), row.number("value")));
      keys.put("goal_values", values);
    }
    keys.put("funnel", panel("funnel").rows());
    keys.put("bots", panel("bot_kinds").countsBy("kind", "requests"));
    keys.put("rules", new RulesInForce(panel("rules").first()).daysByRule());
    keys.put("lines", traffic().number("all_lines"));
    keys.putAll(
        numbers(
            traffic(),
            "malformed",
            "duplicates",
            "requests",
            "uncounted",
            "bytes",
            "first_ms",
            "last_ms"));
    keys.putAll(
        numbers(
            allSessions(),
            "visitors",
            "sessions",
            "avg_session_seconds",
            "median_session_seconds",
            "longest_session_seconds",
            "bounce_rate_percent"));
    keys.put("status", new TreeMap<>(panel("statuses").countsBy("status", "requests")));
    keys.put("bad_lines", firstBadLines());
    return keys;
  }

  Map<String, List<Row>> rowsByPanel() {
    Map<String, List<Row>> rows = new TreeMap<>();
    panels.forEach((name, panel) -> rows.put(name, panel.rows()));
    rows.remove("one_address");
    rows.remove("rules");
    return rows;
  }

  boolean hasGoalValues() {
    return panel("goals").rows().stream().anyMatch(row -> row.values.containsKey("value"));
  }

  List<String> goalNotes() {
    return panel("goals").rows().stream()
        .filter(row -> row.has("nearest"))
        .map(
            row ->
                LogText.shown(
                    "no session reached the goal %s. The nearest pages are %s"
                        .formatted(row.text("goal"), Cell.listed(row.values.get("nearest")))))
        .toList();
  }

  /** What to log, if the whole site seems to be behind one address. */
  Optional<String> advice() {
    return panel("one_address").rows().stream()
        .findFirst()
        .map(
            row ->
                "one address has most of the user agents, "
                    + row.count("agents")
                    + " of them, so it is likely a load balancer or a proxy, and its visitors cannot be told apart. Log the header X-Forwarded-For: \"$http_x_forwarded_for\" in nginx, or \"%{X-Forwarded-For}i\" in Apache, after the agent.");
  }

  /** Lengths and rates always have a fraction, so that a typed reader sees one type. */
  private static Map<String, Number> numbers(Row row, String... columns) {
    Map<String, Number> numbers = new LinkedHashMap<>();
    for (String column : columns) {
      numbers.put(
          column,
          column.matches(".*_(seconds|percent)")
              ? (Number) row.number(column).doubleValue()
              : row.number(column));
    }
    return numbers;
  }
}
