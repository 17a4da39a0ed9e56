package io.clickcomb.cli.sql;

import io.clickcomb.cli.hive.HiveSession;
import io.clickcomb.cli.hive.Script;
import io.clickcomb.cli.output.Output;
import io.clickcomb.cli.terminal.Failure;
import io.clickcomb.cli.terminal.Terminal;
import io.clickcomb.cli.terminal.WrongUsage;
import io.clickcomb.cli.workspace.StopSignal;
import io.clickcomb.cli.workspace.Workspace;
import io.clickcomb.core.option.Durations;
import io.clickcomb.core.text.Messages;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "stream",
    sortOptions = false,
    description =
        "Repeats an incremental script. On SIGTERM or Ctrl-C it finishes the run in hand.")
public final class StreamCommand implements Callable<Integer> {
  private static final Duration POLL = Duration.ofMillis(500);

  @Parameters(
      paramLabel = "FILE",
      description = "A script with a begin and a commit, or with @Incremental.")
  Path script = Path.of("");

  @Option(
      names = "--trigger",
      paramLabel = "once|asap|DURATION",
      description =
          "Read all that is there and exit; run when there is data (the default); or run at an interval.")
  String trigger = "asap";

  @Mixin ScriptOptions options;

  @Override
  public Integer call() throws IOException, InterruptedException {
    Duration interval = interval();
    if (!options.hive.hasWarehouseOrServer()) {
      throw new WrongUsage(
          "stream needs --warehouse DIR or --jdbc URL, to resume where it stopped.");
    }
    if (options.output == Output.PARQUET || options.out != null) {
      throw new WrongUsage(
          "each run would replace the Parquet file, so stream takes neither --output parquet nor --out. Insert into a table.");
    }
    StopSignal stop = new StopSignal();
    List<Script.Statement> statements;
    HiveSession hive;
    try {
      statements = readScript();
      hive = options.connect(statements);
    } catch (RuntimeException e) {
      options.hive.failedToStart(ScriptOptions.fullName(script), e);
      throw e;
    }
    long start;
    do {
      start = System.nanoTime();
      try {
        options.hive.watch(ScriptOptions.fullName(script), () -> runOnce(hive, statements));
      } catch (Terminal.ReaderGone e) {
        throw new Failure(
            "standard output was closed, so the stream has stopped. Start it again to go on.");
      }
    } while (awaitTrigger(hive, stop, interval, start));
    return 0;
  }

  private List<Script.Statement> readScript() throws IOException {
    List<Script.Statement> statements = options.read(script);
    if (statements.stream().noneMatch(RunCall::isBeginOrCommit)) {
      throw new Failure(
          script
              + " is not incremental: it has no SELECT incremental_begin(...) and no @Incremental.");
    }
    return statements;
  }

  private @Nullable Duration interval() {
    try {
      return trigger.matches("(?i)once|asap") ? null : Durations.parse(trigger);
    } catch (IllegalArgumentException e) {
      throw new WrongUsage("--trigger takes once, asap or a duration. " + e.getMessage());
    }
  }

  private void runOnce(HiveSession hive, List<Script.Statement> statements) throws IOException {
    long start = System.nanoTime();
    Workspace.emptyLog();
    List<String> commits =
        new ScriptRun(options)
            .execute(hive, statements, statement -> !RunCall.isBeginOrCommit(statement))
            .commits();
    if (commits.isEmpty()) {
      throw new Failure(
          script
              + " committed nothing, so each run would read the same batch. End it with SELECT incremental_commit(...).");
    }

    Terminal.ERR.printf(
        "%s %s, %.1f s%n",
        Instant.now().truncatedTo(ChronoUnit.SECONDS),
        Messages.printable(String.join("; ", commits)),
        (System.nanoTime() - start) / 1e9);
    hive.query("SELECT incremental_expire()");
  }

  /** Returns whether to run again. A late run delays the next one. */
  private boolean awaitTrigger(
      HiveSession hive, StopSignal stop, @Nullable Duration interval, long lastStart)
      throws InterruptedException {
    if (interval != null) {
      return !stop.comesWithin(interval.minusNanos(System.nanoTime() - lastStart));
    }
    if (trigger.equalsIgnoreCase("once")) {
      return !stop.hasCome() && isWaiting(hive, "backlog=true");
    }
    while (!stop.hasCome() && !isWaiting(hive, "")) {
      if (stop.comesWithin(POLL)) {
        return false;
      }
    }
    return !stop.hasCome();
  }

  private static boolean isWaiting(HiveSession hive, String which) {
    return hive.query("SELECT incremental_waiting('" + which + "')").get(0).containsValue(true);
  }
}
