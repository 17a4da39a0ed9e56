package io.clickcomb.core.log;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** Finds the preset that best reads some lines. */
public final class FormatGuess {
  private final Map<String, LogParser> parsers = new LinkedHashMap<>();
  private final Map<String, Integer> linesRead = new HashMap<>();

  public FormatGuess() {
    for (String preset : LogFormat.presets()) {
      parsers.put(preset, LogFormat.of(preset).newParser());
    }
  }

  public void add(LogLine line) {
    // Both presets follow a header, but only CloudFront parts its fields with tabs.
    boolean tabs = line.text().toString().contains("\t");
    parsers.forEach(
        (preset, parser) -> {
          if ((tabs || !preset.equals("cloudfront")) && parser.parse(line)) {
            linesRead.merge(preset, 1, Integer::sum);
          }
        });
  }

  /** Empty if none reads a single line. */
  public Optional<String> best() {
    return parsers.keySet().stream()
        .filter(linesRead::containsKey)
        .max(Comparator.comparing(linesRead::get));
  }
}
