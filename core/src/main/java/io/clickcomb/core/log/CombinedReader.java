package io.clickcomb.core.log;

import static java.util.Objects.requireNonNull;

import io.clickcomb.core.text.Ascii;
import io.clickcomb.core.text.ByteSearch;

/** Combined and common lines, also where numbers stand between the size and the referrer. */
final class CombinedReader implements LineReader {
  static final String COMMON =
      "$remote_host $remote_ident $remote_user [$time_local] \"$request\" $status $body_bytes_sent";
  private static final String HEADERS = " \"$http_referer\" \"$http_user_agent\"";

  private final Fields fields;
  private final LineReader plain;
  private final LineReader withNumbers;
  private final Field size;
  private final Field referrer;
  private final Field agent;
  private final ByteSearch search = new ByteSearch();

  /** {@code start} is the format of what stands before the address. */
  CombinedReader(String start, Fields fields) {
    this.fields = fields;
    Layout layout = layout(start + COMMON + HEADERS);
    layout.mayEndBefore("http_referer", false);
    plain = LayoutCompiler.compile(layout, fields);
    withNumbers = LayoutCompiler.compile(layout(start + COMMON + " $numbers" + HEADERS), fields);
    size = requireNonNull(fields.named("body_bytes_sent"));
    referrer = requireNonNull(fields.named("http_referer"));
    agent = requireNonNull(fields.named("http_user_agent"));
  }

  static LineReader withHost(Fields fields) {
    return new LayoutChoice(
        fields,
        new CombinedReader("$server_name:$server_port ", fields),
        new CombinedReader("$host ", fields));
  }

  static Layout layout(String format) {
    return NginxFormat.read(format, Layout.Escaping.BACKSLASH, CombinedReader::variable);
  }

  private static Variable variable(String name) {
    switch (name) {
      case "numbers":
        return Variable.of("", Syntax.NUMBERS);
      case "host":
        return Variable.of(name, Syntax.HOST, StandardColumn.HOST, 0);
      default:
        return Variables.named(name);
    }
  }

  @Override
  public boolean read(LogLine line) {
    if (!plain.read(line)) {
      return false;
    }
    if (!fields.extra.present || !mayHaveNumbers()) {
      return true;
    }
    if (!withNumbers.read(line) || !looksLikeHeaders()) {
      return plain.read(line);
    }
    // No line tells what they mean, so they stay text.
    if (!fields.extra.present) {
      fields.takeExtra(size.to, referrer.from - 1);
    }
    return true;
  }

  /** The headers are then among the extra fields, or a number has passed for the referrer. */
  private boolean mayHaveNumbers() {
    byte[] bytes = fields.bytes;
    if (!referrer.onLine) {
      return search.find(bytes, fields.extra.from, fields.extra.to, '"') >= 0;
    }
    int point = Ascii.skipDigits(bytes, referrer.from, referrer.to);
    return point > referrer.from
        && (point == referrer.to
            || (bytes[point] == '.'
                && Ascii.skipDigits(bytes, point + 1, referrer.to) == referrer.to));
  }

  /** Other quoted fields may follow the numbers too. A bot's referrer may be any text. */
  private boolean looksLikeHeaders() {
    byte[] bytes = fields.bytes;
    int schemeEnd = Ascii.skipLetters(bytes, referrer.from, referrer.to);
    return !referrer.present
        || referrer.from == referrer.to
        || Ascii.startsWith(bytes, schemeEnd, referrer.to, RequestParts.AFTER_SCHEME)
        || search.find(bytes, agent.from, agent.to, '/') >= 0;
  }

  @Override
  public boolean readTime(LogLine line) {
    return plain.readTime(line);
  }

  @Override
  public String problem(LogLine line) {
    return plain.problem(line);
  }

  @Override
  public int failedAt() {
    return plain.failedAt();
  }
}
