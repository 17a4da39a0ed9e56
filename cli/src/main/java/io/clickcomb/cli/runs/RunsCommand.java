package io.clickcomb.cli.runs;

import io.clickcomb.cli.hive.HiveOptions;
import io.clickcomb.cli.hive.HiveSession;
import io.clickcomb.cli.hive.Result;
import io.clickcomb.cli.hive.Script;
import io.clickcomb.cli.hive.SqlText;
import io.clickcomb.cli.hive.Warehouse;
import io.clickcomb.cli.output.Output;
import io.clickcomb.cli.terminal.Failure;
import io.clickcomb.cli.terminal.Terminal;
import io.clickcomb.cli.terminal.WrongUsage;
import io.clickcomb.cli.workspace.Installation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "runs",
    sortOptions = false,
    description =
        "Lists the runs of a warehouse and each script's trend, and flags the unusual ones.")
public final class RunsCommand implements Callable<Integer> {

  @Option(
      names = "--warehouse",
      paramLabel = "DIR",
      required = true,
      description = "It may be in use by another command.")
  Path warehouse = Path.of("");

  @Option(
      names = "--script",
      paramLabel = "TEXT",
      description = "Only the scripts with this in their names.")
  String script = "";

  @Option(names = "--last", paramLabel = "N", description = "How many runs to list. Default: 20.")
  int last = 20;

  @Option(
      names = "--output",
      paramLabel = "table|csv|json",
      description = "Default: table. CSV and JSON have the runs, and no trends.")
  Output output = Output.TABLE;

  @Override
  public Integer call() throws IOException {
    if (last < 1 || output == Output.PARQUET) {
      throw new WrongUsage(
          last < 1 ? "--last takes a number from 1 on." : "--output takes table, csv or json.");
    }
    if (!Warehouse.isAt(warehouse)) {
      throw new Failure("there is no warehouse at " + warehouse + ".");
    }
    RunsTable table = new RunsTable(warehouse);
    if (table.isEmpty()) {
      Terminal.say("no run has been recorded in " + warehouse + ".");
      return 0;
    }
    // A Hive of its own leaves the warehouse to a stream that is running in it.
    HiveSession hive = new HiveOptions().connectForOwnScripts();
    table.declare(hive);
    hive.define("script", SqlText.inLiteral(script));
    hive.define("last", String.valueOf(last));
    hive.runScript(Installation.script("runs/judge"));
    for (String query : output == Output.TABLE ? List.of("list", "trends") : List.of("list")) {
      try (Result result = hive.execute(Script.read(Installation.script("runs/" + query)).get(0))) {
        output.print(result, Terminal.OUT);
      }
    }
    return 0;
  }
}
