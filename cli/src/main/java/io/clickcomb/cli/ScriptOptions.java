package io.clickcomb.cli;

import io.clickcomb.cli.hive.EmbeddedHive;
import io.clickcomb.cli.hive.Script;
import io.clickcomb.core.log.LogSettings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags that {@code sql} and {@code stream} share. */
final class ScriptOptions {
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

  @Option(
      names = "--script-id",
      paramLabel = "ID",
      description = "Whom the names of @Incremental belong to. Default: the script's full path.")
  @Nullable String scriptId;

  @Mixin WarehouseOptions warehouse;

  List<Script.Statement> read(Path file) throws IOException {
    String text = TextFiles.read(file);
    return statements(file.toString(), text, file.toAbsolutePath().normalize().toString());
  }

  List<Script.Statement> statements(String name, String text, String defaultId) {
    return IncrementalAnnotation.expand(
        Script.split(name, text), scriptId == null ? defaultId : scriptId);
  }

  /** A Hive with the pack, the defaults, the table logs and the variables. */
  EmbeddedHive connect() throws IOException {
    List<String> logColumns = List.of();
    if (!logs.isEmpty()) {
      LogSettings settings = format.settings();
      logColumns = LogsTable.columns(LogInputs.link(logs, warehouse.links("logs")), settings);
    }
    EmbeddedHive hive = warehouse.startHive();
    hive.runScript(Workspace.home().resolve("scripts/hql/defaults.hql"));
    if (!logs.isEmpty()) {
      new LogsTable(format, warehouse.links("logs"), logColumns).declare(hive);
    }
    variables.forEach(hive::define);
    return hive;
  }
}
