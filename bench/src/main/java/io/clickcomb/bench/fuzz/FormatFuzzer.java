package io.clickcomb.bench.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.code_intelligence.jazzer.api.FuzzedDataProvider;
import io.clickcomb.core.log.LogFormat;
import java.io.IOException;
import java.util.List;

/** A format is refused with a message, or reads any line without throwing. */
public final class FormatFuzzer {
  private static final List<String> PIECES =
      List.of(
          "%h",
          "%t",
          "%r",
          "%>s",
          "%b",
          "%U",
          "%q",
          "%D",
          "%{%F %T}t",
          "%{%j %y %Z}t",
          "%{sec}t",
          "%{A}i",
          "$msec",
          "$uri",
          "$is_args$args",
          "$host",
          "$request_time",
          "$upstream_addr",
          "$time_iso8601",
          " ",
          "\"",
          "'",
          "LogFormat ",
          "log_format a ",
          "escape=json ",
          "#Fields: ",
          "json:",
          "caddy:",
          "%HP",
          "ip=a.b|c&d, duration_us=e:ms,",
          "tomcat:",
          "jetty:",
          "haproxy:",
          "envoy:",
          "<Valve pattern=\"",
          "log-format ",
          "%{yyyy-MM-dd'T'HH}t",
          "%{client}a",
          "%ci:%cp",
          "%{+Q}r",
          "%[src]",
          "[%tr]",
          "%START_TIME%",
          "%REQ(A?B):5%");

  private FormatFuzzer() {}

  public static void fuzzerTestOneInput(FuzzedDataProvider data) throws IOException {
    StringBuilder text = new StringBuilder();
    for (int pieces = data.consumeInt(0, 12); pieces > 0; pieces--) {
      text.append(
          data.consumeBoolean()
              ? data.pickValue(PIECES)
              : data.consumeString(data.consumeInt(0, 4000)));
    }
    LogFormat format;
    try {
      format = LogFormat.of(text.toString());
    } catch (IllegalArgumentException refused) {
      return;
    }
    LineFuzzer.readAll(format.newParser(), data.consumeRemainingAsBytes());
    LineFuzzer.readAll(format.newParser(), LineFuzzer.COMBINED.getBytes(UTF_8));
  }
}
