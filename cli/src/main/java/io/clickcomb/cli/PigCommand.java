package io.clickcomb.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "pig",
    sortOptions = false,
    description = "Runs a Pig script with the pack registered. It stops at the first failure.")
final class PigCommand implements Callable<Integer> {
  enum Mode {
    LOCAL,
    TEZ_LOCAL
  }

  @Parameters(paramLabel = "FILE", description = "The script.")
  Path script = Path.of("");

  @Option(
      names = {"-p", "--param"},
      paramLabel = "NAME=VALUE",
      description = "Set a parameter.")
  Map<String, String> parameters = new LinkedHashMap<>();

  @Option(
      names = {"-x", "--mode"},
      paramLabel = "local|tez_local",
      description = "Default: local.")
  Mode mode = Mode.LOCAL;

  @Override
  public Integer call() throws IOException {
    new EmbeddedPig(mode.name().toLowerCase(Locale.ROOT)).run(script, parameters);
    return 0;
  }
}
