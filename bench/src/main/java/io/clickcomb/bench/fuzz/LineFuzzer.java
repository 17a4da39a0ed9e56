package io.clickcomb.bench.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.code_intelligence.jazzer.api.FuzzedDataProvider;
import io.clickcomb.core.log.LineScanner;
import io.clickcomb.core.log.LogFormat;
import io.clickcomb.core.log.LogLine;
import io.clickcomb.core.log.LogParser;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;

/** No line may make a preset throw. The input is spliced into a good line, to reach deep. */
public final class LineFuzzer {
  static final String COMBINED =
      "192.0.2.1 - a [14/May/2024:09:15:42 +0000] \"GET http://a:1/b?c HTTP/1.1\" 200 5 \"-\" \"x\"";
  private static final String BALANCER =
      "2024-05-14T09:15:42.1Z lb 192.0.2.1:1 - 0.1 -1 0 200 - 0 9 \"GET http://a:80/ HTTP/1.1\" \"x\" - -";
  private static final List<String> SEEDS =
      List.of(
          COMBINED,
          "a:80 " + COMBINED,
          BALANCER,
          "h2 " + BALANCER + " arn \"r\" \"d\" \"-\" 0",
          "",
          "o b [14/May/2024:09:15:42 +0000] - u r REST.GET.X k \"GET /k HTTP/1.1\" 200 - 7 7 3 2 \"-\" \"x\" - h",
          "#Fields: date time c-ip cs-uri-stem cs-uri-query time-taken cs(Referer)\n2024-05-14 09:15:42 a /b c 1 \"d e\"",
          "{\"ts\":\"1715678142.5\",\"request\":\"GET /\",\"host\":\"[::1]:80\",\"status\":200,\"x\":[1]}");

  private LineFuzzer() {}

  public static void fuzzerTestOneInput(FuzzedDataProvider data) throws IOException {
    LogFormat format = LogFormat.of(data.pickValue(LogFormat.presets()));
    byte[] seed = data.pickValue(SEEDS).getBytes(UTF_8);
    int from = data.consumeInt(0, seed.length);
    int to = data.consumeInt(from, seed.length);
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    text.write(seed, 0, from);
    text.write(data.consumeRemainingAsBytes());
    text.write(seed, to, seed.length - to);
    readAll(format, text.toByteArray());
  }

  static void readAll(LogFormat format, byte[] text) throws IOException {
    LogParser parser = format.newParser();
    LineScanner lines = new LineScanner(new ByteArrayInputStream(text), 0, LogLine.DEFAULT_LIMIT);
    LogLine line = new LogLine();
    for (int count = 0; count < 20 && lines.next(line); count++) {
      // An array of just the line's size shows any read past its end.
      byte[] exact = line.text().copy();
      parser.parse(line.set(exact, 0, exact.length));
      parser.columnNames().forEach(name -> parser.column(name).load());
    }
  }
}
