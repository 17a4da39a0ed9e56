package io.clickcomb.cli.logs;

import io.clickcomb.cli.terminal.Terminal;
import io.clickcomb.core.log.FormatGuess;
import io.clickcomb.core.log.LogFormat;
import io.clickcomb.core.log.LogLine;
import java.util.ArrayList;
import java.util.List;

/** What a log's lines leave open, so that a value may be wrong although it looks right. */
public final class FormatNotes {
  private FormatNotes() {}

  static List<String> of(String name, FormatGuess guess, FormatOptions options) {
    LogFormat format = options.settings().format();
    List<String> notes = new ArrayList<>();
    if (options.timezone == null && guess.advice().needsZone(format)) {
      notes.add(
          "the times in "
              + name
              + " carry no zone, and are read as UTC. If they are the server's local time, as HAProxy's are,"
              + " name its zone, as in --timezone Europe/Paris. --timezone UTC ends this note.");
    }
    guess.advice().warning(format).ifPresent(warning -> notes.add("in " + name + ", " + warning));
    return notes;
  }

  /** The lines may come from files of several formats. */
  public static void tell(String name, List<LogLine> lines, FormatOptions options) {
    FormatGuess guess = options.settings().format().newGuess();
    lines.forEach(guess::add);
    of(name, guess, options).forEach(Terminal::say);
  }
}
