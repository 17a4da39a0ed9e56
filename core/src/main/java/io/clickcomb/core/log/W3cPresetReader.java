package io.clickcomb.core.log;

import static java.util.Objects.requireNonNull;

import io.clickcomb.core.text.Ascii;
import org.jspecify.annotations.Nullable;

/**
 * Reads any W3C log. A line that has no header must have IIS's usual fields, each in its place,
 * since most of them would take any text.
 */
final class W3cPresetReader implements LineReader {
  /** An event's id is longer. */
  private static final int LONGEST_NUMBER = 19;

  private final Fields fields;
  private final LineReader w3c;
  private final Field method;
  private final Field port;
  private final Field address;
  private final Field status;
  private boolean shifted;

  W3cPresetReader(Fields fields) {
    this.fields = fields;
    w3c = new W3cReader(fields, W3cNames.IIS_FIELDS, 0);
    method = requireNonNull(fields.named("request_method"));
    port = requireNonNull(fields.named("server_port"));
    address = requireNonNull(fields.named("remote_addr"));
    status = requireNonNull(fields.named("status"));
  }

  @Override
  public boolean read(LogLine line) {
    boolean fits = w3c.read(line);
    shifted = fits && line.header() == null && (!hasUsualValues() || hasNumberLeftOver());
    return fits && !shifted;
  }

  private boolean hasUsualValues() {
    return (!method.present
            || method.from == method.to
            || Ascii.isLetter(fields.bytes[method.from]))
        && port.present
        && address.present
        && status.present;
  }

  /** The usual fields end in numbers, so one more field before them leaves a number over. */
  private boolean hasNumberLeftOver() {
    Field extra = fields.extra;
    int end = extra.present ? Ascii.skipDigits(fields.bytes, extra.from, extra.to) : extra.from;
    return end > extra.from
        && end - extra.from <= LONGEST_NUMBER
        && (end == extra.to || Ascii.isBlank(fields.bytes[end]));
  }

  @Override
  public String problem(LogLine line) {
    return shifted
        ? "no #Fields header came before this line, and it has other fields than IIS's usual ones. Give the header as the format"
        : w3c.problem(line);
  }

  @Override
  public @Nullable Variable variableFor(String name) {
    return w3c.variableFor(name);
  }
}
