package io.clickcomb.core.log;

import io.clickcomb.core.text.Ascii;
import io.clickcomb.core.text.ByteRange;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads CloudFront's standard logs, as text or as JSON, and real-time logs that have all fields.
 */
final class CloudFrontReader implements LineReader {
  private static final String AFTER_ADDRESSES =
      " time-to-first-byte sc-status sc-bytes cs-method cs-protocol cs-host cs-uri-stem cs-bytes"
          + " x-edge-location x-edge-request-id x-host-header time-taken cs-protocol-version"
          + " c-ip-version cs-user-agent cs-referer cs-cookie cs-uri-query"
          + " x-edge-response-result-type x-forwarded-for";

  private static final String LATER_JSON_KEYS =
      " timestamp timestamp(ms) c-country asn cache-behavior-path-pattern";

  /** What real-time logs call some fields. Their cs-host is the site. */
  private static final Map<String, String> REAL_TIME_KEYS =
      Pairs.read("cs(User-Agent)=cs-user-agent cs(Referer)=cs-referer x-host-header=cs-host");

  private static final int EPOCH_DIGITS = 10;

  private final Fields fields;
  private final LineReader standard;

  /** Made when first needed, so that their fields are no columns of a standard log. */
  private final Map<String, LineReader> others = new HashMap<>();

  private LineReader current;

  static LineReader textOrJson(Fields fields) {
    return new TextOrJson(fields, new CloudFrontReader(fields), CloudFrontReader::json);
  }

  private CloudFrontReader(Fields fields) {
    this.fields = fields;
    standard = new W3cReader(fields, W3cNames.CLOUDFRONT_FIELDS, W3cNames.CLOUDFRONT_LEAST);
    current = standard;
  }

  @Override
  public boolean read(LogLine line) {
    ByteRange text = line.text();
    if (line.header() != null
        || Ascii.skipDigits(text.bytes(), text.from(), text.to()) < text.from() + EPOCH_DIGITS) {
      return readWith(standard, line);
    }
    // Newer real-time logs have the server's address after the client's.
    return readWith(realTime("timestamp c-ip s-ip"), line)
        || readWith(realTime("timestamp c-ip"), line);
  }

  private LineReader realTime(String first) {
    return others.computeIfAbsent(
        first, unused -> new W3cReader(fields, first + AFTER_ADDRESSES, 0));
  }

  private static LineReader json(Fields fields) {
    JsonPathsReader reader = new JsonPathsReader(fields);
    for (String key : (W3cNames.CLOUDFRONT_FIELDS + LATER_JSON_KEYS).split(" ", -1)) {
      JsonPathsReader.Entry entry = reader.add(W3cNames.field(key));
      if (REAL_TIME_KEYS.containsKey(key)) {
        entry.addPath(REAL_TIME_KEYS.get(key), null, null);
      }
      entry.addPath(key, key.equals("time-taken") ? DurationUnit.S : null, null);
    }
    return reader;
  }

  @SuppressWarnings("ReferenceEquality")
  private boolean readWith(LineReader reader, LogLine line) {
    if (reader != current) {
      fields.clearValues();

      current = reader;
    }
    return reader.read(line);
  }

  @Override
  public String problem(LogLine line) {
    return current.problem(line);
  }

  @Override
  public @Nullable Variable variableFor(String name) {
    return standard.variableFor(name);
  }
}
