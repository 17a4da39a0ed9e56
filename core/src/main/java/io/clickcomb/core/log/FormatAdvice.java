package io.clickcomb.core.log;

import static java.util.stream.Collectors.toList;

import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a user should be told of how a format reads the lines that a guess has seen. */
public final class FormatAdvice {
  private final FormatGuess guess;
  private final List<LogLine> lines;
  private final ZoneId zone;

  FormatAdvice(FormatGuess guess, List<LogLine> lines, ZoneId zone) {
    this.guess = guess;
    this.lines = lines;
    this.zone = zone;
  }

  /** A preset that reads as many lines as combined does, and more of their fields. */
  public Optional<String> presetWithMoreFields(FoundFormat found) {
    if (found.preset != Preset.COMBINED) {
      return Optional.empty();
    }
    int linesRead = guess.linesReadBy(found.preset, found.envelope);
    return Stream.of(Preset.values())
        .filter(preset -> preset.has(Preset.Trait.WITHIN_COMBINED) && preset != Preset.COMMON)
        .filter(preset -> guess.linesReadBy(preset, found.envelope) == linesRead)
        .map(Preset::presetName)
        .findFirst();
  }

  /** What the format has to assume or to leave out in these lines, in words for the user. */
  public Optional<String> warning(LogFormat format) {
    return resolve(format).map(LogFormat::newFormatParser).map(this::warningOf);
  }

  private @Nullable String warningOf(FormatParser parser) {
    lines.forEach(parser::parse);
    return parser.warning();
  }

  /** Whether the format reads any of the lines. */
  public boolean anyFits(LogFormat format) {
    return lines.stream().anyMatch(format.newParser()::parse);
  }

  /** Whether these lines have times that carry no zone, and that the format does not fix. */
  public boolean needsZone(LogFormat format) {
    return resolve(format)
        .filter(known -> !times(known.in(ZoneOffset.UTC)).equals(times(known.in(ZoneOffset.MAX))))
        .isPresent();
  }

  private List<Long> times(LogFormat format) {
    FormatParser parser = format.newFormatParser();
    return lines.stream().filter(parser::parse).map(line -> parser.epochMillis()).collect(toList());
  }

  private Optional<LogFormat> resolve(LogFormat format) {
    try {
      return format.isAuto() ? guess.best().map(found -> found.in(zone)) : Optional.of(format);
    } catch (IllegalArgumentException ambiguous) {
      return Optional.empty();
    }
  }

  /** Whether the format takes a line, and finds no request in it. */
  public boolean givesRowsWithoutRequest(LogFormat format) {
    FormatParser parser = format.newFormatParser();
    return lines.stream().anyMatch(line -> parser.parse(line) && !parser.hasRequest());
  }
}
