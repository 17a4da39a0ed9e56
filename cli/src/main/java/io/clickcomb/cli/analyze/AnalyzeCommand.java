package io.clickcomb.cli.analyze;

import static java.util.Objects.requireNonNull;

import io.clickcomb.cli.hive.HiveOptions;
import io.clickcomb.cli.logs.FormatOptions;
import io.clickcomb.cli.logs.LogInputs;
import io.clickcomb.cli.model.Database;
import io.clickcomb.cli.model.Databases;
import io.clickcomb.cli.model.ModelRun;
import io.clickcomb.cli.model.UnlabelledTables;
import io.clickcomb.cli.report.Answer;
import io.clickcomb.cli.report.Question;
import io.clickcomb.cli.sample.RichSample;
import io.clickcomb.cli.terminal.Failure;
import io.clickcomb.cli.terminal.Terminal;
import io.clickcomb.cli.terminal.WrongUsage;
import io.clickcomb.cli.workspace.StopSignal;
import io.clickcomb.cli.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "analyze",
    sortOptions = false,
    description = "Reports who a site's people are, where they came from and what they did.")
public final class AnalyzeCommand implements Callable<Integer> {
  private static final int SAMPLE_LINES = 20_000;
  private static final Duration FOLLOW_PAUSE = Duration.ofSeconds(2);

  @Parameters(
      paramLabel = "FILE or DIR",
      description =
          "Access logs: plain, .gz, .bz2, .xz or .zst; - is standard input. With none, a generated sample.")
  List<String> paths = new ArrayList<>();

  @Mixin Question question;
  @Mixin FormatOptions format;
  @Mixin ModelFlags flags;

  @Option(
      names = "--incremental",
      description = "With --warehouse or --database: add only the new lines of a live directory.")
  boolean incremental;

  @Option(
      names = "--follow",
      description = "As --incremental, again and again. It replaces the report each time.")
  boolean follow;

  @Mixin HiveOptions hive;

  private @Nullable LiveRuns live;
  private @Nullable StopSignal stop;

  @Override
  public Integer call() throws IOException, InterruptedException {
    // A wrong flag is told before any file is read.
    question.check();
    flags.check(format, hive);
    if (!hive.hasWarehouseOrServer() && hive.database().isPresent()) {
      throw new WrongUsage("--database goes with --warehouse or --jdbc.");
    }
    if (flags.keepDays != null && !Databases.isKept(hive)) {
      throw new WrongUsage("--keep-days is for kept tables. To choose a period, give --since.");
    }
    if (incremental || follow) {
      keepUpToDate();
    } else {
      hive.watch("analyze", this::readOnce);
    }
    return 0;
  }

  private void readOnce() throws IOException {
    LogSource logs = hive.isServer() ? serverLogs() : localLogs();
    flags.checkColumns(format);
    if (flags.onlySetsRules()) {
      hive.useOnlyTemporaryTables();
    }
    Database database = Databases.use(hive.connectForOwnScripts(), hive);
    if (paths.isEmpty() && (database.tables().contains("requests") || database.state().exists())) {
      throw new Failure(
          "the warehouse has the tables of an earlier analysis, and the sample would replace them. Name the logs to analyze, or leave out --warehouse.");
    }
    ModelRun model = new ModelRun(database);
    flags.apply(model, /* keepsLines= */ false, format, hive);
    new UnlabelledTables(database).setAside();
    model.open("analyze");
    Answer.tryOut(model, question);
    try {
      logs.declare(model);
      model.readLogs("Reading the logs");
    } finally {
      logs.release(database);
    }
    model.run("replace");
    if (database.isKept()) {
      model.step("Keeping the requests", "commit");
      new UnlabelledTables(database).dropThoseSetAside();
    } else if (!model.hive().variable("keyed_lines").equals("0")) {
      model.step("Dropping duplicates", "merge");
    }
    model.buildAndClose();
    new Answer(model, question).give(paths.isEmpty() ? List.of("A generated sample") : paths);
  }

  private void keepUpToDate() throws IOException, InterruptedException {
    if (!Databases.isKept(hive)) {
      throw new WrongUsage(
          "--incremental and --follow need --warehouse DIR, or --jdbc with --database, to resume where they stopped.");
    }
    if (paths.size() != 1 || paths.get(0).equals("-")) {
      throw new WrongUsage(
          "--incremental and --follow take one directory, or one live file such as access.log, whose rotated files they find themselves.");
    }
    LiveDirectory logs =
        hive.isServer()
            ? new LiveDirectory(hive.serverPath(paths.get(0)), "")
            : LiveDirectory.local(paths.get(0));
    hive.watch(
        "analyze --incremental",
        () -> {
          ModelRun model = new ModelRun(Databases.use(hive.connectForOwnScripts(), hive));
          boolean resumes = model.database().state().writer().equals("update");
          flags.apply(model, resumes, format, hive);
          live = new LiveRuns(model, logs, resumes ? null : format);
          stop = follow ? new StopSignal() : null;
          addNewLines(live);
        });
    LiveRuns runs = requireNonNull(live);
    while (stop != null && awaitLines(runs, stop)) {
      hive.watch("analyze --follow", () -> addNewLines(runs));
    }
  }

  private void addNewLines(LiveRuns runs) throws IOException {
    Workspace.emptyLog();
    runs.addNewLines();
    if (question.asksForOutput()) {
      Answer answer = new Answer(runs.model(), question);
      if (answer.hasRequests() || !follow) {
        answer.give(paths);
      }
    }
    runs.model().takeSteps();
  }

  private static boolean awaitLines(LiveRuns runs, StopSignal stop) throws InterruptedException {
    while (!stop.comesWithin(FOLLOW_PAUSE)) {
      if (runs.hasNewLines()) {
        return true;
      }
    }
    return false;
  }

  private LogSource serverLogs() {
    if (paths.isEmpty()) {
      throw new WrongUsage("with --jdbc, name the logs, as in hdfs:///weblogs.");
    }
    return new ServerLogs(
        paths.stream().map(hive::serverPath).distinct().toList(), format, flags.anonymize);
  }

  private LogSource localLogs() throws IOException {
    return LocalLogs.check(
        paths.isEmpty() ? List.of(sample()) : LogInputs.local(paths),
        hive,
        format,
        flags.anonymize);
  }

  private Path sample() throws IOException {
    Terminal.say(
        "no file was given, so this is a generated sample. For your own site: clickcomb analyze access.log");
    Path file = Workspace.directory().resolve("sample.log");
    RichSample sample = new RichSample(1, SAMPLE_LINES);
    question.suggest(RichSample.FUNNEL);
    Files.write(file, Stream.generate(sample::next).limit(SAMPLE_LINES).toList());
    return file;
  }
}
