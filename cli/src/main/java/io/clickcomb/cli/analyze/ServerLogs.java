package io.clickcomb.cli.analyze;

import io.clickcomb.cli.hive.HiveSession;
import io.clickcomb.cli.hive.SqlText;
import io.clickcomb.cli.logs.FormatFinder;
import io.clickcomb.cli.logs.FormatOptions;
import io.clickcomb.cli.model.Database;
import io.clickcomb.cli.model.ModelRun;
import io.clickcomb.cli.terminal.Failure;
import io.clickcomb.cli.terminal.Terminal;
import io.clickcomb.core.log.LogLine;
import java.io.IOException;
import java.util.List;

/** Files and directories that a HiveServer2 reads. */
record ServerLogs(List<String> paths, FormatOptions format, boolean anonymizes)
    implements LogSource {
  private static final int LINES_FOR_A_GUESS = 100;

  @Override
  public void declare(ModelRun model) throws IOException {
    if (model.database().tables().contains("raw_logs")) {
      model.database().dropRawLogs();
    }
    model.hive().define("model_logs", "raw_logs");
    model.run("log_paths");
    addPartitions(model.hive());
    LogSource.findCopies(model, paths);
  }

  @Override
  public void release(Database database) {
    if (anonymizes) {
      database.dropRawLogs();
    }
  }

  /** ADD PARTITION ... LOCATION would refuse a file, and create a mistyped directory. */
  private void addPartitions(HiveSession hive) {
    for (int i = 0; i < paths.size(); i++) {
      hive.query(
          """
          ALTER TABLE raw_logs ADD IF NOT EXISTS PARTITION (day = 'input%1$d');
          ALTER TABLE raw_logs PARTITION (day = 'input%1$d') SET LOCATION '%2$s'
          """
              .formatted(i, SqlText.inLiteral(paths.get(i))));
      List<LogLine> first = firstLines(hive, "raw_logs WHERE day = 'input" + i + "'");
      if (first.isEmpty()) {
        empty(paths.get(i));
      }
      FormatFinder.look(paths.get(i), first, format);
    }
  }

  static List<LogLine> firstLines(HiveSession hive, String source) {
    return hive.query("SELECT line FROM " + source + " LIMIT " + LINES_FOR_A_GUESS).stream()
        .map(row -> new LogLine().set(String.valueOf(row.get("line"))))
        .toList();
  }

  private void empty(String path) {
    String message = "the server finds no log lines in " + path + ": it is missing or empty.";
    if (paths.size() == 1) {
      throw new Failure(message);
    }
    Terminal.say(message);
  }
}
