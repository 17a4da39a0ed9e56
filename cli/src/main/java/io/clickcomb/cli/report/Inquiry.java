package io.clickcomb.cli.report;

import io.clickcomb.cli.model.Exclusions;
import io.clickcomb.cli.model.ModelRun;
import io.clickcomb.cli.model.ModelSettings;
import io.clickcomb.cli.model.Period;
import io.clickcomb.cli.terminal.Failure;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;

/** Asks a model for the figures of a frame. */
final class Inquiry {
  private final Question question;
  private final Frame frame;
  private final PanelRuns panels;
  private final PeriodTables tables;

  Inquiry(ModelRun model, Question question, Frame frame) {
    this.question = question;
    this.frame = frame;
    panels = new PanelRuns(model, question);
    tables = new PeriodTables(model, frame.overview(), question);
  }

  /** It leaves the tables' names standing for the period's rows. */
  Figures ofPeriod() throws IOException {
    panels.defineParameters(frame.axis());
    if (question.needsAllPanels()) {
      tables.choose(frame.period(), frame.axis());
    } else {
      tables.choose(frame.period());
    }
    Figures figures = panels.runOurs(question.needsAllPanels());
    requireRequests(figures);
    panels.findNearestPages(figures);
    panels.runUsers(figures);
    if (!frame.scope().settings().isAnonymized()) {
      figures.panel("bad_lines").rows().forEach(LineNumbers::addTo);
    }
    figures.hideSecrets();
    return figures;
  }

  /** The figures of the spans of {@code --compare}, if that was given. */
  Optional<Findings.Compared> compare(Figures ofPeriod) throws IOException {
    if (frame.scope().comparison().isEmpty()) {
      return Optional.empty();
    }
    Comparison spans = frame.scope().comparison().get();
    if (spans.isEmpty()) {
      Figures none = new Figures(Map.of(), question);
      return Optional.of(new Findings.Compared(spans, none, none));
    }
    Period period = frame.period();
    long last = Math.min(period.until() - 1, frame.scope().coverage().log().lastMillis());
    boolean laterIsThePeriod =
        spans.later().since() == period.since() && last < spans.later().until();
    return Optional.of(
        new Findings.Compared(
            spans, laterIsThePeriod ? ofPeriod : of(spans.later()), of(spans.earlier())));
  }

  private Figures of(Period span) throws IOException {
    tables.choose(span);
    Figures figures = panels.runOurs(false);
    figures.hideSecrets();
    return figures;
  }

  /** Local files are checked before the job. For a server's files, this is the only check. */
  private void requireRequests(Figures figures) {
    if (!frame.overview().hasRequests() && !excludes()) {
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
    ModelSettings settings = frame.scope().settings();
    return !Exclusions.inWords(settings).isEmpty() || !settings.get("excluded").equals("false");
  }
}
