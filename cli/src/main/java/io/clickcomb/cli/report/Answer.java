package io.clickcomb.cli.report;

import io.clickcomb.cli.model.ModelRun;
import io.clickcomb.cli.model.Overview;
import io.clickcomb.cli.model.Period;
import java.io.IOException;
import java.time.ZoneOffset;
import java.util.List;

/** The answer to a question about a model, from its period to its outputs. */
public final class Answer {
  private final ModelRun model;
  private final Question question;
  private final Frame frame;

  public Answer(ModelRun model, Question question) throws IOException {
    this.model = model;
    this.question = question;
    frame = Frame.of(model, question);
  }

  /** Refuses the user's SQL before the logs are read, if Hive cannot compile it. */
  public static void tryOut(ModelRun model, Question question) throws IOException {
    if (question.where != null || !question.ownPanels.isEmpty()) {
      model.hive().query("SET hivevar:cbo_before=${hiveconf:hive.cbo.enable}");
      new PanelRuns(model, question).defineParameters(TimeAxis.covering(0, 0, ZoneOffset.UTC));
      new PeriodTables(model, Overview.EMPTY, question).choose(Period.ALL_TIME);
      question.ownPanels.forEach(file -> file.compile(model.hive()));
      model.hive().query("SET hive.cbo.enable=${hivevar:cbo_before}");
    }
  }

  public boolean hasRequests() {
    return frame.overview().hasRequests();
  }

  /** The inputs are named on the page. */
  public void give(List<String> inputs) throws IOException {
    Inquiry inquiry = new Inquiry(model, question, frame);
    Figures figures = inquiry.ofPeriod();
    // A comparison moves the tables' names on to other spans.
    if (question.export != null) {
      Export.write(model.hive(), question.export);
    }
    Outputs outputs =
        new Outputs(
            question, new Findings(frame.scope(), frame.axis(), figures, inquiry.compare(figures)));
    outputs.print(hasRequests());
    outputs.writePage(inputs, model.takeSteps());
  }
}
