package io.clickcomb.core.log;

import io.clickcomb.core.text.ByteRange;
import io.clickcomb.core.time.EpochNumbers;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Parses each line in the format that was found for its file, or failing that as combined. A line
 * that comes with no such finding, as from Flume, takes the first preset that fits it.
 */
final class AutoParser implements LogParser {
  /** The column that names the preset and the envelope of a good line. */
  static final String FORMAT_COLUMN = "log_format";

  private final ZoneId zone;
  private final Envelope named;
  private final FoundFormat combined;
  private final @Nullable FormatParser[] parsers = new FormatParser[FoundFormat.COUNT];
  private final Unwrapper unwrapper = new Unwrapper();
  private FoundFormat format;
  private FormatParser parser;
  private FoundFormat lastFit;

  AutoParser(ZoneId zone, Envelope named) {
    this.zone = zone;
    this.named = named;
    combined = new FoundFormat(Preset.COMBINED, named == Envelope.AUTO ? Envelope.NONE : named);
    format = lastFit = combined;
    parser = combined.newParser(zone);
    parsers[combined.index] = parser;
  }

  @Override
  public boolean parse(LogLine line) {
    FoundFormat ofFile = line.format();
    if (ofFile == null) {
      return (!Unwrapper.hasPriority(line) && use(combined).parse(line)) || search(line);
    }
    if (use(ofFile).parse(line) || (ofFile.index != combined.index && use(combined).parse(line))) {
      return true;
    }
    // A server may have logged its start as JSON, and its requests in another format.
    if (ofFile.preset == Preset.JSON && search(line)) {
      return true;
    }
    return use(ofFile).parse(line);
  }

  private boolean search(LogLine line) {
    Envelope around = named == Envelope.AUTO ? unwrapper.openAny(line) : named;
    // A format may start with a time of its own.
    if ((lastFit.envelope == around || around == Envelope.PREFIX)
        && !lastFit.preset.has(Preset.Trait.GENERAL)
        && !lastFit.preset.has(Preset.Trait.WITHIN_COMBINED)
        && lastFit.fits(use(lastFit), line)) {
      return true;
    }
    for (Envelope envelope : new LinkedHashSet<>(Arrays.asList(around, combined.envelope))) {
      for (Preset preset : Preset.values()) {
        FoundFormat candidate = new FoundFormat(preset, envelope);
        if (preset != Preset.COMMON && candidate.fits(use(candidate), line)) {
          lastFit = candidate;
          return true;
        }
      }
    }
    return use(new FoundFormat(Preset.COMBINED, around)).parse(line);
  }

  private FormatParser use(FoundFormat next) {
    if (next.index != format.index) {
      format = next;
      FormatParser known = parsers[next.index];
      parser = known == null ? next.newParser(zone) : known;
      parsers[next.index] = parser;
    }
    return parser;
  }

  @Override
  public long readTime(LogLine line) {
    long millis = use(combined).readTime(line);
    return millis == EpochNumbers.NONE && parse(line) ? parser.readTime(line) : millis;
  }

  @Override
  public @Nullable String error() {
    return parser.error();
  }

  @Override
  public List<String> columnNames() {
    return parser.columnNames();
  }

  /** Any name may be a field of some file's format, and is null in the others. */
  @Override
  public LogColumn column(String name) {
    String key = name.toLowerCase(Locale.ROOT);
    return key.equals(FORMAT_COLUMN)
        ? new FormatName()
        : new Column(key, StandardColumn.named(key));
  }

  private final class Column extends LogColumn {
    private final boolean standard;
    private final @Nullable LogColumn[] byFormat = new LogColumn[FoundFormat.COUNT];
    private int currentIndex = -1;
    private @Nullable LogColumn current;

    Column(String name, @Nullable StandardColumn standard) {
      super(name, standard == null ? ColumnType.TEXT : standard.type);
      this.standard = standard != null;
    }

    @Override
    public boolean isStandard() {
      return standard;
    }

    @Override
    public boolean load() {
      if (currentIndex != format.index) {
        currentIndex = format.index;
        current = byFormat[currentIndex] == null ? parser.find(name()) : byFormat[currentIndex];
        byFormat[currentIndex] = current;
      }
      LogColumn column = current;
      if (column == null || !column.load()) {
        return false;
      }
      text.set(column.text);
      number = column.number;
      return true;
    }
  }

  private final class FormatName extends LogColumn {
    FormatName() {
      super(FORMAT_COLUMN, ColumnType.TEXT);
    }

    @Override
    public boolean isStandard() {
      return false;
    }

    @Override
    public boolean load() {
      text.set(ByteRange.of(format.toString()));
      return parser.isGood();
    }
  }
}
