package io.clickcomb.cli.analyze;

import static io.clickcomb.cli.model.ModelRun.firstValue;

import io.clickcomb.cli.logs.FormatNotes;
import io.clickcomb.cli.logs.FormatOptions;
import io.clickcomb.cli.model.ModelRun;
import io.clickcomb.cli.model.ModelSettings;
import io.clickcomb.cli.terminal.Terminal;
import io.clickcomb.core.log.LogLine;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Adds the new lines of a live directory to a kept model, run after run. */
final class LiveRuns {
  private final ModelRun model;
  private final ModelSettings settings;
  private List<String> told = List.of();

  /** Set until a new model's first run. Later ones keep its settings, and keep cron quiet. */
  private @Nullable FormatOptions unchecked;

  LiveRuns(ModelRun model, LiveDirectory logs, @Nullable FormatOptions ofNewModel) {
    this.model = model;
    unchecked = ofNewModel;
    settings = new ModelSettings(model.hive());
    settings.setText("logs", logs.location());
    settings.setText("log", logs.log());
  }

  ModelRun model() {
    return model;
  }

  void addNewLines() throws IOException {
    model.open("update");
    model.run("live_logs");
    List<String> warnings = settings.list("begin_warnings");
    List<String> unreadable = settings.list("unread");
    warnings.stream()
        .filter(warning -> unreadable.contains(warning) || !told.contains(warning))
        .forEach(Terminal::say);
    told = warnings;
    if (unchecked != null) {
      List<LogLine> first =
          ServerLogs.firstLines(model.hive(), model.hive().variable("model_logs"));
      FormatNotes.tell(settings.get("logs"), first, unchecked);
      unchecked = first.isEmpty() ? unchecked : null;
    }
    model.readLogs("Reading the new lines");
    ModelRun.tell(firstValue(model.step("Keeping the requests", "commit")));
    model.buildAndClose();
  }

  boolean hasNewLines() {
    return firstValue(model.hive().query("SELECT incremental_waiting()")).equals("true");
  }
}
