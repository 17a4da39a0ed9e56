package io.clickcomb.core.log;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.clickcomb.core.text.Ascii;
import io.clickcomb.core.text.ByteRange;
import java.util.regex.Pattern;

/** Which kind of server has logged a line: its preset, as far as that tells. */
final class LoggedBy extends LogColumn {
  static final String NAME = "logged_by";

  // These two write combined lines with more fields, and as a rule without the headers.
  private static final Pattern AFTER_TRAEFIK =
      Pattern.compile("\\d+ (\"[^\"]*\"|-) (\"[^\"]*\"|-) \\d+ms");
  private static final Pattern AFTER_HAPROXY = Pattern.compile("\\d+ \\d{3} \"");

  private final FormatParser parser;
  private final Fields fields;
  private final ByteRange preset;

  LoggedBy(FormatParser parser, Fields fields) {
    super(NAME, ColumnType.TEXT);
    this.parser = parser;
    this.fields = fields;
    preset = ByteRange.of(fields.preset == null ? "other" : fields.preset.presetName());
  }

  @Override
  public boolean isStandard() {
    return false;
  }

  @Override
  public boolean load() {
    if (!parser.isGood()) {
      return false;
    }
    text.set(preset);
    Field extra = fields.extra;
    if (extra.present
        && fields.preset == Preset.COMBINED
        && Ascii.isDigit(fields.bytes[extra.from])) {
      String rest = new String(fields.bytes, extra.from, extra.to - extra.from, ISO_8859_1);
      if (AFTER_TRAEFIK.matcher(rest).lookingAt()) {
        text.set(ByteRange.of(Preset.TRAEFIK.presetName()));
      } else if (AFTER_HAPROXY.matcher(rest).lookingAt()) {
        text.set(ByteRange.of(Preset.HAPROXY.presetName()));
      }
    }
    return true;
  }
}
