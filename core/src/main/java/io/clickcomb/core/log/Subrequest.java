package io.clickcomb.core.log;

import io.clickcomb.core.text.ByteRange;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Marks a request that Cloudflare has made itself, to answer a visitor's. It is null in other
 * formats.
 */
final class Subrequest extends LogColumn {
  static final String NAME = "logged_subrequest";

  private static final ByteRange TRUE = ByteRange.of("true");

  /** A job may have chosen any of the fields that tell. */
  private static final Map<String, String> SIGNS =
      Pairs.read(
          "worker_subrequest=true parent_request_id=.*[^0].*"
              + " request_source=edgeWorker.*|earlyHintsCache|imageResizing");

  private final IdentityHashMap<LogColumn, Pattern> signs = new IdentityHashMap<>();

  Subrequest(FormatParser parser, Fields fields) {
    super(NAME, ColumnType.TEXT);
    if (fields.preset == Preset.CLOUDFLARE) {
      SIGNS.forEach((name, sign) -> signs.put(parser.column(name), Pattern.compile(sign)));
    }
    text.set(TRUE);
  }

  @Override
  public boolean isStandard() {
    return false;
  }

  @Override
  public boolean load() {
    return !signs.isEmpty()
        && signs.entrySet().stream()
            .anyMatch(
                sign ->
                    sign.getKey().load()
                        && sign.getValue().matcher(sign.getKey().text.toString()).matches());
  }
}
