package io.clickcomb.core.log;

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
}
