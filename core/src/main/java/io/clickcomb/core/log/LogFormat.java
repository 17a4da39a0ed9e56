package io.clickcomb.core.log;

import static java.util.Objects.requireNonNull;

import io.clickcomb.core.text.Messages;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A checked description of a log's lines. It can be shared; each thread makes its own parser. */
public final class LogFormat {
  public static final String DEFAULT = "combined";

  /** The format that finds each file's preset and envelope. */
  public static final String AUTO = "auto";

  /** In characters. */
  public static final int LONGEST = 16_384;

  private static final String HEADER = "#Fields:";
  private static final Pattern COMMENT_LINES = Pattern.compile("(?im)^[ \t]*#(?!Fields:).*$");

  private static final String JSON_TABLE = "json:";

  /** Null for auto. */
  private final @Nullable Function<Fields, LineReader> reader;

  private final ZoneId zone;
  private final boolean followsHeaders;
  private final Envelope envelope;

  private LogFormat(
      @Nullable Function<Fields, LineReader> reader,
      ZoneId zone,
      boolean followsHeaders,
      Envelope envelope) {
    this.reader = reader;
    this.zone = zone;
    this.followsHeaders = followsHeaders;
    this.envelope = envelope;
  }

  public static LogFormat of(String format) {
    return of(format, ZoneOffset.UTC);
  }

  /**
   * From a preset's name, or a format as it stands in a server's configuration. The zone is for
   * times that carry none.
   */
  public static LogFormat of(String format, ZoneId zone) {
    if (format.length() > LONGEST) {
      throw new IllegalArgumentException(
          "the format has " + format.length() + " characters. The limit is " + LONGEST + ".");
    }
    String text = COMMENT_LINES.matcher(format.replace("\uFEFF", "")).replaceAll("").trim();
    Preset preset = Preset.named(text);
    if (preset != null) {
      return of(preset, zone);
    }
    if (text.equalsIgnoreCase(AUTO)) {
      return new LogFormat(null, zone, false, Envelope.AUTO);
    }
    if (startsWith(text, HEADER)) {
      return new LogFormat(
          fields -> new W3cReader(fields, text.substring(HEADER.length()), 0),
          zone,
          true,
          Envelope.AUTO);
    }
    LogFormat custom = new LogFormat(customReader(text), zone, false, Envelope.AUTO);
    try {
      custom.newParser();
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException("format " + Messages.quote(text) + " " + e.getMessage());
    }
    return custom;
  }

  static LogFormat of(Preset preset, ZoneId zone) {
    return new LogFormat(
        preset::reader, zone, preset.has(Preset.Trait.FOLLOWS_HEADERS), Envelope.AUTO);
  }

  private static Function<Fields, LineReader> customReader(String text) {
    boolean hasVariables = text.contains("%") || text.replace("$.", "").contains("$");
    if (startsWith(text, JSON_TABLE) && !hasVariables) {
      return fields -> JsonTable.read(fields, text.substring(JSON_TABLE.length()));
    }
    String[] nameAndEntries = text.split("\\s*:", 2);
    Preset changed = nameAndEntries.length < 2 ? null : Preset.named(nameAndEntries[0]);
    if (changed != null && changed.hasTable()) {
      return fields -> changed.readerWith(nameAndEntries[1], fields);
    }
    if (!hasVariables && !ConfigLine.namesItsServer(text)) {
      throw new IllegalArgumentException(
          "unknown format "
              + Messages.quote(text)
              + ". Give the format line of the server's configuration, json: with a table of paths, auto, or one of "
              + Messages.list(presets())
              + ".");
    }
    return fields -> LayoutCompiler.compile(ConfigLine.read(text), fields);
  }

  private static boolean startsWith(String text, String prefix) {
    return text.regionMatches(true, 0, prefix, 0, prefix.length());
  }

  public LogFormat inside(Envelope named) {
    return new LogFormat(reader, zone, followsHeaders, named);
  }

  /**
   * Whether a file's reader should give its first lines to {@link #newGuess}, and tell each line
   * the result.
   */
  public boolean isAuto() {
    return reader == null;
  }

  public FormatGuess newGuess() {
    return new FormatGuess(zone, envelope);
  }

  /** The presets' names. Where several read one line, the earlier is the better fit. */
  public static List<String> presets() {
    return Stream.of(Preset.values()).map(Preset::presetName).collect(Collectors.toList());
  }

  /** Whether a line's meaning depends on earlier lines, so that a file cannot be split. */
  public boolean followsHeaders() {
    return followsHeaders;
  }

  boolean opensEnvelopes() {
    return envelope != Envelope.NONE;
  }

  LogFormat in(ZoneId other) {
    return new LogFormat(reader, other, followsHeaders, envelope);
  }

  public LogParser newParser() {
    return isAuto() ? new AutoParser(zone, envelope) : newFormatParser();
  }

  FormatParser newFormatParser() {
    Fields fields = new Fields(zone);
    LineReader lines = requireNonNull(reader).apply(fields);
    return new FormatParser(
        fields,
        envelope == Envelope.NONE
            ? lines
            : new EnvelopeReader(lines, envelope, fields.startsWithHost));
  }
}
