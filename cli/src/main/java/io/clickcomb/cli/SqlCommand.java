package io.clickcomb.cli;

import static java.util.Objects.requireNonNull;

import io.clickcomb.cli.hive.EmbeddedHive;
import io.clickcomb.cli.hive.Result;
import io.clickcomb.cli.hive.Script;
import io.clickcomb.core.log.LogSettings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "sql",
    sortOptions = false,
    description = "Runs HiveQL with the pack installed. It stops at the first error.")
final class SqlCommand implements Callable<Integer> {
  /** Either flag may be given many times, and they run in the order given. */
  static final class Source {
    @Option(names = "-f", paramLabel = "FILE", description = "A script.")
    @Nullable Path file;

    @Option(names = "-e", paramLabel = "SQL", description = "Statements.")
    @Nullable String text;
  }

  @ArgGroup(multiplicity = "1..*")
  List<Source> sources = new ArrayList<>();

  @Option(
      names = "--logs",
      paramLabel = "PATH",
      description = "Declare the table logs over this file or directory. May be repeated.")
  List<Path> logs = new ArrayList<>();

  @Mixin FormatOptions format;

  @Option(
      names = {"-d", "--hivevar"},
      paramLabel = "NAME=VALUE",
      description = "Set a variable.")
  Map<String, String> variables = new LinkedHashMap<>();

  @Option(
      names = "--output",
      paramLabel = "table|csv|json",
      description = "Default: table. JSON has one object a row.")
  Output output = Output.TABLE;

  @Option(names = "--timing", description = "Print each statement's time on standard error.")
  boolean timing;

  @Mixin WarehouseOptions warehouse;

  private final StepTable steps = new StepTable();

  @Override
  public Integer call() throws IOException {
    List<Script.Statement> statements = new ArrayList<>();
    for (Source source : sources) {
      statements.addAll(
          source.file == null
              ? Script.split("-e", requireNonNull(source.text))
              : Script.split(source.file.toString(), TextFiles.read(source.file)));
    }
    List<String> logColumns = logs.isEmpty() ? List.of() : linkLogs();
    EmbeddedHive hive = warehouse.startHive();
    hive.runScript(Workspace.home().resolve("scripts/hql/defaults.hql"));
    if (!logs.isEmpty()) {
      new LogsTable(format, warehouse.links("logs"), logColumns).declare(hive);
    }
    variables.forEach(hive::define);
    for (int i = 0; i < statements.size(); i++) {
      run(hive, statements.get(i), i + 1, statements.size());
    }
    if (steps.size() > 1) {
      steps.print();
    }
    return 0;
  }

  private List<String> linkLogs() throws IOException {
    LogSettings settings = format.settings();
    return LogsTable.columns(LogInputs.link(logs, warehouse.links("logs")), settings);
  }

  @SuppressWarnings("try")
  private void run(EmbeddedHive hive, Script.Statement statement, int number, int count)
      throws IOException {
    long start = System.nanoTime();
    Result result;
    try (Progress unused = new Progress("Statement " + number + "/" + count, hive::progress)) {
      result = hive.execute(statement);
    }
    try (result) {
      output.print(result, Terminal.OUT);
    }
    Terminal.OUT.flush();
    if (result.ranJobs()) {
      steps.add(statement.origin(), start, result.rowsIn(), result.rowsOut());
    }
    if (timing) {
      Terminal.ERR.printf("statement %d: %.3f s%n", number, (System.nanoTime() - start) / 1e9);
    }
  }
}
