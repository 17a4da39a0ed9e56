package io.clickcomb.cli;

import io.clickcomb.cli.analyze.AnalyzeCommand;
import io.clickcomb.cli.erase.EraseCommand;
import io.clickcomb.cli.flume.FlumeCommand;
import io.clickcomb.cli.logs.ParseCommand;
import io.clickcomb.cli.pig.PigCommand;
import io.clickcomb.cli.report.ReportCommand;
import io.clickcomb.cli.runs.RunsCommand;
import io.clickcomb.cli.sample.SampleCommand;
import io.clickcomb.cli.sandbox.SandboxCommand;
import io.clickcomb.cli.sql.SqlCommand;
import io.clickcomb.cli.sql.StreamCommand;
import io.clickcomb.cli.terminal.Terminal;
import io.clickcomb.cli.terminal.WrongUsage;
import io.clickcomb.cli.workspace.Workspace;
import java.io.IOException;
import java.io.PrintWriter;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The {@code clickcomb} command. Exit status: 0 done, 1 failed, 2 wrong usage. */
@Command(
    name = "clickcomb",
    description = "From web logs to answers, on real engines.",
    synopsisSubcommandLabel = "COMMAND",
    versionProvider = Version.class,
    subcommands = {
      AnalyzeCommand.class,
      ReportCommand.class,
      EraseCommand.class,
      SqlCommand.class,
      StreamCommand.class,
      RunsCommand.class,
      PigCommand.class,
      FlumeCommand.class,
      ParseCommand.class,
      SampleCommand.class,
      SandboxCommand.class
    })
public final class Main {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  @Option(names = "--version", versionHelp = true, description = "Show the release.")
  boolean version;

  private Main() {}

  public static void main(String[] args) {
    try {
      Ending ending = new Ending(Workspace.open());
      ending.watchProcess();
      Workspace.exit(run(args, ending));
    } catch (IOException e) {
      Terminal.say(
          "cannot make a temporary directory: " + e + ". Set TMPDIR to a directory with room.");
      System.exit(1);
    }
  }

  /** Runs a command in the open workspace, and returns its exit status. */
  static int run(String[] args, Ending ending) {
    // Otherwise picocli starts the Groovy that Hive brings.
    System.setProperty("picocli.disable.closures", "true");
    try {
      int status = execute(args, ending);
      Terminal.printIfRead("");
      return status;
    } catch (IOException | RuntimeException | Error e) {
      ending.tell(e);
      return 1;
    }
  }

  private static int execute(String[] args, Ending ending) {
    return new CommandLine(new Main())
        .setOut(new PrintWriter(Terminal.OUT))
        .setErr(Terminal.ERR)
        .setExpandAtFiles(false) // "--format @FILE" is ours to read.
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setParameterExceptionHandler((e, unused) -> wrongUsage(e, e.getCommandLine()))
        .setExecutionExceptionHandler(
            (e, command, parsed) ->
                e instanceof WrongUsage ? wrongUsage(e, command) : failed(e, ending))
        .execute(args);
  }

  private static int wrongUsage(Exception e, CommandLine command) {
    Terminal.say(String.valueOf(e.getMessage()));
    if (command.getParent() == null) {
      command.usage(Terminal.ERR);
    } else {
      Terminal.ERR.println("See " + command.getCommandSpec().qualifiedName() + " --help.");
    }
    return 2;
  }

  private static int failed(Exception failure, Ending ending) {
    // A command throws ReaderGone only when nothing but printing was left, so its work is done.
    if (failure instanceof Terminal.ReaderGone) {
      return 0;
    }
    try {
      Terminal.OUT.flush();
    } catch (IOException e) {
      failure.addSuppressed(e);
    }
    ending.tell(failure);
    return 1;
  }
}
