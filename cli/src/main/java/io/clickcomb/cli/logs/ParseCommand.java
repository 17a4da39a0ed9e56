package io.clickcomb.cli.logs;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.clickcomb.cli.terminal.Terminal;
import io.clickcomb.cli.workspace.Workspace;
import io.clickcomb.core.log.ColumnType;
import io.clickcomb.core.log.LogColumn;
import io.clickcomb.core.log.LogLine;
import io.clickcomb.core.log.LogParser;
import io.clickcomb.core.log.LogSettings;
import io.clickcomb.core.log.WholeLines;
import io.clickcomb.hadoop.LogSplitReader;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "parse",
    description =
        "Prints each line's columns as a JSON object, with no engine: the quick way to try a --format.")
public final class ParseCommand implements Callable<Integer> {
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSSX", Locale.ROOT)
          .withZone(ZoneOffset.UTC);

  private static final int LOOKS_AT_INPUT = 100;

  @Parameters(
      paramLabel = "FILE",
      description = "Access logs: plain, .gz, .bz2, .xz or .zst. With none, standard input.")
  List<Path> paths = new ArrayList<>();

  @Mixin FormatOptions format;

  private final ObjectMapper json = new ObjectMapper();
  private final Map<String, LogColumn> columns = new HashMap<>();

  @Override
  public Integer call() throws IOException {
    LogSettings settings = format.settings();
    LogParser parser = settings.format().newParser();
    if (paths.isEmpty()) {
      parseStandardInput(parser, settings);
    }
    List<LogInputs.Input> inputs = LogInputs.link(paths, Workspace.directory().resolve("links"));
    FormatFinder.look(inputs, format);
    for (LogInputs.Input input : inputs) {
      try (LogSplitReader lines = input.open(settings)) {
        for (LogLine line = lines.next(); line != null; line = lines.next()) {
          print(parser, line);
        }
      }
    }
    return 0;
  }

  private void parseStandardInput(LogParser parser, LogSettings settings) throws IOException {
    WholeLines lines = new WholeLines(System.in, 0, settings);
    LogLine line = new LogLine();
    int looksLeft = LOOKS_AT_INPUT;
    while (lines.next(line)) {
      if (line.followHeaderOrIsData()) {
        if (looksLeft > 0) {
          looksLeft =
              FormatFinder.look("standard input", List.of(line), format) ? 0 : looksLeft - 1;
        }
        print(parser, line);
      }
      if (System.in.available() == 0) {
        Terminal.OUT.flush(); // For tail -f.
      }
    }
  }

  private void print(LogParser parser, LogLine line) throws IOException {
    parser.parse(line);
    Map<String, @Nullable Object> row = new LinkedHashMap<>();
    for (String name : parser.columnNames()) {
      LogColumn column = columns.computeIfAbsent(name, parser::column);
      Object value = column.value();
      row.put(
          name,
          column.type() == ColumnType.TIME && value != null
              ? TIME.format(Instant.ofEpochMilli((Long) value))
              : value);
    }
    Terminal.OUT.write(json.writeValueAsString(row));
    Terminal.OUT.write('\n');
  }
}
