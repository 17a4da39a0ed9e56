package io.clickcomb.core.log;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectWriter;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonTablesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
      s; 0.012345678; 12345
      s; 1.2e-05; 12
      s; "1m2.5s"; 62500000
      s; "350.5µs"; 350
      ms; 7; 7000
      ms; "2s"; 2000000
      ns; 12345678901234; 12345678901
      us; "-"; null
      """)
  void aDurationTakesItsUnit(String unit, String value, String micros) {
    assertThat(
            Rows.of(
                    "JSON: ip = a,\r\n duration_us=d:" + unit + ",\r\n",
                    "{\"a\":1,\"d\":" + value + "}")
                .get(0)
                .get("duration_us")
                .asText())
        .isEqualTo(micros);
  }

  @Test
  void pathsGoDownOrStandFlat() {
    Rows.assertReads(
        "json:ip=c.real|$.c.ip, ts=at, url=http.url, uid=cookies.uid, bytes=n",
        "{\"c\":{\"real\":\"\",\"IP\":[\"::1\",\"x\"]},\"at\":\"2024/05/14 09:15:42\",\"http.url\":\"/\\u00e9\\\\\",\"cookies\":[{\"uid\":7}],\"n\":null}",
        "ip",
        "::1",
        "epoch_ms",
        1715678142000L,
        "url",
        "/é\\",
        "uid",
        "7",
        "bytes",
        null);
  }

  @ParameterizedTest
  @CsvSource({
    "json:, COLUMN=PATH",
    "json:ip, COLUMN=PATH",
    "json:ip=, no path",
    "'json:ip=a,IP=b', twice",
    "json:status=a:ms, unit",
    "json:error=a, describes the line"
  })
  void aWrongTableIsRefused(String format, String message) {
    assertThatThrownBy(() -> LogFormat.of(format)).hasMessageContaining(message);
  }

  @Test
  void otherMessagesAndDamagedLinesAreErrors() {
    assertThat(
            Rows.of(
                "caddy",
                """
                {"ts":1,"msg":"serving"}
                {"ts":1,"request":{"uri":"/"},"status":502,"err_id":"a"}
                {"ts":1,"request":{"uri":"/"},"size":1,"status":"OK"}
                {"ts":1,"request":{"uri":"/"},"size":1
                {"request":{"uri":"/"},"size":1}{}
                {"a":"""
                    + "[".repeat(100_000)))
        .extracting(row -> row.get("error").asText())
        .zipSatisfy(
            List.of(
                "a request",
                "a request",
                "status in key",
                "end-of-input",
                "end of the line",
                "nesting"),
            (error, part) -> assertThat(error).contains(part));
  }

  @Test
  void azuresVersionsDifferInTheirUnit() {
    String line = "{\"properties\":{\"clientIP\":\"a\",\"httpStatus\":200,\"timeTaken\":2%s}}";
    Rows.assertReads("azure_appgw", line.formatted(""), "duration_us", 2000);
    Rows.assertReads("azure_appgw", line.formatted(".5"), "duration_us", 2_500_000);
    Rows.assertReads(
        "azure_appgw", line.formatted(",\"transactionId\":\"b\""), "duration_us", 2_000_000);
  }

  @Property(seed = "1")
  void readsWhatJacksonWrote(
      @ForAll("texts") String agent, @ForAll("texts") String noise, @ForAll boolean ascii)
      throws IOException {
    Map<String, Object> object =
        Map.of(
            "ip",
            "a",
            "h",
            Map.of(
                "ua",
                List.of("x" + agent, noise),
                noise + "k",
                List.of(Map.of("ua", noise), List.of())),
            "ua",
            noise);
    ObjectWriter writer = new ObjectMapper().writer();
    String line =
        (ascii
                ? writer.with(com.fasterxml.jackson.core.json.JsonWriteFeature.ESCAPE_NON_ASCII)
                : writer)
            .writeValueAsString(object);
    Rows.assertReads("json:ip=ip, user_agent=h.ua", line, "user_agent", "x" + agent);
    assertThat(
            Rows.of("json:ip=ip", line.substring(0, line.length() - 1 - noise.length()))
                .get(0)
                .get("malformed")
                .asBoolean())
        .isTrue();
  }

  @Provide
  Arbitrary<String> texts() {
    return Arbitraries.strings().withChars("\"\\/{}[],: xu41é\t\n€").ofMaxLength(12);
  }

  @Test
  void escapedSlashesHideNothing() {
    Rows.assertReads(
        "gcp_lb",
        "{\"httpRequest\":{\"requestUrl\":\"http:\\/\\/a\\/b?c\"},\"timestamp\":\"14\\/May\\/2024:09:15:42 +0000\"}",
        "host",
        "a",
        "path",
        "/b",
        "epoch_ms",
        1715678142000L);
  }

  @Test
  void caddysWholeDurationsWaitForTheirUnit() throws IOException {
    String line = "{\"request\":{\"uri\":\"/\"},\"size\":1,\"duration\":%s}";
    Rows.assertReads("caddy", line.formatted(0), "duration_us", 0);
    Rows.assertReads("caddy", line.formatted(12000), "duration_us", null);
    Rows.assertReads(
        "caddy:duration_us=duration:ms",
        line.formatted(12000),
        "duration_us",
        12_000_000,
        "bytes",
        1);
    Rows.assertReads("Caddy: duration_us=duration:ns", line.formatted(12000), "duration_us", 12);
    LogFormat auto = LogFormat.of("auto");
    assertThat(
            Rows.guess(auto, line.formatted(12).getBytes(UTF_8))
                .advice()
                .warning(auto)
                .orElseThrow())
        .contains("duration_format", "caddy:duration_us=duration:ms");
  }

  @Test
  void bytesThatAreNoUtf8AndNginxsEscapesStayReadable() {
    byte[] line = "{\"a\":\"\\x22ÿ\",\"s\":000,\"ip\":\"b\"}".getBytes(ISO_8859_1);
    LogParser parser = LogFormat.of("json:ip=ip, status=s, user_agent=a").newParser();
    LogColumn agent = parser.column("user_agent");
    assertThat(parser.parse(new LogLine().set(line, 0, line.length)) && agent.load()).isTrue();
    assertThat(agent.text().copy()).containsExactly('"', 0xff);
    Rows.assertReads(
        "json:ip=a, bytes=b, hit=c",
        "{\"a\":1,\"b\":0012 ,\"c\":true,\"d\":NaN}",
        "ip",
        "1",
        "bytes",
        12,
        "hit",
        "true");
    Rows.assertReads("json:ip=é.ü", "{\"é\":{\"ö\":1,\"ü\":\"ß\"}}", "ip", "ß");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          caddy | {"request":{"uri":"/","headers":{}},"size":1} | - | -
          gcp_lb | {"httpRequest":{"requestUrl":"/"}} | - | -
          istio | {"path":"/","response_flags":"-","user_agent":null} | - |
          json | {"ip":"a"} | - |
          cloudflare | {"ClientIP":"a"} | |
          cloudflare | {"ClientIP":"a","ClientRequestUserAgent":"","ClientRequestReferer":""} | - | -
          """)
  void aMissingKeyIsAHeaderThatWasNotSentUnlessKeysAreChosen(
      String format, String line, String agent, String referrer) {
    assertThat(Rows.declared(format, line, "logged_agent")).isEqualTo(agent);
    assertThat(Rows.declared(format, line, "logged_referrer")).isEqualTo(referrer);
  }

  @ParameterizedTest
  @CsvSource({
    "WorkerSubrequest, true, true",
    "WorkerSubrequest, false,",
    "ParentRayID, \"7a0\", true",
    "ParentRayID, \"00\",",
    "ClientRequestSource, \"edgeWorkerFetch\", true",
    "ClientRequestSource, \"eyeball\","
  })
  void anyOfCloudflaresFieldsTellsASubrequest(String key, String value, String expected) {
    String line = "{\"ClientIP\":\"a\",\"%s\":%s}".formatted(key, value);
    assertThat(Rows.declared("cloudflare", line, "logged_subrequest")).isEqualTo(expected);
  }

  @Test
  void envoysJsonHasTheColumnsOfItsText() {
    // Before version 1.4, the Gateway quotes every value.
    String gateway =
        """
        {"x-envoy-origin-path":"/a","response_code":"0","bytes_sent":"5","duration":"2","user-agent":"-",\
        "response_flags":"DC","route_name":"r","downstream_remote_address":"[2001:db8::1]:5"}""";
    Rows.assertReads(
        "auto",
        gateway,
        "ip",
        "2001:db8::1",
        "status",
        0,
        "duration_us",
        2000,
        "user_agent",
        null,
        "response_flags",
        "DC");
    assertThat(Rows.declared("envoy", gateway, "route_name")).isEqualTo("r");
    Rows.assertReads(
        "istio",
        "{\"authority\":null,\"path\":null,\"response_code\":0,\"downstream_remote_address\":\"a:5\"}",
        "ip",
        "a",
        "path",
        null);
  }
}
