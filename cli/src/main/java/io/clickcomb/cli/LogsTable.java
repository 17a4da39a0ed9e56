package io.clickcomb.cli;

import io.clickcomb.cli.hive.EmbeddedHive;
import io.clickcomb.cli.hive.SqlText;
import io.clickcomb.core.log.LogLine;
import io.clickcomb.core.log.LogParser;
import io.clickcomb.core.log.LogSettings;
import io.clickcomb.hadoop.LogSplitReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The table {@code logs} of {@code sql --logs}. */
record LogsTable(FormatOptions format, Path location, List<String> columns) {
  private static final String MARK = "clickcomb.declared";
  private static final int LINES_FOR_NAMES = 100;

  /** All columns of the format, with those that the first lines of a JSON or W3C log name. */
  static List<String> columns(List<LogInputs.Input> inputs, LogSettings settings)
      throws IOException {
    LogParser parser = settings.format().newParser();
    for (LogInputs.Input input : inputs) {
      try (LogSplitReader lines = input.open(settings)) {
        LogLine line;
        for (int i = 0; i < LINES_FOR_NAMES && (line = lines.next()) != null; i++) {
          parser.parse(line);
        }
      }
    }
    return parser.columnNames().stream().map(name -> SqlText.column(parser.column(name))).toList();
  }

  void declare(EmbeddedHive hive) throws IOException {
    if (!hive.query("SHOW TABLES LIKE 'logs'").isEmpty()) {
      if (!hive.query("SHOW TBLPROPERTIES logs").toString().contains(MARK)) {
        throw new Failure(
            "the warehouse has a table logs of your own. Rename it, or leave out --logs.");
      }
      hive.query("DROP TABLE logs");
    }
    hive.query(
        """
        CREATE EXTERNAL TABLE logs (%s)
        ROW FORMAT SERDE 'io.clickcomb.hive.serde.AccessLogSerDe'
        WITH SERDEPROPERTIES ('format' = '%s', 'timezone' = '%s')
        STORED AS INPUTFORMAT 'io.clickcomb.hive.serde.AccessLogInputFormat'
          OUTPUTFORMAT 'org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat'
        LOCATION '%s' TBLPROPERTIES ('%s' = 'true')
        """
            .formatted(
                String.join(", ", columns),
                SqlText.inLiteral(format.formatText()),
                SqlText.inLiteral(format.timezone),
                SqlText.inLiteral(location.toString()),
                MARK));
  }
}
