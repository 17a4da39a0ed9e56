package io.clickcomb.cli.report;

import io.clickcomb.cli.model.Exclusions;
import io.clickcomb.cli.model.ModelRun;
import io.clickcomb.cli.model.ModelSettings;
import io.clickcomb.cli.model.Overview;
import io.clickcomb.cli.model.Period;
import io.clickcomb.cli.terminal.Failure;
import io.clickcomb.cli.terminal.Terminal;
import io.clickcomb.cli.workspace.WholeFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds the figures for the period asked, and writes each output. */
public final class Answer {
  private final ModelRun model;
  private final PanelRuns panels;
  private final Question question;
  private final Overview overview;
  private final Scope scope;
  private final TimeAxis axis;
  final PeriodTables tables;

  public Answer(ModelRun model, Question question) throws IOException {
    ModelSettings settings = new ModelSettings(model.hive());
    this.model = model;
    panels = new PanelRuns(model, question);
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
      new PanelRuns(model, question).defineParameters(TimeAxis.covering(0, 0, ZoneOffset.UTC));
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
    panels.defineParameters(axis);
    Period period = scope.coverage().bound(scope.period());
    if (question.needsAllPanels()) {
      tables.choose(period, axis);
    } else {
      tables.choose(period);
    }
    Figures figures = panels.runOurs(question.needsAllPanels());
    requireRequests(figures);
    panels.findNearestPages(figures);
    panels.runUsers(figures);
    if (question.export != null) {
      Export.write(model.hive(), question.export);
    }
    Optional<Findings.Compared> compared = Optional.empty();
    if (scope.comparison().isPresent()) {
      compared = Optional.of(compare(scope.comparison().get(), period, figures));
    }
    if (!scope.settings().isAnonymized()) {
      figures.panel("bad_lines").rows().forEach(LineNumbers::addTo);
    }
    figures.hideSecrets();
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

  /** A later span that holds the whole period has the figures that are known already. */
  private Findings.Compared compare(Comparison spans, Period period, Figures known)
      throws IOException {
    if (spans.isEmpty()) {
      Figures none = new Figures(Map.of(), question);
      return new Findings.Compared(spans, none, none);
    }
    long last = Math.min(period.until() - 1, scope.coverage().log().lastMillis());
    boolean isWhole = spans.later().since() == period.since() && last < spans.later().until();
    return new Findings.Compared(
        spans, isWhole ? known : figuresOf(spans.later()), figuresOf(spans.earlier()));
  }

  private Figures figuresOf(Period span) throws IOException {
    tables.choose(span);
    Figures figures = panels.runOurs(false);
    figures.hideSecrets();
    return figures;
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
