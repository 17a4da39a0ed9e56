package io.clickcomb.core.log;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.clickcomb.testing.Clickcomb;
import io.clickcomb.testing.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each line of presets.txt is a preset's name, and one request as that preset logs it. */
class AutoTest {
  private static final LogFormat AUTO = LogFormat.of("auto");
  private static final List<String> PREFIXES =
      List.of(
          "",
          "May  4 09:15:42 web1 nginx[7]: ",
          "<6>",
          "<6>nginx: ",
          "Mär 14 09:15:42 web1 a: ",
          "<190>May 14 09:15:42 nginx: ",
          "2024-05-14T11:15:42.123456+02:00 web1 docker/a:latest[7]: ",
          "2024-05-14T09:15:42+0000 web1 a[7]: ",
          "Tue 2024-05-14 09:15:42 UTC web1 a.service[7]: ",
          "<134>1 2024-05-14T09:15:42Z web1 nginx 7 - - ",
          "<134>1 2024-05-14T09:15:42Z web1 nginx - - [a@1 b=\"c\\] d\"][e] \uFEFF",
          "2024-05-14T09:15:42.000400001Z stderr F ",
          "2024-05-14T09:15:42.000400001Z ",
          "<6>2024-05-14T11:15:42.000400+02:00 ",
          "[pod/web-1/nginx] 2024-05-14T09:15:42.000400001Z <134>May 14 09:15:42 a[7]: ",
          "web-1  | ",
          "2024-05-14T09:15:42.000400001Z stdout F <6>");

  static Stream<String[]> presets() throws IOException {
    return Files.readAllLines(Clickcomb.HOME.resolve("core/src/test/resources/presets.txt"))
        .stream()
        .map(line -> line.split(" ", 2));
  }

  private static String lineOf(String preset) throws IOException {
    return presets().filter(each -> each[0].equals(preset)).findAny().orElseThrow()[1];
  }

  private static FormatGuess guess(String text) throws IOException {
    return Rows.guess(AUTO, text.getBytes(UTF_8));
  }

  @ParameterizedTest
  @MethodSource("presets")
  void findsEachPresetInEachEnvelope(String preset, String line) throws IOException {
    List<String> forms = new ArrayList<>(PREFIXES.stream().map(prefix -> prefix + line).toList());
    forms.add(Json.of(Map.of("log", line + "\r\n", "stream", "stdout")).toString());
    for (String syslog : List.of("<6>", "<134>May 14 09:15:42 a[7]: ")) {
      forms.add(Json.of(Map.of("log", syslog + line + "\n", "stream", "stdout")).toString());
    }
    forms.add(Json.of(Map.of("MESSAGE", line, "__CURSOR", "s=1")).toString());
    LogParser withoutFile = AUTO.newParser();
    for (String form : forms) {
      assertThat(guess("starting up\n" + form).best().map(FoundFormat::presetName))
          .as(form)
          .contains(preset);
      for (String format : preset.equals("json") ? List.of("auto") : List.of("auto", preset)) {
        Rows.assertReads(
            format,
            form,
            "ip",
            "192.0.2.1",
            "epoch_ms",
            1715678142000L,
            "path",
            "/a",
            "query",
            "b",
            "status",
            200,
            "line",
            form);
      }
      assertThat(Rows.declared("auto", form, "ip")).as(form).isEqualTo("192.0.2.1");
      if (preset.equals("vhost_combined")) {
        Rows.assertReads(preset, form, "host", "a.example");
        Rows.assertReads("auto", form, "host", "a.example");
      }
      assertThat(withoutFile.readTime(new LogLine().set(form))).as(form).isEqualTo(1715678142000L);
    }
  }

  @Test
  void whatCombinedReadsStaysAsItIs() throws IOException {
    String combined = lineOf("combined");
    String text = (lineOf("caddy") + "\n").repeat(200) + combined;
    assertThat(Rows.of("auto", text).get(200)).isEqualTo(Rows.of("combined", combined).get(0));
    text = combined + "\n" + lineOf("caddy") + "\njunk\n" + combined.substring(0, 70);
    assertThat(Rows.of("auto", text)).isEqualTo(Rows.of("combined", text));
  }

  @Test
  void twoThatFitAndDifferAreRefused() throws IOException {
    FormatGuess guess = guess(lineOf("caddy") + "\n" + lineOf("traefik"));
    assertThatThrownBy(guess::best).hasMessageContainingAll("caddy", "traefik", "--format");
  }

  @Test
  void jsonWithoutRequestsIsNoFormat() throws IOException {
    assertThat(guess("{\"ts\":1715678142,\"msg\":\"started\"}").best()).isEmpty();
    String admin = "{\"ts\":1715678142,\"method\":\"GET\",\"uri\":\"/config\"}\n";
    assertThat(guess(admin + admin + lineOf("caddy")).best().map(FoundFormat::presetName))
        .contains("caddy");
    assertThat(
            guess("{\"clientIP\":\"a\",\"url\":\"/\",\"status\":200}")
                .best()
                .map(FoundFormat::presetName))
        .contains("json");
    assertThat(guess(lineOf("caddy")).advice().givesRowsWithoutRequest(LogFormat.of("json")))
        .isTrue();
    assertThat(guess(lineOf("json")).advice().givesRowsWithoutRequest(LogFormat.of("json")))
        .isFalse();
  }

  @Test
  void anEnvelopeCanBeNamedOrRuledOut() throws IOException {
    String line = lineOf("combined");
    LogFormat combined = LogFormat.of("combined");
    assertThat(error(combined.inside(Envelope.NONE), "May 14 09:15:42 a: " + line))
        .isNotEqualTo("null");
    assertThat(error(combined.inside(Envelope.CRI), line)).contains("envelope", "cri");
    assertThat(error(combined, "2024-05-14T09:15:42Z stdout P " + line)).contains("pieces");
    assertThat(error(combined, "May 14 09:15:42 a b: started"))
        .startsWith("inside the syslog envelope");
  }

  private static String error(LogFormat format, String line) {
    return Rows.of(format, line.getBytes(UTF_8)).get(0).get("error").asText();
  }

  @Test
  void aPresetThatReadsMoreThanCombinedIsNoted() throws IOException {
    FormatGuess guess =
        guess(lineOf("combined") + " 90 0.002 [default-web-80] [] 10.0.0.1:80 5 0.002 200 0a1b");
    assertThat(guess.best().map(FoundFormat::presetName)).contains("combined");
    assertThat(guess.advice().presetWithMoreFields(guess.best().orElseThrow()))
        .contains("ingress_nginx");
    FormatGuess plain = guess(lineOf("combined"));
    assertThat(plain.advice().presetWithMoreFields(plain.best().orElseThrow())).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "2024-05-14T09:15:42.000400001Z stdout F "})
  void findsOldIngressLinesWhichCombinedCannotRead(String prefix) {
    String line =
        prefix
            + "198.18.0.1 - [198.18.0.1] - - [14/May/2019:09:15:42 +0000] \"GET / HTTP/1.1\" 200 5 \"-\" \"A\" 90 0.012 [app-80] 10.0.0.1:80 5 0.010 200 ab12";
    Rows.assertReads("auto", line, "ip", "198.18.0.1", "duration_us", 12000);

    LogLine alone = new LogLine();
    byte[] bytes = line.getBytes(UTF_8);
    alone.set(bytes, 0, bytes.length);
    assertThat(AUTO.newParser().parse(alone)).isTrue();
  }

  @Test
  void aBareTimeBeforeAnIpv6AddressOrJsonIsNoSyslog() {
    String time = "2024-05-14T09:15:42Z ";
    Rows.assertReads(
        "auto",
        time + "2001:db8:: - - [14/May/2024:09:15:42 +0000] \"GET / HTTP/1.1\" 200 5",
        "ip",
        "2001:db8::");
    Rows.assertReads("auto", time + "{\"ip\": \"a\", \"url\": \"/\", \"status\": 200}", "ip", "a");
  }

  @Test
  void aHostNeedsNoPortButMustBeAName() throws IOException {
    String line = lineOf("combined");
    Rows.assertReads("auto", "_ " + line, "host", "_", "port", null, "ip", "192.0.2.1");
    Rows.assertReads("vhost_combined", "198.51.100.1 " + line, "host", "198.51.100.1");
    // This may as well be X-Forwarded-For before the proxy's address.
    for (String first : List.of("198.51.100.1", "2001:db8::a", "-")) {
      assertThat(guess(first + " " + line).best()).as(first).isEmpty();
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"{\"ip\":\"0.0.0.0\",\"msg\":\"listening\"}", "{\"url\":\"/up\",\"status\":200}"})
  void aContainersStartDoesNotHideItsRequests(String json) throws IOException {
    for (String prefix : List.of("", "2024-05-14T09:15:42Z stdout F ")) {
      String start = prefix + json + "\n" + (prefix + "starting\n").repeat(150);
      Rows.assertHas(
          Rows.of("auto", start + prefix + lineOf("haproxy")).get(151), "path", "/a", "bytes", 5);
      assertThat(
              Rows.of("auto", start + prefix + lineOf("haproxy"))
                  .get(0)
                  .get("malformed")
                  .asBoolean())
          .isNotEqualTo(json.contains("status"));
      assertThat(guess(start).best().isPresent()).isEqualTo(json.contains("status"));
    }
  }

  @Test
  void aFewKeysInCommonMakeNoPreset() throws IOException {
    String own = "{\"remote_addr\":\"a\",\"path\":\"/\",\"response_code\":200}";
    assertThat(guess(own).best().map(FoundFormat::presetName)).contains("json");
    assertThat(Rows.declared("auto", own, "ip")).isEqualTo("a");
    String messages = "{\"msg\":\"started\",\"ip\":\"0.0.0.0\"}\n".repeat(3);
    assertThat(guess(messages + lineOf("combined")).best().map(FoundFormat::presetName))
        .contains("combined");
  }

  @Test
  void onlyTimesWithNoZoneNeedOne() throws IOException {
    for (String[] each : presets().toList()) {
      assertThat(guess(each[1]).advice().needsZone(AUTO))
          .as(each[0])
          .isEqualTo(each[0].equals("haproxy"));
      assertThat(guess(each[1]).advice().warning(AUTO)).as(each[0]).isEmpty();
    }
    assertThat(guess("a 2024-05-14 09:15:42").advice().needsZone(LogFormat.of("%h %{%F %T}t")))
        .isTrue();
  }
}
