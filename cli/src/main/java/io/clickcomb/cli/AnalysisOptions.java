package io.clickcomb.cli;

import io.clickcomb.cli.hive.SqlText;
import io.clickcomb.core.option.Durations;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The flags of {@code analyze} that become parameters of its scripts. */
final class AnalysisOptions {
  @Spec(Spec.Target.MIXEE)
  CommandSpec command;

  @Option(
      names = "--gap",
      paramLabel = "DURATION",
      description = "The longest pause within a session. Default: 30m.")
  String gap = "30m";

  @Option(names = "--keep-duplicates", description = "Count identical lines as separate requests.")
  boolean keepDuplicates;

  Map<String, String> parameters(FormatOptions format) {
    format.settings();
    Map<String, String> parameters = new HashMap<>();
    parameters.put("format", SqlText.inLiteral(format.formatText()));
    parameters.put("timezone", SqlText.inLiteral(format.timezone));
    parameters.put(
        "session_options", "gap=" + checked("--gap", () -> Durations.parse(gap)).toMillis() + "ms");
    return parameters;
  }

  private <T> T checked(String flag, Supplier<T> check) {
    try {
      return check.get();
    } catch (IllegalArgumentException e) {
      throw new ParameterException(command.commandLine(), flag + ": " + e.getMessage());
    }
  }
}
