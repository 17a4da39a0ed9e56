package io.clickcomb.flume;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import com.fasterxml.jackson.databind.JsonNode;
import io.clickcomb.testing.SharedData;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import org.apache.flume.Context;
import org.apache.flume.Event;
import org.apache.flume.event.EventBuilder;
import org.apache.flume.interceptor.Interceptor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class InterceptorsTest {
  private static final String LINE =
      "192.0.2.10 - - [14/May/2024:09:15:42 +0000] \"GET /a HTTP/1.1\" 404 5 \"-\" \"Demo/1.2.3.4\"";

  /** The settings are separated by " & ". */
  private static Interceptor build(Interceptor.Builder builder, String settings) {
    builder.configure(
        new Context(
            Stream.of(settings.split(" & "))
                .map(each -> each.split("=", 2))
                .collect(toMap(pair -> pair[0], pair -> pair[1]))));
    return builder.build();
  }

  private static Map<String, String> timed(String settings, String body) {
    return build(new EventTimeInterceptor.Builder(), settings)
        .intercept(EventBuilder.withBody(body, UTF_8))
        .getHeaders();
  }

  @Test
  void sharedCases() throws IOException {
    for (JsonNode each : SharedData.cases("flume")) {
      String setting =
          Stream.of("field", "regex")
              .filter(each::has)
              .map(name -> name + "=" + each.get(name).asText())
              .findAny()
              .orElse("format=combined");
      Map<String, String> headers = timed(setting, each.get("input").asText());
      assertThat(headers.containsKey("timestamp.error") ? "null" : headers.get("timestamp"))
          .as(each.toString())
          .isEqualTo(each.at("/expected/timestamp").asText());
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      field=actionTime | {"actionTime":1498525680.023} | 1498525680023
      field=actionTime | {"actionTime":"1498525680.023"} | 1498525680023
      field=actionTime | {"actionTime":1.498525680023E9} | 1498525680023
      field=actionTime | { "actionTime" : " 1498525680.023 " } | 1498525680023
      field=actionTime | {"a":{"actionTime":1},"actionTime":1498525680.5} | 1498525680500
      field=$.a.b[1].t | {"a":{"x":[1],"b":[{"t":1},{"t":1498525680023456}]}} | 1498525680023
      field=a.t | {"a":{"x":1},"a.t":"2017-06-27 01:08:00"} | 1498525680000
      field=t | {"t":1498525680} | 1498525680000
      field=t | {"t":"2017-06-27T23:59:59.999999999Z"} | 1498607999999
      regex=t=(\\d+) | a t=1498525680023 b | 1498525680023
      format=common | a - - [31/Dec/2016:23:59:59 +0000] "GET /" 200 1 | 1483228799000
      field=t & pattern=MILLIS | {"t":5} | 5
      field=t & timezone=Asia/Shanghai | {"t":"2017-06-27T09:08"} | 1498525680000
      field=t & timezone=Europe/Paris | {"t":"2024-03-31T02:30:00"} | 1711848600000
      field=t & pattern=dd MMM yyyy HH:mm Z | {"t":"27 Jun 2017 09:08 +0800"} | 1498525680000
      regex=\\[(.*?)] & pattern=yyyy-MM-dd HH:mm:ss | 0.123 [2017-06-27 09:08:00] GET / | 1498554480000
      format=combined | 192.0.2.1 - a b [27/Jun/2017:09:08:00 +0800] "GET /" broken | 1498525680000
      format=json | {"ip":"192.0.2.1","ts":"2017-06-27T01:08:00Z"} | 1498525680000
      """)
  void readsTheTime(String settings, String body, String millis) {
    assertThat(timed(settings, body)).containsExactly(entry("timestamp", millis));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      field=t | {"t":null} | neither text nor a number
      field=t | {"t":1e999999999} | is not an ISO time
      field=t & pattern=iso | {"t":"1498525680"} | is not an ISO time
      field=t & maxPast=7d | {"t":1498525680} | beyond maxPast
      field=t & maxFuture=1h | {"t":"2999-01-01"} | beyond maxFuture
      format=combined | nonsense | expected
      """)
  void keepsAnEventWithoutATime(String settings, String body, String reason) {
    long before = System.currentTimeMillis();
    Map<String, String> headers = timed(settings, body);
    assertThat(headers).containsEntry("timestamp.error", "true");
    assertThat(headers.get("timestamp.error.reason")).contains(reason);
    assertThat(Long.parseLong(headers.get("timestamp")))
        .isBetween(before, System.currentTimeMillis());
  }

  @ParameterizedTest
  @ValueSource(strings = {"((?:.*a){20})b", "((?:a|aa)+)b", ".*x(\\d+)"})
  void aRegexCannotHang(String regex) {
    assertThat(timed("regex=" + regex, "a".repeat(1_000_000)).get("timestamp.error.reason"))
        .contains("too many steps");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      timezone=UTC | exactly one of format
      field=t & regex=(a) | exactly one of format
      field=t & zone=UTC | unknown setting "zone"
      field=t & timezone=Mars | timezone: "Mars"
      field=t & pattern=HH:mm | pattern: "HH:mm"
      field=t & maxPast=5 | maxPast: "5"
      regex=a | regex: "a" has 0 groups
      regex=( | regex: Unclosed
      format=unheard | format: unknown format
      """)
  void refusesWrongSettingsByName(String settings, String words) {
    assertThatThrownBy(() -> timed(settings, "")).hasMessageContaining(words);
  }

  @Property(tries = 500, seed = "1")
  void decimalSecondsAreExact(@ForAll @LongRange(min = 0, max = 9_999_999_999_999L) long millis) {
    String seconds = BigDecimal.valueOf(millis, 3).stripTrailingZeros().toPlainString();
    assertThat(timed("field=t", "{\"t\":" + seconds + "}"))
        .containsEntry("timestamp", Long.toString(millis));
  }

  @Property(tries = 2000, seed = "1")
  void noBodyThrowsOrIsDropped(@ForAll byte[] noise, @ForAll long seed) {
    Random random = new Random(seed);
    byte[] body =
        (random.nextBoolean() ? LINE : "{\"a\":[{\"t\":\"2024-05-14T09:15:42Z\"}]}")
            .getBytes(UTF_8);
    for (int i = 0; i < Math.min(noise.length, 3); i++) {
      body[random.nextInt(body.length)] = noise[i];
    }
    for (byte[] each : List.of(noise, Arrays.copyOf(body, random.nextInt(body.length + 1)))) {
      for (Interceptor interceptor : ALL) {
        assertThat(interceptor.intercept(List.of(EventBuilder.withBody(each)))).hasSize(1);
      }
    }
  }

  private static final List<Interceptor> ALL =
      List.of(
          build(new EventTimeInterceptor.Builder(), "format=combined"),
          build(new EventTimeInterceptor.Builder(), "format=json"),
          build(new EventTimeInterceptor.Builder(), "field=a[0].t"),
          build(
              new EventTimeInterceptor.Builder(),
              "regex=\\[(.*)] & pattern=dd/MMM/yyyy:HH:mm:ss Z"),
          build(new EventIdInterceptor.Builder(), "appendToBody=true"),
          build(new LogFieldsInterceptor.Builder(), "fields=status ts path error & maskIp=true"));

  @Test
  void aResendSharesItsIdAndARepeatDoesNot() {
    Interceptor ids = build(new EventIdInterceptor.Builder(), "appendToBody=true");
    List<Event> events =
        Stream.of("0", "0", "90")
            .map(
                offset ->
                    ids.intercept(
                        EventBuilder.withBody(
                            LINE, UTF_8, Map.of("file", "f", "byteoffset", offset))))
            .toList();
    assertThat(events.get(0).getBody())
        .isEqualTo(events.get(1).getBody())
        .isNotEqualTo(events.get(2).getBody());
    assertThat(ids.intercept(events.get(0)).getBody())
        .asString(UTF_8)
        .isEqualTo(LINE + " " + events.get(0).getHeaders().get("id"));
  }

  @ParameterizedTest
  @CsvSource({
    "192.0.2.10, 192.0.2.0",
    "2001:db8:1:2::7, 2001:db8:1::",
    "host.example, host.example"
  })
  void copiesFieldsAndMasksTheAddress(String address, String masked) {
    Interceptor fields =
        build(
            new LogFieldsInterceptor.Builder(),
            "fields=ip, status referrer & maskIp=true & prefix=log.");
    Event event =
        fields.intercept(EventBuilder.withBody(LINE.replace("192.0.2.10", address), UTF_8));
    assertThat(event.getHeaders()).isEqualTo(Map.of("log.ip", masked, "log.status", "404"));
    assertThat(event.getBody()).asString(UTF_8).isEqualTo(LINE.replace("192.0.2.10", masked));
    assertThat(fields.intercept(EventBuilder.withBody("bad " + address, UTF_8)).getBody())
        .asString(UTF_8)
        .isEqualTo("bad " + masked);
  }

  @Test
  void masksForwardedAddressesAfterAnEscapedSpace() {
    Interceptor fields = build(new LogFieldsInterceptor.Builder(), "fields=ip & maskIp=true");
    String line = "bad 192.0.2.7,%20198.51.100.9,%208.8.4.4,%202001:db8:1:2::7";
    assertThat(fields.intercept(EventBuilder.withBody(line, UTF_8)).getBody())
        .asString(UTF_8)
        .isEqualTo("bad 192.0.2.0,%20198.51.100.0,%208.8.4.0,%202001:db8:1::");
  }

  @Test
  void namesTheBotKindAndTheChannel() {
    Interceptor fields =
        build(new LogFieldsInterceptor.Builder(), "fields=bot_kind channel & ownHosts=example.com");
    String line = "a - - [14/May/2024:09:15:42 +0000] \"GET / HTTP/1.1\" 200 5 \"%s\" \"%s\"";
    String firefox = "Mozilla/5.0 (X11; Linux x86_64; rv:125.0) Gecko/20100101 Firefox/125.0";
    assertThat(
            fields
                .intercept(
                    EventBuilder.withBody(line.formatted("https://www.google.de/", firefox), UTF_8))
                .getHeaders())
        .isEqualTo(Map.of("channel", "search"));
    assertThat(
            fields
                .intercept(
                    EventBuilder.withBody(
                        line.formatted("https://www.example.com/", "curl/8.0"), UTF_8))
                .getHeaders())
        .isEqualTo(Map.of("channel", "internal", "bot_kind", "library"));
    assertThat(fields.intercept(EventBuilder.withBody("bad", UTF_8)).getHeaders()).isEmpty();
  }
}
