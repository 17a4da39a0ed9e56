package io.clickcomb.core.log;

import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the preset and the envelope that best read a file's first lines. */
public final class FormatGuess {
  /** A container's log may start with many messages. */
  public static final int MOST_LINES = 1000;

  private static final int USUAL_LINES = 100;
  private static final int MOST_BYTES = 1 << 20;

  /** What one candidate makes of the lines. */
  private final class Trial {
    final FoundFormat format;
    final FormatParser parser;
    int linesRead;
    boolean hasUrls;

    Trial(Preset preset, Envelope envelope) {
      format = new FoundFormat(preset, envelope);
      parser = format.newParser(zone);
      for (LogLine line : lines) {
        boolean fits = format.fits(parser, line);
        linesRead += fits ? 1 : 0;
        hasUrls |= fits && parser.hasUrl();
      }
    }

    /** A server's JSON message about its start may have an address too. */
    boolean mayBeOnlyMessages(Trial best) {
      return format.preset == Preset.JSON
          && !hasUrls
          && (linesRead <= Math.max(1, lines.size() / 2)
              || (best.linesRead > 0
                  && best.format.preset != Preset.JSON
                  && linesRead < lines.size()));
    }

    List<@Nullable Object> values() {
      List<@Nullable Object> values = new ArrayList<>();
      for (LogLine line : lines) {
        parser.parse(line);
        StandardColumn.names(StandardColumn.IP, StandardColumn.DURATION_US)
            .forEach(name -> values.add(parser.column(name).value()));
      }
      return values;
    }
  }

  private final ZoneId zone;
  private final Envelope named;
  private final List<LogLine> lines = new ArrayList<>();
  private int bytes;

  FormatGuess(ZoneId zone, Envelope named) {
    this.zone = zone;
    this.named = named;
  }

  /** Returns whether it wants another. */
  public boolean add(LogLine line) {
    lines.add(line.copy());
    bytes += line.text().length();
    return lines.size() < MOST_LINES
        && bytes < MOST_BYTES
        && (lines.size() != USUAL_LINES || !hasAnswer());
  }

  private boolean hasAnswer() {
    LogParser parser = new AutoParser(zone, named);
    LogColumn status = parser.column("status");
    return lines.stream().anyMatch(line -> parser.parse(line) && status.load());
  }

  /**
   * Empty if nothing reads a single line. Combined wins any tie.
   *
   * @throws IllegalArgumentException if two other presets fit equally, and give different rows
   */
  public Optional<FoundFormat> best() {
    Trial best = new Trial(Preset.COMBINED, named == Envelope.AUTO ? Envelope.NONE : named);
    Trial rival = null;
    if (best.linesRead == lines.size()) {
      return lines.isEmpty() ? Optional.empty() : Optional.of(best.format);
    }
    Set<Envelope> envelopes = envelopes();
    for (Preset preset : Preset.values()) {
      // Common would take a damaged combined line for a good one.
      if (preset == Preset.COMMON
          || (preset.has(Preset.Trait.WITHIN_COMBINED) && best.linesRead > 0)) {
        continue;
      }
      for (Envelope envelope : envelopes) {
        Trial trial = new Trial(preset, envelope);
        if (trial.mayBeOnlyMessages(best)) {
          continue;
        }
        if (trial.linesRead > best.linesRead
            || (trial.linesRead == best.linesRead && readsBetter(trial, best))) {
          best = trial;
          rival = null;
        } else if (trial.linesRead == best.linesRead && areRivals(best, trial)) {
          rival = trial;
        }
      }
    }
    if (rival != null) {
      throw new IllegalArgumentException(
          "its first lines fit both "
              + best.format
              + " and "
              + rival.format
              + ", which read them differently. Name the format, as in --format "
              + best.format.presetName()
              + ".");
    }
    return best.linesRead == 0 ? Optional.empty() : Optional.of(best.format);
  }

  /**
   * A loose first field may swallow an envelope, and one key in common does not make a vendor's
   * JSON.
   */
  private static boolean readsBetter(Trial later, Trial earlier) {
    if (later.linesRead == 0 || earlier.format.preset == Preset.COMBINED) {
      return false;
    }
    return later.format.preset == earlier.format.preset
        ? !earlier.format.isWrapped()
        : later.format.preset == Preset.JSON
            && Collections.frequency(later.values(), null)
                < Collections.frequency(earlier.values(), null);
  }

  private static boolean areRivals(Trial earlier, Trial later) {
    return earlier.format.preset != Preset.COMBINED
        && earlier.format.preset != later.format.preset
        && !later.format.preset.has(Preset.Trait.GENERAL)
        && !earlier.values().equals(later.values());
  }

  private Set<Envelope> envelopes() {
    if (named != Envelope.AUTO) {
      return EnumSet.of(named);
    }
    Set<Envelope> found = EnumSet.of(Envelope.NONE);
    Unwrapper unwrapper = new Unwrapper();
    lines.forEach(line -> found.add(unwrapper.openAny(line)));
    return found;
  }

  int linesReadBy(Preset preset, Envelope envelope) {
    return new Trial(preset, envelope).linesRead;
  }

  public FormatAdvice advice() {
    return new FormatAdvice(this, lines, zone);
  }
}
