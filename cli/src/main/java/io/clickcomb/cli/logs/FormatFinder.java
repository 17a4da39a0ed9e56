package io.clickcomb.cli.logs;

import io.clickcomb.cli.terminal.Failure;
import io.clickcomb.cli.terminal.Terminal;
import io.clickcomb.core.log.FormatGuess;
import io.clickcomb.core.log.FoundFormat;
import io.clickcomb.core.log.LogFormat;
import io.clickcomb.core.log.LogLine;
import io.clickcomb.core.log.LogSettings;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Looks at the first lines of the user's logs before any job, and says what format they have. */
public final class FormatFinder {
  private final FormatOptions options;
  private final LogFormat format;

  /** The files of each format found. */
  private final Map<String, List<String>> files = new LinkedHashMap<>();

  private final Set<String> notes = new LinkedHashSet<>();

  public FormatFinder(FormatOptions options) {
    this.options = options;
    format = options.settings().format();
  }

  public static void look(List<LogInputs.Input> inputs, FormatOptions options) throws IOException {
    FormatFinder finder = new FormatFinder(options);
    LogSettings settings = options.settings();
    boolean hasNoted = false;
    for (LogInputs.Input input : inputs) {
      if (finder.looksAtEveryFile() || !hasNoted) {
        hasNoted |= finder.add(input.name(), input.guess(settings));
      }
    }
    finder.report();
  }

  /**
   * For lines that come from no file of this machine. Returns false if later lines may tell more.
   */
  public static boolean look(String name, List<LogLine> lines, FormatOptions options) {
    FormatFinder finder = new FormatFinder(options);
    FormatGuess guess = finder.format.newGuess();
    lines.forEach(guess::add);
    if (finder.looksAtEveryFile() && best(name, guess).isEmpty()) {
      return false;
    }
    boolean fits = finder.add(name, guess);
    finder.report();
    return fits;
  }

  /** Only json takes other servers' lines without complaint. */
  private boolean looksAtEveryFile() {
    return format.isAuto() || options.formatText().strip().equalsIgnoreCase("json");
  }

  /** Returns whether the format reads any of the lines. */
  private boolean add(String name, FormatGuess guess) {
    if (format.isAuto()) {
      Optional<FoundFormat> found = best(name, guess);
      found.ifPresent(each -> add(name, each, guess));
      return found.isPresent();
    }
    if (looksAtEveryFile() && guess.advice().givesRowsWithoutRequest(format)) {
      best(name, guess)
          .ifPresentOrElse(
              found -> refuseUnlessJson(name, found),
              () ->
                  Terminal.say(
                      "--format json finds no address and no URL in the first lines of "
                          + name
                          + ". Name their keys, as in --format 'json:ip=client.ip, ts=at, url=uri'."));
    }
    boolean fits = guess.advice().anyFits(format);
    if (fits && notes.isEmpty()) {
      notes.addAll(FormatNotes.of(name, guess, options));
    }
    return fits;
  }

  private static void refuseUnlessJson(String name, FoundFormat found) {
    if (found.isWrapped() || !found.presetName().equals("json")) {
      throw new Failure(
          "--format json finds no address and no URL in the lines of "
              + name
              + ". They are "
              + found
              + ": "
              + (found.isWrapped()
                  ? "leave out --format, or give --format auto."
                  : "give --format " + found.presetName() + "."));
    }
  }

  private void add(String name, FoundFormat found, FormatGuess guess) {
    options.found.add(found.presetName());
    files.computeIfAbsent(found.toString(), unused -> new ArrayList<>()).add(name);
    // One file of a kind tells enough, and there may be thousands.
    if (files.get(found.toString()).size() == 1) {
      guess
          .advice()
          .presetWithMoreFields(found)
          .ifPresent(preset -> notes.add("--format " + preset + " would read more of its fields."));
      notes.addAll(FormatNotes.of(name, guess, options));
    }
  }

  private static Optional<FoundFormat> best(String name, FormatGuess guess) {
    try {
      return guess.best();
    } catch (IllegalArgumentException ambiguous) {
      throw new Failure("cannot tell the format of " + name + ": " + ambiguous.getMessage());
    }
  }

  /** The usual format needs no word, which also keeps cron quiet. */
  private void report() {
    if (files.size() == 1) {
      files.remove(LogFormat.DEFAULT);
    }
    files.forEach(
        (found, names) ->
            Terminal.say(
                "the format of "
                    + names.get(0)
                    + (names.size() > 1 ? " and " + (names.size() - 1) + " more" : "")
                    + " is "
                    + found
                    + "."));
    notes.forEach(Terminal::say);
  }
}
