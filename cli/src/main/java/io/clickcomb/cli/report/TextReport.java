package io.clickcomb.cli.report;

import static java.util.stream.Collectors.joining;

import io.clickcomb.cli.terminal.Units;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** The main figures, for a person to read at a terminal. */
final class TextReport {
  private static final int ROWS_OF_A_PANEL = 20;
  private static final int LONGEST_CELL = 60;

  private final Findings findings;
  private final Figures figures;
  private final StringBuilder text = new StringBuilder();

  private TextReport(Findings findings) {
    this.findings = findings;
    this.figures = findings.figures();
  }

  static String of(Findings findings) throws IOException {
    TextReport report = new TextReport(findings);
    report.sessions();
    report.list("channels", "channel", "Channels");
    report.list("devices", "device", "Devices");
    report.list("goals", "goal", "Goals");
    report.goalValues();
    report.funnel();
    report.figures.own.forEach(report::ownPanel);
    report.traffic();
    report.text.append('\n').append(String.join("\n", findings.rulesInForce())).append('\n');
    report.badLines();
    return report.text.toString();
  }

  private void sessions() {
    Scope scope = findings.scope();
    text.append(scope.site()).append('\n').append(scope.when()).append('\n');
    scope.remarks().forEach(remark -> text.append(remark).append('\n'));
    scope.gaps().forEach(gap -> text.append("Not complete: ").append(gap).append('\n'));
    text.append('\n');
    sideBySide("", "People", "All traffic", "");
    for (Headline figure : Headline.ALL) {
      sideBySide(
          figure.name(),
          figure.in(figures.people()),
          figure.column().equals("pageviews") ? "" : figure.in(figures.allSessions()),
          "");
    }
    sideBySide(
        "Longest session",
        "",
        Units.duration(figures.allSessions().number("longest_session_seconds")),
        "");
    findings.shownComparison().ifPresent(this::comparison);
  }

  private void comparison(Findings.Compared both) {
    text.append('\n');
    sideBySide("People compared", "Later", "Earlier", "Change");
    for (Headline figure : Headline.ALL) {
      sideBySide(
          figure.name(),
          figure.in(both.later().people()),
          figure.in(both.earlier().people()),
          both.change(figure.column()));
    }
  }

  private void sideBySide(String label, String people, String all, String change) {
    row(label, people, "%11s   %s".formatted(all, change));
  }

  private void funnel() {
    if (!figures.panel("funnel").rows().isEmpty()) {
      text.append('\n');
      sideBySide("Funnel", "Sessions", "Lost", "");
    }
    for (Row step : figures.panel("funnel").rows()) {
      boolean follows = step.has("lost");
      sideBySide(
          "  " + LogText.shown(step.text("page")),
          Units.count(step.number("sessions")),
          follows ? Units.count(step.number("lost")) : "",
          follows ? Units.percent(step.number("loss_percent").doubleValue(), 100) : "");
    }
  }

  private void ownPanel(String name, Panel panel) {
    text.append('\n').append(LogText.shown(name)).append('\n');
    List<List<String>> lines = new ArrayList<>(List.of(panel.columns()));
    panel.rows().stream()
        .limit(ROWS_OF_A_PANEL)
        .forEach(
            row ->
                lines.add(
                    panel.columns().stream()
                        .map(
                            column -> new Cell(column, row.values.get(column), LONGEST_CELL).text())
                        .toList()));
    String layout =
        IntStream.range(0, panel.columns().size())
            .mapToObj(
                column ->
                    "  %-"
                        + lines.stream()
                            .mapToInt(line -> line.get(column).length())
                            .reduce(1, Math::max)
                        + "s")
            .collect(joining());
    lines.forEach(
        line -> text.append(layout.formatted(line.toArray()).stripTrailing()).append('\n'));
    if (panel.rows().size() > ROWS_OF_A_PANEL) {
      text.append("  --json and --report show more rows.\n");
    }
  }

  private void list(String panel, String column, String title) {
    if (!figures.panel(panel).rows().isEmpty()) {
      text.append('\n');
      row(title, "Sessions", "");
      figures
          .panel(panel)
          .rows()
          .forEach(
              row ->
                  share(
                      "  " + LogText.shown(row.text(column)),
                      row.count("sessions"),
                      figures.people().count("sessions")));
    }
  }

  private void goalValues() {
    if (figures.hasGoalValues()) {
      text.append('\n');
      row("Goals", "Value", "");
      for (Row goal : figures.panel("goals").rows()) {
        row("  " + LogText.shown(goal.text("goal")), Units.amount(goal.number("value")), "");
      }
    }
  }

  private void traffic() {
    Row traffic = figures.traffic();
    text.append('\n');
    row("Lines", Units.count(traffic.number("all_lines")), "");
    for (String column : List.of("malformed", "duplicates", "requests")) {
      row("  " + column, Units.count(traffic.number(column)), "");
    }
    share("    by bots", figures.panel("bot_kinds").total("requests"), traffic.count("requests"));
    if (traffic.count("uncounted") > 0) {
      row("    filtered", Units.count(traffic.number("uncounted")), "left out of sessions");
    }
    row("Bytes sent", Units.count(traffic.number("bytes")), "");
    text.append('\n');
    new TreeMap<>(figures.panel("statuses").countsBy("status", "requests"))
        .forEach((status, count) -> share("Status " + status, count, traffic.count("requests")));
  }

  private void badLines() {
    if (!figures.firstBadLines().isEmpty()) {
      text.append("\nThe first malformed lines:\n");
    }
    for (Row line : figures.firstBadLines()) {
      text.append("  ")
          .append(
              LogText.shown(
                  line.text("file")
                      + ", byte "
                      + line.count("file_offset")
                      + ": "
                      + line.text("error")))
          .append('\n');
    }
  }

  private void share(String label, long count, long whole) {
    row(label, Units.count(count), "%11s".formatted(Units.percent((double) count, (double) whole)));
  }

  private void row(String label, String value, String note) {
    text.append(String.format("%-16s%16s   %s", label, value, note).stripTrailing()).append('\n');
  }
}
