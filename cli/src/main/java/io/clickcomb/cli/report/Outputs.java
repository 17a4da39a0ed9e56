package io.clickcomb.cli.report;

import io.clickcomb.cli.model.Period;
import io.clickcomb.cli.terminal.StepTable;
import io.clickcomb.cli.terminal.Terminal;
import io.clickcomb.cli.workspace.WholeFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Shows findings in the ways that the flags ask for. */
record Outputs(Question question, Findings findings) {
  void print(boolean modelHasRequests) throws IOException {
    Terminal.printIfRead(
        question.json || question.panels
            ? findings.toJson(question.needsAllPanels())
            : TextReport.of(findings));
    if (modelHasRequests) {
      warnIfEmpty(findings.figures(), findings.scope());
    } else {
      Terminal.say("no request is left. Check --exclude and --format.");
    }
    findings.figures().advice().ifPresent(Terminal::say);
    findings.figures().goalNotes().forEach(Terminal::say);
  }

  void writePage(List<String> inputs, StepTable steps) throws IOException {
    Path page = question.report;
    if (page != null) {
      String html = new HtmlReport(inputs, findings, steps).render();
      WholeFile.replace(page, aside -> Files.writeString(aside, html));
      Terminal.say("the report is in " + page);
    }
  }

  private void warnIfEmpty(Figures figures, Scope scope) {
    if (figures.traffic().count("requests") == 0) {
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
