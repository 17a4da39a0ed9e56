package io.clickcomb.cli.report;

import static java.util.stream.Collectors.joining;

import io.clickcomb.cli.hive.HiveSession;
import io.clickcomb.cli.hive.SqlText;
import io.clickcomb.cli.model.Exclusions;
import io.clickcomb.cli.model.ModelRun;
import io.clickcomb.cli.model.ModelSettings;
import io.clickcomb.cli.model.Overview;
import io.clickcomb.cli.model.PathPattern;
import io.clickcomb.cli.model.Period;
import io.clickcomb.cli.terminal.Failure;
import io.clickcomb.cli.terminal.Terminal;
import io.clickcomb.cli.terminal.Units;
import io.clickcomb.cli.workspace.WholeFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Runs the panels for the period asked, and writes each output. */
public final class Answer {
  private final ModelRun model;
  private final HiveSession hive;
  private final Question question;
  private final Overview overview;
  private final Scope scope;
  private final TimeAxis axis;
  final PeriodTables tables;

  public Answer(ModelRun model, Question question) throws IOException {
    ModelSettings settings = new ModelSettings(model.hive());
    this.model = model;
    this.hive = model.hive();
    this.question = question;
    Instant now = Instant.now().truncatedTo(ChronoUnit.SECONDS);
    ZoneId zone = question.zone(settings.get("timezone"));
    Period period = question.period(zone, now);
    long lastEnd = period.until() == Long.MAX_VALUE ? period.since() : period.until();
    overview = Overview.of(model, question.compare ? new Period(Long.MIN_VALUE, lastEnd) : period);
    Coverage coverage = Coverage.of(overview.stretches(), period, now);
    Optional<Comparison> comparison =
        question.compare
            ? Optional.of(
                Comparison.of(
                    question.closed(period, zone, now, coverage.log()),
                    overview.stretches().stream()
                        .filter(stretch -> !coverage.strays().contains(stretch))
                        .toList(),
                    zone))
            : Optional.empty();
    scope =
        new Scope(
            settings, period, Optional.ofNullable(question.where), comparison, zone, coverage);
    axis = coverage.axis(period, zone);
    tables = new PeriodTables(model, overview, question.where);
  }

  /** Refuses the user's SQL before the logs are read, if Hive cannot compile it. */
  public static void tryOut(ModelRun model, Question question) throws IOException {
    if (question.where != null || !question.ownPanels.isEmpty()) {
      model.hive().query("SET hivevar:cbo_before=${hiveconf:hive.cbo.enable}");
      defineParameters(model, question, TimeAxis.covering(0, 0, ZoneOffset.UTC));
      new PeriodTables(model, Overview.EMPTY, question.where).choose(Period.ALL_TIME);
      question.ownPanels.forEach(file -> file.compile(model.hive()));
      model.hive().query("SET hive.cbo.enable=${hivevar:cbo_before}");
    }
  }

  public boolean hasRequests() {
    return overview.hasRequests();
  }

  /** The inputs are named on the page. */
  public void give(List<String> inputs) throws IOException {
    defineParameters(model, question, axis);
    Period period = scope.coverage().bound(scope.period());
    if (question.needsAllPanels()) {
      tables.choose(period, axis);
    } else {
      tables.choose(period);
    }
    Figures figures = figures(question.needsAllPanels());
    requireRequests(figures);
    findNearestPages(figures);
    runOwnPanels(figures);
    if (question.export != null) {
      Export.write(model.hive(), question.export);
    }
    Optional<Findings.Compared> compared = Optional.empty();
    if (scope.comparison().isPresent()) {
      Comparison spans = scope.comparison().get();
      boolean isWhole =
          !spans.isEmpty()
              && spans.later().since() == period.since()
              && Math.min(period.until() - 1, scope.coverage().log().lastMillis())
                  < spans.later().until();
      compared =
          Optional.of(
              new Findings.Compared(
                  spans, isWhole ? figures : figuresOf(spans.later()), figuresOf(spans.earlier())));
    }
    if (!scope.settings().isAnonymized()) {
      figures.panel("bad_lines").rows().forEach(LineNumbers::addTo);
    }
    figures.hideSecrets();
    compared.ifPresent(both -> List.of(both.later(), both.earlier()).forEach(Figures::hideSecrets));
    Findings findings = new Findings(scope, axis, figures, compared);
    Terminal.printIfRead(
        question.json || question.panels
            ? findings.toJson(question.needsAllPanels())
            : TextReport.of(findings));
    warnIfEmpty(figures);
    figures.advice().ifPresent(Terminal::say);
    figures.goalNotes().forEach(Terminal::say);
    Path page = question.report;
    if (page != null) {
      String html = new HtmlReport(inputs, findings, model.takeSteps()).render();
      WholeFile.replace(page, aside -> Files.writeString(aside, html));
      Terminal.say("the report is in " + page);
    }
  }

  private static void defineParameters(ModelRun model, Question question, TimeAxis axis)
      throws IOException {
    HiveSession hive = model.hive();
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

  private Figures figuresOf(Period span) throws IOException {
    if (span.since() == span.until()) {
      return new Figures(Map.of(), question);
    }
    tables.choose(span);
    return figures(false);
  }

  private Figures figures(boolean detailed) throws IOException {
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

  private void runOwnPanels(Figures figures) {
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

  private void findNearestPages(Figures figures) {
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

  /** Local files are checked before the job. For a server's files, this is the only check. */
  private void requireRequests(Figures figures) {
    if (!hasRequests() && !excludes()) {
      throw new Failure(
          figures.firstBadLines().stream()
              .findFirst()
              .map(
                  bad ->
                      "no line matches the format.\n  File: %s\n  Reason: %s\nTry a --format on a few lines with clickcomb parse."
                          .formatted(bad.text("file"), bad.text("error")))
              .orElse("there are no log lines."));
    }
  }

  private boolean excludes() {
    return !Exclusions.inWords(scope.settings()).isEmpty()
        || !scope.settings().get("excluded").equals("false");
  }

  private void warnIfEmpty(Figures figures) {
    if (!hasRequests()) {
      Terminal.say("no request is left. Check --exclude and --format.");
    } else if (figures.traffic().count("requests") == 0) {
      Terminal.say(
          "no request lies in this period. "
              + (scope.hasTimes()
                  ? "The logs run from " + scope.inWords(Period.ALL_TIME) + "."
                  : "The log has no times."));
    } else if (question.where != null && figures.people().count("sessions") == 0) {
      Terminal.say("no session of this period meets --where.");
    } else if (figures.allSessions().count("sessions") == 0) {
      Terminal.say(
          "no counted request has both a visitor and a time, so there are no sessions. Check --format and --visitor.");
    }
  }
}
