package io.clickcomb.cli.sql;

import io.clickcomb.cli.csv.CsvTable;
import io.clickcomb.cli.hive.HiveOptions;
import io.clickcomb.cli.hive.HiveSession;
import io.clickcomb.cli.hive.Script;
import io.clickcomb.cli.hive.SqlText;
import io.clickcomb.cli.logs.FormatOptions;
import io.clickcomb.cli.logs.LogInputs;
import io.clickcomb.cli.model.OldBlocks;
import io.clickcomb.cli.output.Output;
import io.clickcomb.cli.runs.RunsTable;
import io.clickcomb.cli.workspace.TextFiles;
import io.clickcomb.core.log.LogFormat;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags that {@code sql} and {@code stream} share. */
final class ScriptOptions {
  @Option(
      names = "--logs",
      paramLabel = "PATH",
      description = "Declare the table logs over this file or directory. May be repeated.")
  List<String> logs = new ArrayList<>();

  @Mixin FormatOptions format;

  @Mixin CsvOptions csv;

  @Option(
      names = {"-d", "--hivevar"},
      paramLabel = "NAME=VALUE",
      description = "Set a variable.")
  Map<String, String> variables = new LinkedHashMap<>();

  @Option(
      names = "--output",
      paramLabel = "table|csv|json|parquet",
      description = "Default: table. JSON has one object a row.")
  Output output = Output.TABLE;

  @Option(
      names = "--out",
      paramLabel = "FILE",
      description = "With --output parquet: the file for the last statement's rows.")
  @Nullable Path out;

  @Option(names = "--timing", description = "Print each statement's time on standard error.")
  boolean timing;

  @Option(
      names = "--script-id",
      paramLabel = "ID",
      description = "Whom the names of @Incremental belong to. Default: the script's full path.")
  @Nullable String scriptId;

  @Mixin HiveOptions hive;

  List<Script.Statement> read(Path file) throws IOException {
    String text = TextFiles.read(file);
    return statements(file.toString(), text, fullName(file));
  }

  static String fullName(Path file) {
    return file.toAbsolutePath().normalize().toString();
  }

  List<Script.Statement> statements(String name, String text, String defaultId) {
    return IncrementalAnnotation.expand(
        Script.split(name, text), scriptId == null ? defaultId : scriptId);
  }

  /** The history is declared only for a script that names it, so that others do not pay for it. */
  HiveSession connect(List<Script.Statement> statements) throws IOException {
    return connect(statements.stream().anyMatch(statement -> RunsTable.isNamedIn(statement.sql())));
  }

  /** A Hive with the pack, the defaults, the flags' tables and the variables. */
  HiveSession connect(boolean withHistory) throws IOException {
    LogsTable table = logs.isEmpty() ? null : logsTable();
    List<CsvTable> csvTables =
        csv.convert(hive.isServer(), table == null ? Set.of() : Set.of("logs"));
    HiveSession session = hive.connect();
    hive.database().ifPresent(name -> session.query("USE " + SqlText.name(name)));
    OldBlocks.moveAll(session, hive);
    csvTables.forEach(each -> session.query(each.declaration()));
    if (table != null) {
      table.declare(session);
    }
    if (withHistory && hive.keptDirectory().isPresent()) {
      new RunsTable(hive.keptDirectory().get()).declare(session);
    }
    boolean hasFormat = !format.formatText().equals(LogFormat.AUTO);
    session.define("format", SqlText.inLiteral(format.formatText()));
    session.define("timezone", SqlText.inLiteral(format.timezone()));
    session.define("format_typed", String.valueOf(hasFormat || variables.containsKey("format")));
    variables.forEach(session::define);
    return session;
  }

  private LogsTable logsTable() throws IOException {
    return hive.isServer()
        ? LogsTable.onServer(logs.stream().map(hive::serverPath).toList(), format)
        : LogsTable.local(LogInputs.local(logs), hive.links("logs"), format);
  }
}
