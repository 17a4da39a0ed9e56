package io.clickcomb.cli;

import io.clickcomb.cli.hive.EngineFailure;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.FileSystemException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;

/** The {@code clickcomb} command. Exit status: 0 done, 1 failed, 2 wrong usage. */
@Command(
    name = "clickcomb",
    description = "From web logs to answers, on real engines.",
    synopsisSubcommandLabel = "COMMAND",
    versionProvider = Version.class,
    subcommands = {
      AnalyzeCommand.class,
      SqlCommand.class,
      StreamCommand.class,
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

  public static void main(String[] args) throws IOException {
    // Otherwise picocli starts the Groovy that Hive brings.
    System.setProperty("picocli.disable.closures", "true");
    Workspace workspace = Workspace.open();
    int status =
        new CommandLine(new Main())
            .setOut(new PrintWriter(Terminal.OUT))
            .setErr(Terminal.ERR)
            .setExpandAtFiles(false) // "--format @FILE" is ours to read.
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setParameterExceptionHandler(Main::wrongUsage)
            .setExecutionExceptionHandler((e, command, parsed) -> failed(e, workspace))
            .execute(args);
    try {
      Terminal.OUT.flush();
    } catch (IOException e) {
      status = failed(e, workspace);
    }
    workspace.close();
    // The engines' shutdown hooks take seconds, and tidy only what has just been deleted.
    Runtime.getRuntime().halt(status);
  }

  private static int wrongUsage(ParameterException e, String[] args) {
    String command = e.getCommandLine().getCommandSpec().qualifiedName();
    Terminal.say(String.valueOf(e.getMessage()));
    if (e.getCommandLine().getParent() == null) {
      e.getCommandLine().usage(Terminal.ERR);
    } else {
      Terminal.ERR.println("See " + command + " --help.");
    }
    return 2;
  }

  private static int failed(Exception e, Workspace workspace) {
    if (e instanceof IOException && "Broken pipe".equals(e.getMessage())) {
      return 0; // The reader, such as head, has all it wants.
    }
    if (e instanceof Failure || e instanceof IOException) {
      Terminal.say(
          e instanceof FileSystemException ? e.toString() : String.valueOf(e.getMessage()));
      return 1;
    }
    Terminal.say(
        e instanceof EngineFailure ? String.valueOf(e.getMessage()) : "unexpected error: " + e);
    Terminal.ERR.println("The full log is in " + workspace.keepLog(e));
    return 1;
  }
}
