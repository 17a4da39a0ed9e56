package io.clickcomb.cli;

import io.clickcomb.cli.hive.SqlText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "analyze",
    sortOptions = false,
    description = "Reports a site's visitors, sessions, session length and bounce rate.")
final class AnalyzeCommand implements Callable<Integer> {
  private static final int SAMPLE_LINES = 20_000;

  @Parameters(
      paramLabel = "FILE or DIR",
      description =
          "Access logs: plain, .gz or .bz2; - is standard input. With none, a generated sample.")
  List<Path> paths = new ArrayList<>();

  @Mixin FormatOptions format;
  @Mixin AnalysisOptions analysis;
  @Mixin WarehouseOptions warehouse;

  @Option(names = "--json", description = "Print the figures as one JSON object.")
  boolean json;

  @Override
  public Integer call() throws IOException {
    Map<String, String> parameters = analysis.parameters(format);
    Path logs = warehouse.links("analyze");
    // Files that hold any days make one partition of the table by day.
    List<LogInputs.Input> inputs =
        LogInputs.link(paths.isEmpty() ? List.of(sample()) : paths, logs.resolve("day=all"));
    new InputCheck(format).run(inputs);
    parameters.put("logs", SqlText.inLiteral(logs.toString()));
    Figures figures = new Analysis(warehouse.startHive(), parameters).run(analysis.keepDuplicates);
    Terminal.OUT.write(json ? figures.toJson() : TextReport.of(figures));
    if (figures.sessions() == 0) {
      Terminal.say(
          "no counted request has both a visitor and a time, so there are no sessions. Check --format and --visitor.");
    }
    return 0;
  }

  private static Path sample() throws IOException {
    Terminal.say(
        "no file was given, so this is a generated sample. For your own site: clickcomb analyze access.log");
    Path file = Workspace.directory().resolve("sample.log");
    SampleLog sample = new SampleLog(1, SAMPLE_LINES);
    Files.write(file, Stream.generate(sample::next).limit(SAMPLE_LINES).toList());
    return file;
  }
}
