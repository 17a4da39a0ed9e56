package io.clickcomb.core.log;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.clickcomb.core.web.Networks;
import io.clickcomb.testing.Json;
import java.io.IOException;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.LinkedHashMap;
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
import org.junit.jupiter.params.provider.ValueSource;

class W3cTest {
  @ParameterizedTest
  @ValueSource(strings = {" ", "\t", "   "})
  void aQuotedValueMayHoldSeparatorsAndQuotes(String separator) {
    String line =
        String.join(separator, "2024-05-14", "09:15", "\"say \"\"a\"\" b\"", "\"\"", "200");
    Rows.assertReads(
        "w3c",
        "#Fields: date time cs(User-Agent) cs(Referer) sc-status\n" + line,
        "epoch_ms",
        1715678100000L,
        "user_agent",
        "say \"a\" b",
        "referrer",
        "",
        "status",
        200,
        "line",
        line);
  }

  @Test
  void twoSpacesAreAnEmptyValueWhereTheLineNeedsOne() {
    Rows.assertReads("#Fields: c-ip cs-uri-query sc-status", "a  200", "query", "", "status", 200);
  }

  @ParameterizedTest
  @ValueSource(strings = {"#Fields:", "#Fields: \t"})
  void aHeaderThatNamesNothingDoesNotStopTheLog(String header) {
    String log = header + "\na 404\n#Fields: c-ip sc-status\nb 200\n";
    var rows = Rows.of(LogFormat.of("w3c"), log.getBytes(UTF_8));
    assertThat(rows).hasSize(2);
    Rows.assertHas(rows.get(0), "line", "a 404");
    Rows.assertHas(rows.get(1), "ip", "b", "status", 200);
  }

  @Test
  void advancedLoggingHasLocalTimes() {
    LogFormat local =
        LogFormat.of("#Fields: date-local time-local c-ip TimeTakenMS", ZoneId.of("Europe/Paris"));
    Rows.assertHas(
        Rows.of(local, "2024-05-14 11:15:42.250 a 9".getBytes(UTF_8)).get(0),
        "epoch_ms",
        1715678142250L,
        "duration_us",
        9000);
    Rows.assertReads(
        "#Fields: date time date-local time-local timestamp",
        "2024-05-14 09:15:42 2024-05-15 01:15:42 soon",
        "epoch_ms",
        1715678142000L,
        "x_timestamp",
        "soon");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", " 198.51.100.1"})
  void aRealTimeLogOfAllFieldsNeedsNoHeader(String serverAddress) {
    String line =
        "1715678142.250 192.0.2.1"
            + serverAddress
            + " 0.001 200 5 GET https a.example /a?b 9 AAA id d.example 0.002 HTTP/2.0 IPv4 Demo - - b Hit - TLSv1.3";
    Rows.assertReads(
        "cloudfront",
        line.replace(' ', '\t'),
        "epoch_ms",
        1715678142250L,
        "host",
        "a.example",
        "path",
        "/a",
        "url",
        "/a?b",
        "user_agent",
        "Demo",
        "duration_us",
        2000);
  }

  @Test
  void aListInPlaceOfTheAddress() {
    Rows.assertReads(
        "#Fields: X-Forwarded-For sc-status",
        "203.0.113.9,+192.0.2.2 200",
        "ip",
        "203.0.113.9",
        "forwarded_for",
        "203.0.113.9,+192.0.2.2");
    Rows.assertReads("json", "{\"ip\":\"[::1]:5, b\"}", "ip", "::1", "forwarded_for", "[::1]:5, b");
    assertThat(new Networks("192.0.2.0/24").client("192.0.2.1", "203.0.113.9,+192.0.2.2"))
        .isEqualTo("203.0.113.9");
  }

  @Test
  void whatOnlyLooksLikeAQueryOrAQuotedValueStays() {
    Rows.assertReads(
        "#Fields: cs-uri-stem cs-uri-query", "/what?abc x=1", "path", "/what?abc", "query", "x=1");
    Rows.assertReads("%U", "/what?now", "path", "/what?now");
    Rows.assertReads(
        "#Fields: cs(Referer) cs(User-Agent) sc-status",
        "\"x\ty\"\t200",
        "referrer",
        "\"x",
        "status",
        200);
    Rows.assertReads("#Fields: c-ip X-Forwarded-For", "- 203.0.113.9", "ip", null);
  }

  @ParameterizedTest
  @ValueSource(strings = {"w3c", "cloudfront", "auto"})
  void timesAreInUtcWhateverTheZone(String format) {
    String log = "#Fields: date time x-edge-location c-ip\n2024-05-14\t09:15:42\tA\ta";
    Rows.assertHas(
        Rows.of(LogFormat.of(format, ZoneId.of("Asia/Tokyo")), log.getBytes(UTF_8)).get(0),
        "epoch_ms",
        1715678142000L);
  }

  @ParameterizedTest
  @CsvSource({
    "time-taken, 2, 2000000", "time-taken, 0.012, 12000", "time-taken-ms, 12, 12000",
    "time-taken-us, 12, 12", "time-taken-ns, 12000, 12", "time-taken-fracsec, 1.500, 1500000"
  })
  void tomcatsDurationsHaveTheirOwnUnits(String name, String value, long micros) {
    String fields = "#Fields: c-ip " + name + "\n";
    String software = "#Software: Apache Tomcat/11.0.1\n";
    String iis =
        "\n#Software: Microsoft Internet Information Services 10.0\n#Fields: c-ip time-taken\nb 2";
    for (String header : List.of(fields + software, software + fields)) {
      assertThat(Rows.of("w3c", header + "a " + value + iis))
          .extracting(row -> row.get("duration_us").asLong())
          .containsExactly(micros, 2000L);
    }
  }

  @Test
  void aWholeDurationOfAnUnknownServerIsDoubted() throws IOException {
    LogFormat auto = LogFormat.of("auto");
    String header = "#Fields: c-ip time-taken\n";
    assertThat(
            Rows.guess(auto, (header + "a 2").getBytes(UTF_8)).advice().warning(auto).orElseThrow())
        .contains("milliseconds", "Tomcat");
    for (String sure : List.of(header + "a 0.2", "#Software: IIS\n" + header + "a 2")) {
      assertThat(Rows.guess(auto, sure.getBytes(UTF_8)).advice().warning(auto)).isEmpty();
    }
  }

  @Test
  void aLineWithNoHeaderIsNeverReadShifted() {
    List<String> usual =
        List.of(
            "2024-05-14 09:15:42 10.0.0.1 GET /a - 443 - 192.0.2.1 Demo - 200 0 0 7".split(" "));
    for (int place = 2; place <= usual.size(); place++) {
      for (String more : List.of("W3SVC1", "-", "512", "HTTP/1.1")) {
        List<String> values = new ArrayList<>(usual);
        values.add(place, more);
        JsonNode row = Rows.of("w3c", String.join(" ", values)).get(0);
        if (place == usual.size() && !more.equals("512")) {
          Rows.assertHas(row, "duration_us", 7000, "extra", more);
        } else {
          assertThat(row.get("error").asText()).as(values.toString()).contains("#Fields");
        }
      }
    }
    // The usual fields of an older IIS are as many.
    assertThat(
            Rows.of(
                    "w3c",
                    "2024-05-14 09:15:42 W3SVC1 10.0.0.1 GET /a - 443 - 192.0.2.1 Demo 200 0 0 7")
                .get(0)
                .get("error")
                .asText())
        .contains("#Fields");
  }

  @Property(seed = "1")
  void cloudFrontsEscapesAreUndoneOnce(@ForAll("sent") String text, @ForAll boolean json) {
    String url = "/" + text.replace(' ', '+');
    Map<String, String> logged = new LinkedHashMap<>();
    logged.put("x-edge-location", "A");
    logged.put("cs-uri-stem", asCloudFront(url));
    logged.put("cs-uri-query", asCloudFront(url));
    logged.put("cs(Referer)", asCloudFront(url));
    logged.put("cs(Cookie)", asCloudFront("a" + text));
    String log =
        json
            ? Json.of(logged).toString()
            : "#Fields: "
                + String.join(" ", logged.keySet())
                + "\n"
                + String.join("\t", logged.values());
    for (String format : List.of("cloudfront", json ? "auto" : "w3c")) {
      Rows.assertReads(
          format, log, "path", url, "query", url, "referrer", url, "http_cookie", "a" + text);
    }
  }

  @Provide
  Arbitrary<String> sent() {
    return Arbitraries.strings().withChars("%205CF ~[|\"\\é/").ofMaxLength(10);
  }

  private static String asCloudFront(String text) {
    StringBuilder logged = new StringBuilder();
    for (byte b : text.getBytes(UTF_8)) {
      logged.append(
          b <= ' ' || "%~[|\"\\".indexOf(b) >= 0
              ? "%%%02X".formatted(b)
              : String.valueOf((char) b));
    }
    return logged.toString();
  }

  @Test
  void onlyCloudFrontsOwnEscapesAreUndone() {
    Rows.assertReads(
        "cloudfront",
        "#Fields: cs-uri-stem cs(User-Agent)\n/a%20b%2Fc\tOld%2520one,%20new",
        "path",
        "/a%20b%2Fc",
        "user_agent",
        "Old one, new");
    Rows.assertReads("w3c", "#Fields: cs-uri-stem cs-user-agent\n/100%2525 a", "path", "/100%2525");
  }
}
