package io.clickcomb.cli.report;

import static java.util.stream.Collectors.joining;

import io.clickcomb.cli.hive.HiveSession;
import io.clickcomb.cli.hive.SqlText;
import io.clickcomb.cli.model.ModelRun;
import io.clickcomb.cli.model.PathPattern;
import io.clickcomb.cli.terminal.Terminal;
import io.clickcomb.cli.terminal.Units;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Runs the queries that a question needs, over the tables that PeriodTables has chosen. */
final class PanelRuns {
  private final ModelRun model;
  private final HiveSession hive;
  private final Question question;

  PanelRuns(ModelRun model, Question question) {
    this.model = model;
    this.hive = model.hive();
    this.question = question;
  }

  void defineParameters(TimeAxis axis) throws IOException {
    hive.define("zone_offset", axis.offsetSql());
    hive.define("first_local_ms", "(" + axis.firstLocalMillis() + ")");
    hive.define("bucket_ms", String.valueOf(axis.bucket().toMillis()));
    hive.define("buckets", String.valueOf(axis.buckets()));
    hive.define("most_rows", String.valueOf(PanelFile.MOST_ROWS));
    hive.define(
        "steps", question.funnel.stream().map(PathPattern::ofAction).collect(joining(", ")));
    model.run("panel_defaults");
    if (!question.goals.isEmpty()) {
      hive.define("goal_value", "(" + Objects.requireNonNullElse(question.goalValue, "NULL") + ")");
      hive.define(
          "any_goal", question.goals.stream().map(PathPattern::ofAction).collect(joining(" OR ")));
      hive.define(
          "goal_names",
          question.goals.stream()
              .map(
                  goal ->
                      "if(%s, '%s', NULL)"
                          .formatted(PathPattern.ofAction(goal), SqlText.inLiteral(goal)))
              .collect(joining(", ")));
      model.run("with_goals");
    }
  }

  /** Those behind the text and the JSON, and if detailed, the rest of the page. */
  Figures runOurs(boolean detailed) throws IOException {
    List<PanelFile> files = new ArrayList<>(PanelFile.oursIn("panels/main"));
    files.add(PanelFile.ours("session_stats"));
    if (!question.funnel.isEmpty()) {
      files.add(PanelFile.ours("funnel"));
    }
    if (!question.goals.isEmpty()) {
      files.add(PanelFile.ours("panels/goals/goals"));
    }
    if (detailed) {
      files.addAll(PanelFile.oursIn("panels"));
    }
    Map<String, Panel> panels = new LinkedHashMap<>();
    model.timed(
        "Counting and ranking", () -> files.forEach(file -> panels.putAll(file.runAsOurs(hive))));
    return new Figures(panels, question);
  }

  void runUsers(Figures figures) {
    for (PanelFile file : question.ownPanels) {
      model.timed(
          "Running " + file.name(), () -> figures.own.put(file.name(), file.runAsUsers(hive)));
    }
    figures.own.forEach(
        (name, panel) -> {
          if (panel.isCut()) {
            Terminal.say(
                "the panel "
                    + name
                    + " has only its first "
                    + Units.count(PanelFile.MOST_ROWS)
                    + " rows.");
          }
        });
  }

  void findNearestPages(Figures figures) {
    List<Row> missed =
        figures.panel("goals").rows().stream().filter(goal -> goal.count("sessions") == 0).toList();
    if (missed.isEmpty() || figures.people().count("sessions") == 0) {
      return;
    }
    hive.define(
        "missed_goals",
        missed.stream()
            .map(goal -> "'" + SqlText.inLiteral(goal.text("goal")) + "'")
            .collect(joining(", ")));
    Panel nearest =
        PanelFile.ours("panels/goals/nearest_pages")
            .runAsOurs(hive)
            .getOrDefault("nearest_pages", Panel.EMPTY);
    for (Row goal : missed) {
      goal.with(
          "nearest",
          nearest.find(row -> row.text("goal").equals(goal.text("goal"))).values.get("nearest"));
    }
  }
}
