package io.clickcomb.core.log;

import java.time.ZoneId;

/** A preset in an envelope, as {@code auto} finds them. */
public final class FoundFormat {
  private static final int ENVELOPES = Envelope.values().length;

  /** One more than the greatest {@link #index}. */
  static final int COUNT = Preset.values().length * ENVELOPES;

  final Preset preset;
  final Envelope envelope;
  final int index;

  @SuppressWarnings("EnumOrdinal") // The index is never stored.
  FoundFormat(Preset preset, Envelope envelope) {
    this.preset = preset;
    this.envelope = envelope;
    index = preset.ordinal() * ENVELOPES + envelope.ordinal();
  }

  public String presetName() {
    return preset.presetName();
  }

  public boolean isWrapped() {
    return envelope != Envelope.NONE;
  }

  public boolean followsHeaders() {
    return preset.has(Preset.Trait.FOLLOWS_HEADERS);
  }

  FormatParser newParser(ZoneId zone) {
    return in(zone).newFormatParser();
  }

  LogFormat in(ZoneId zone) {
    return LogFormat.of(preset, zone).inside(envelope);
  }

  /** Whether the parser, which is this format's, reads the line well enough for a guess. */
  boolean fits(FormatParser parser, LogLine line) {
    if (!isWrapped() && Unwrapper.hasPriority(line)) {
      return false;
    }
    if (preset.has(Preset.Trait.NEEDS_CLOUDFRONT_SIGNS) && !looksLikeCloudFront(line)) {
      return false;
    }
    return parser.parse(line)
        && !parser.startsWithDoubtfulHost()
        && (!preset.has(Preset.Trait.GENERAL)
            || parser.hasRequest()
            || (line.header() != null && !line.text().toString().startsWith("{")));
  }

  private static boolean looksLikeCloudFront(LogLine line) {
    String header = line.header();
    return header == null
        ? line.text().toString().matches("(?s).*(\t|\\\\t|\\{).*")
        : header.contains("x-edge-");
  }

  @Override
  public String toString() {
    return presetName() + (isWrapped() ? " inside " + envelope.label() : "");
  }
}
