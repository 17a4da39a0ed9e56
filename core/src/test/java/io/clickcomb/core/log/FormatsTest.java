package io.clickcomb.core.log;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FormatsTest {
  private static final long TIME = 1715678142000L;
  private static final String COMMON =
      "192.0.2.1 - - [14/May/2024:09:15:42 +0000] \"GET /café HTTP/1.1\" 200 5";
  private static final String COMBINED = COMMON + " \"-\" \"Demo/1 (X)\"";

  @ParameterizedTest
  @ValueSource(
      strings = {
        " Combined\r\n",
        "%h %l %u %t \"%r\" %>s %b \"%{Referer}i\" \"%{User-Agent}i\"",
        "\"%h %l %u %t \\\"%r\\\" %>s %b \\\"%{Referer}i\\\" \\\"%{User-agent}i\\\"\" combined",
        "\uFEFF# ours\r\nLogFormat \"%h %l %u %t \\\"%r\\\" %>s %b \\\r\n\\\"%{Referer}i\\\" \\\"%{User-Agent}i\\\"\" combined\r\n",
        "CustomLog logs/a.log \"%h %l %u %t \\\"%r\\\" %>s %b \\\"%!200,304{Referer}i\\\" \\\"%{User-Agent}i\\\"\" env=!quiet",
        "log_format  main  '$remote_addr - $remote_user [$time_local] \"$request\" '\r\n  '$status $body_bytes_sent \"$http_referer\" ' # more\n '\"$http_user_agent\"';",
        "$remote_addr - $remote_user [$time_local] \"$request\" $status ${body_bytes_sent} \"$http_referer\" \"$http_user_agent\""
      })
  void readsAFormatAsItIsPasted(String format) {
    Rows.assertReads(
        format,
        COMBINED,
        "ip",
        "192.0.2.1",
        "epoch_ms",
        TIME,
        "path",
        "/café",
        "user_agent",
        "Demo/1 (X)",
        "extra",
        null);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "%h %Z | position 4: unknown directive \"%Z\"",
        "%h %{Referer | position 5",
        "%h %{%Q}t | \"%Q\"",
        "%h %i | needs a name",
        "$remote_adr $status | Write $remote_addr",
        "$remote_addr $ x | position 14",
        "%h%u | nothing parts this field",
        "combind | combined, common"
      })
  void refusesAWrongFormat(String format, String message) {
    assertThatThrownBy(() -> LogFormat.of(format)).hasMessageContaining(message);
  }

  @ParameterizedTest
  @ValueSource(strings = {"\uFEFF%s\r\n\r\n%s\r\n", "\n \n%s\n%s", "\0\0\0%s\n\uFEFF%s\n\n"})
  void aSavedFileGivesTheCleanRows(String form) {
    assertThat(Rows.of("combined", form.formatted(COMBINED, COMMON)))
        .isEqualTo(Rows.of("combined", COMBINED + "\n" + COMMON + "\n"));
  }

  @Test
  void otherWaysOfSavingAreNamed() {
    assertThat(
            Rows.of(LogFormat.of("combined"), COMBINED.getBytes(StandardCharsets.UTF_16))
                .get(0)
                .get("error")
                .asText())
        .contains("UTF-16");
    for (String line : List.of(COMMON, COMBINED)) {
      assertThat(Rows.of("combined", line + "\r" + line + "\r").get(0).get("error").asText())
          .contains("carriage return");
    }
  }

  @Test
  void twoLinesRunTogetherAreAnError() {
    for (int cut = 20; cut <= COMBINED.length(); cut++) {
      JsonNode row = Rows.of("combined", COMBINED.substring(0, cut) + COMBINED).get(0);
      assertThat(row.get("malformed").asBoolean() || !row.get("extra").isNull())
          .as(row.toString())
          .isTrue();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"30/Feb/2024:09:15:42", "14/Mai/2024:09:15:42", "14/May/2024:24:15:42"})
  void anImpossibleTimeIsAnError(String time) {
    assertThat(
            Rows.of("common", COMMON.replace("14/May/2024:09:15:42", time))
                .get(0)
                .get("error")
                .asText())
        .startsWith("ts");
  }

  @Test
  void aLineCutInItsLastQuotedFieldIsKept() {
    Rows.assertReads("combined", COMMON + " \"-\" \"Dem", "user_agent", "Dem");
  }

  @Test
  void aTimeWithoutZoneTakesTheGivenOne() {
    LogFormat format = LogFormat.of("%h %{%F %T}t", ZoneId.of("Europe/Paris"));
    Rows.assertHas(
        Rows.of(format, "a 2024-05-14 11:15:42".getBytes(UTF_8)).get(0), "epoch_ms", TIME);
  }

  @Test
  void jsonTakesColumnNamesAndNginxNames() {
    Rows.assertReads(
        "json",
        "{\"ts\": 1715678142, \"ip\": \"a\", \"url\": \"/\\u00e9?b\", \"status\": 200, \"Trace-Id\": [1]}",
        "epoch_ms",
        TIME,
        "ip",
        "a",
        "path",
        "/é",
        "status",
        200,
        "trace_id",
        "[1]");
    Rows.assertReads(
        "json",
        "{\"time_iso8601\": \"2024-05-14T11:15:42+02:00\", \"request\": \"GET /a HTTP/2.0\", \"request_time\": \"0.25\"}",
        "epoch_ms",
        TIME,
        "path",
        "/a",
        "duration_us",
        250_000);
    assertThat(
            Rows.of(
                "json", "{\"status\": \"OK\"}\n{\"ip\": \"a\n[1]\n{\"ip\":" + "[".repeat(100_000)))
        .hasSize(4)
        .allMatch(row -> row.get("malformed").asBoolean());
  }

  @Test
  void vendorsBendTheirRules() {
    Rows.assertReads(
        "s3",
        "owner b [14/May/2024:09:15:42 +0000] 192.0.2.1 arn:aws:sts::1:assumed-role/a/Night Shift R1 REST.GET.OBJECT k"
            + " \"GET /k HTTP/1.1\" 200 - 7 7 3 2 \"-\" \"Slate 8\" screen\" - h= SigV4 C AuthHeader b.example.com TLSv1.3 - -",
        "remote_user",
        "arn:aws:sts::1:assumed-role/a/Night Shift",
        "user_agent",
        "Slate 8\" screen",
        "host",
        "b.example.com");
    Rows.assertReads(
        "elb",
        "2024-05-14T09:15:42.0Z lb 2001:db8::7:443 192.0.2.2:80 0.1 0.2 0.3 200 200 0 9 \"GET http://a:80/ HTTP/1.1\" \"x\" - -",
        "ip",
        "2001:db8::7",
        "duration_us",
        600_000,
        "host",
        "a",
        "port",
        80);
  }

  @Property(seed = "1")
  void anyQuotedTextComesBack(
      @ForAll("awkward") String agent, @ForAll("awkward") String referrer, @ForAll boolean nginx) {
    Rows.assertReads(
        "combined",
        COMMON + " \"" + escape(referrer, nginx) + "\" \"" + escape(agent, nginx) + "\"",
        "referrer",
        referrer,
        "user_agent",
        agent,
        "extra",
        null);
  }

  @Provide
  Arbitrary<String> awkward() {
    return Arbitraries.strings().withChars("\"\\ x2[]é\t\n€").ofMaxLength(12);
  }

  private static String escape(String text, boolean nginx) {
    StringBuilder escaped = new StringBuilder();
    for (byte b : text.getBytes(UTF_8)) {
      boolean special = b == '"' || b == '\\';
      escaped.append(
          b < ' ' || (special && nginx)
              ? "\\x%02X".formatted(b)
              : (special ? "\\" : "") + (char) b);
    }
    return escaped.toString();
  }

  @Test
  void anEndlessLineIsAnErrorInBoundedMemory() throws IOException {
    InputStream gigabyte =
        new InputStream() {
          long left = 1L << 30;

          @Override
          public int read() {
            return left-- > 0 ? 'x' : -1;
          }

          @Override
          public int read(byte[] bytes, int from, int length) {
            assertThat(bytes.length).isLessThan(2 * LogLine.DEFAULT_LIMIT);
            Arrays.fill(bytes, from, from + length, (byte) 'x');
            left -= length;
            return left > 0 ? length : -1;
          }
        };
    LineScanner lines = new LineScanner(gigabyte, 0, LogLine.DEFAULT_LIMIT);
    LogLine line = new LogLine();
    LogParser parser = LogFormat.of("combined").newParser();
    assertThat(lines.next(line) && !parser.parse(line)).isTrue();
    assertThat(parser.error()).contains("max.line");
    assertThat(lines.next(line)).isFalse();
  }

  @ParameterizedTest
  @ValueSource(strings = {"3413", "0.003 0.002", "- 12ms", "\"0.003\"", ""})
  void numbersBeforeTheReferrerHideNoHeader(String numbers) {
    String line = COMMON + " " + numbers + " \"https://a.example/\" \"Demo/1 (X)\"";
    Rows.assertReads(
        "combined",
        line,
        "referrer",
        "https://a.example/",
        "user_agent",
        "Demo/1 (X)",
        "duration_us",
        null,
        "extra",
        numbers.isEmpty() ? null : numbers);
    Rows.assertReads(
        "auto", line + " \"192.0.2.9\"", "user_agent", "Demo/1 (X)", "extra", "\"192.0.2.9\"");
  }

  @Test
  void onlyAHostIsReadAsOne() {
    String time = "2024-05-14T09:15:42Z ";
    Rows.assertReads("%v %h %l %u %t", time + "a.example " + COMMON, "host", "a.example");
    for (String first : List.of(time, "192.0.2.7, ")) {
      assertThat(Rows.of("vhost_combined", first + COMMON).get(0).get("malformed").asBoolean())
          .isTrue();
    }
    Rows.assertReads("haproxy:%ci %HU", "a ../etc/passwd", "host", null, "path", "../etc/passwd");
  }

  @Test
  void otherFieldsAfterTheSizeAreNoHeaders() {
    Rows.assertReads("combined", COMMON + " 17 \"TLSv1.3\" \"AES128\"", "user_agent", null);
    Rows.assertReads(
        "combined", COMMON + " \"1\" \"Demo/1\" \"192.0.2.7\"", "user_agent", "Demo/1");
    Rows.assertReads("combined", COMMON + " 17 \"a\"", "referrer", null, "extra", "17 \"a\"");
    Rows.assertReads("combined", COMMON + " \"192.0.2.7\" \"Demo\" \"-\"", "user_agent", "Demo");
  }

  @ParameterizedTest
  @CsvSource({"' ann ', ann", "' ann', ann", "'ann ', ann", "' ann b ', ann b", "' - ',", "' -',"})
  void olderJettysSpacesAreNoPartOfTheUser(String logged, String user) {
    Rows.assertReads(
        "combined", COMBINED.replace("- - ", "- " + logged + " "), "remote_user", user);
  }

  @ParameterizedTest
  @CsvSource({
    "%HP%HQ, https://a.example/b?c, /b, c",
    "%HP, https://a.example:443, /,",
    "%[var(txn.base)], a.example/b, /b,",
    "%[baseq], a.example:8443/b?c, /b, c",
    "%HU, a.example/, /,"
  })
  void haproxyMayLogTheHostBeforeThePath(
      String directive, String logged, String path, String query) {
    Rows.assertReads(
        "haproxy:%ci " + directive + " %ST",
        "a " + logged + " 200",
        "host",
        "a.example",
        "path",
        path,
        "query",
        query);
  }
}
