package io.clickcomb.cli.pig;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.clickcomb.cli.engine.EngineFailure;
import io.clickcomb.cli.engine.ForklessFiles;
import io.clickcomb.cli.flow.Run;
import io.clickcomb.cli.terminal.Failure;
import io.clickcomb.cli.terminal.Terminal;
import io.clickcomb.cli.workspace.Installation;
import io.clickcomb.cli.workspace.TextFiles;
import io.clickcomb.cli.workspace.Workspace;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.pig.PigRunner;
import org.apache.pig.tools.pigstats.PigStats;
import org.jspecify.annotations.Nullable;

/** A real Pig in this JVM. */
final class EmbeddedPig {
  private final String mode;

  private final Map<String, String> properties;

  EmbeddedPig(String mode, Map<String, String> properties) {
    this.properties = properties;
    this.mode = mode;
  }

  void run(Path script, Map<String, String> parameters) throws IOException {
    ForklessFiles.install();
    Path work = Workspace.directory();
    Path cleaned = Files.writeString(work.resolve("script.pig"), TextFiles.read(script));
    List<String> arguments = new ArrayList<>();
    settings(work, script).forEach((name, value) -> arguments.add("-D" + name + "=" + value));
    arguments.addAll(
        List.of("-x", mode, "-stop_on_failure", "-logfile", work.resolve("pig.log").toString()));
    // Quoted, so that Pig takes neither a $ for a parameter nor a backquote for a command.
    parameters.forEach(
        (name, value) ->
            arguments.addAll(
                List.of("-p", name + "='" + value.replaceAll("['$]", "\\\\$0") + "'")));
    arguments.addAll(List.of("-f", cleaned.toString()));

    OwnOutput output = new OwnOutput();
    System.setOut(new PrintStream(output, true, UTF_8));
    PigSteps steps = new PigSteps();
    PigStats stats;
    try (steps) {
      stats = PigRunner.run(arguments.toArray(String[]::new), steps);
    }
    steps.print();
    if (stats.getReturnCode() != 0) {
      throw new EngineFailure(
          script.toString(),
          new IOException(
              PigFailure.reason(stats, Workspace.readLog())
                  .replace(cleaned.toString(), script.toString())));
    }
    if (output.failure instanceof Terminal.ReaderGone
        && properties.containsKey("clickcomb.consumer")) {
      throw new Failure(
          "standard output was closed, so the run was not committed. Send the output to a file.");
    }
    if (output.failure != null) {
      throw output.failure;
    }
  }

  private Map<String, Object> settings(Path work, Path script) throws IOException {
    Map<String, Object> settings = new HashMap<>(properties);
    settings.put(
        "pig.additional.jars.uris",
        Installation.copyJar(Installation.jars().resolve("clickcomb-pig.jar"), work));
    settings.put("pig.import.search.path", script.toAbsolutePath().resolveSibling(""));
    settings.put("pig.datetime.default.tz", "UTC");
    settings.put("mapreduce.client.completion.pollinterval", 50);
    settings.put("tez.local.mode.without.network", true);
    settings.put("tez.dag.status.pollinterval-ms", 20);
    settings.put("tez.am.task.max.failed.attempts", 1);
    settings.put("tez.local.cache.root.folder", work);
    if (Run.profiled().isPresent()) {
      settings.put(TaskClock.SETTING, TaskClock.class.getName());
    }
    for (String name :
        List.of(
            "hadoop.tmp.dir",
            "pig.temp.dir",
            "tez.staging-dir",
            "mapreduce.jobtracker.staging.root.dir")) {
      settings.put(name, work.resolve(name));
    }
    return settings;
  }

  /**
   * Sends what the script's thread prints (DUMP, DESCRIBE) to standard output, and what Tez's
   * threads print to the log.
   */
  private static final class OwnOutput extends OutputStream {
    private final Thread owner = Thread.currentThread();
    private final OutputStream out = new Terminal.StandardOutput();

    /** Kept here, because the PrintStream that Pig writes to swallows exceptions. */
    private @Nullable IOException failure;

    @Override
    public void write(int b) {
      write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int from, int length) {
      try {
        (Thread.currentThread().equals(owner) ? out : System.err).write(bytes, from, length);
      } catch (IOException e) {
        failure = e;
      }
    }
  }
}
