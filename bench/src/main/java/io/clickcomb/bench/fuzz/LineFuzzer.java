package io.clickcomb.bench.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.code_intelligence.jazzer.api.FuzzedDataProvider;
import io.clickcomb.core.log.LogFormat;
import io.clickcomb.core.log.LogLine;
import io.clickcomb.core.log.LogParser;
import io.clickcomb.core.log.LogSettings;
import io.clickcomb.core.log.WholeLines;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** No line may make a preset throw. The input is spliced into a good line, to reach deep. */
public final class LineFuzzer {
  static final String COMBINED =
      "192.0.2.1 - a [14/May/2024:09:15:42 +0000] \"GET http://a:1/b?c HTTP/1.1\" 200 5 \"-\" \"x\"";
  private static final Pattern ONLY = Pattern.compile(System.getenv().getOrDefault("FORMATS", ""));
  private static final List<String> SEEDS = seeds();
  private static final List<String> PREFIXES =
      List.of(
          "",
          "",
          "<6>May 14 09:15:42 a b[1]: ",
          "<6>1 - - - - - [a b=\"c\"] ",
          "2024-05-14T09:15:42Z stdout F ",
          "2024-05-14T09:15:42Z stdout P <6>\n2024-05-14T09:15:42Z stdout F ",
          "[pod/a/b] 2024-05-14T09:15:42Z ",
          "{\"stream\":\"a\",\"log\":\"");

  /**
   * Making a parser takes far longer than a line, and an earlier line must not harm a later one.
   */
  private static final Map<String, LogParser> PARSERS = new HashMap<>();

  private static final int INPUTS_OF_A_PARSER = 500;
  private static final LogSettings USUAL = new LogSettings(unused -> null, file -> file);
  private static final List<String> DECLARED =
      List.of("logged_agent", "logged_ip", "logged_by", "logged_subrequest");

  private static int inputs;

  private LineFuzzer() {}

  /** The tests keep a line of each preset. The fuzzer runs in bench/target. */
  private static List<String> seeds() {
    try (Stream<String> lines = Files.lines(Path.of("../../core/src/test/resources/presets.txt"))) {
      return Stream.concat(
              lines,
              Stream.of(
                  "auto ",
                  "combined a - b  [14/May/2024:09:15:42 +0000] \"GET / HTTP/1.1\" 200 5 \"0.1\" \"-\" \"-\" 1 \"-\" - 2ms",
                  "haproxy:%ci,%HP%HQ,%[base] a,https://b:1/c?d,e/f",
                  "jetty:%{A}i,%{H:mm,SSS}t,%U%q,%r,\"%u\" \"a,\\\"\",[\"9:15,000\"],/b\"?c,d\",GET \"/e,f\",\"g\"",
                  "w3c #Fields: x-edge-id cs-uri-stem cs(User-Agent) time-taken\n#Software: Tomcat\na /%2520 b%2520%C3 1",
                  "cloudfront 1715678142.2\ta\t0\t200\t5\tGET\thttps\ta\t/a?b\t9\tA\tb\tc\t0\tH\tI\tD\t-\t-\tb\tH\t-",
                  "w3c #Fields: date time c-ip cs-uri-stem cs-uri-query time-taken cs(Referer) timestamp\n2024-05-14 09:15 a /b c 1 \"d \"\"e\" 1",
                  "json {\"ts\":\"1715678142.5\",\"request\":\"GET /\",\"host\":\"[::1]:80\",\"status\":200,\"x\":[1]}"))
          .flatMap(seed -> Stream.of(seed, seed.replaceFirst("\\S+", LogFormat.AUTO)))
          .filter(seed -> ONLY.matcher(seed).lookingAt())
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static void fuzzerTestOneInput(FuzzedDataProvider data) throws IOException {
    String[] presetAndLine = data.pickValue(SEEDS).split(" ", 2);
    if (++inputs % INPUTS_OF_A_PARSER == 0) {
      PARSERS.clear();
    }
    LogParser parser =
        PARSERS.computeIfAbsent(presetAndLine[0], format -> LogFormat.of(format).newParser());
    byte[] seed = (data.pickValue(PREFIXES) + presetAndLine[1]).getBytes(UTF_8);
    int from = data.consumeInt(0, seed.length);
    int to = data.consumeInt(from, seed.length);
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    text.write(seed, 0, from);
    text.write(data.consumeRemainingAsBytes());
    text.write(seed, to, seed.length - to);
    readAll(parser, text.toByteArray());
  }

  static void readAll(LogParser parser, byte[] text) throws IOException {
    WholeLines lines = new WholeLines(new ByteArrayInputStream(text), 0, USUAL);
    LogLine line = new LogLine();
    for (int count = 0; count < 20 && lines.next(line); count++) {
      // An array of just the line's size shows any read past its end.
      byte[] exact = line.text().copy();
      parser.parse(line.set(exact, 0, exact.length));
      parser.columnNames().forEach(name -> parser.column(name).load());
      DECLARED.forEach(name -> parser.column(name).load());
    }
  }
}
