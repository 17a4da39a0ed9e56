package io.clickcomb.core.log;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EventIdsTest {
  private static final String ID = "02bf184823c24137cb06f5b3df478ac7";

  @Test
  void aServersOwnIdIsNotTakenForFlumes() {
    LogParser parser = LogFormat.of("$remote_addr $http_user_agent $request_id").newParser();
    LogColumn id = parser.column("request_id");
    byte[] line = ("192.0.2.1 Mozilla/5.0 (X11) " + ID).getBytes(UTF_8);

    assertThat(parser.parse(new LogLine().set(line, 0, line.length))).isTrue();
    assertThat(id.value()).isEqualTo(ID);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      textBlock =
          """
          $remote_addr $status $cookie_uid ¦ 192.0.2.1 200 a ¦ cookie_uid ¦ a
          $remote_addr $status $cookie_uid ¦ 192.0.2.1 200 ffffffffffffffffffffffffffffffff ¦ cookie_uid ¦ ffffffffffffffffffffffffffffffff
          $remote_addr,$status,$cookie_uid ¦ 192.0.2.1,200,a b ¦ cookie_uid ¦ a b
          $remote_addr $status $http_user_agent ¦ 192.0.2.1 200 Mozilla/5.0 (X11) ¦ user_agent ¦ Mozilla/5.0 (X11)
          $remote_addr $http_user_agent $status ¦ 192.0.2.1 Bot 404 finder 200 ¦ user_agent ¦ Bot 404 finder
          $remote_addr $http_user_agent $server_protocol ¦ 192.0.2.1 Mozilla/5.0 (X11) HTTP/1.1 ¦ protocol ¦ HTTP/1.1
          $status $upstream_http_x_id ¦ 200 eeeeeeeeeeeeeeeeeeeeeeeeeeeeeeee, ffffffffffffffffffffffffffffffff ¦ upstream_http_x_id ¦ eeeeeeeeeeeeeeeeeeeeeeeeeeeeeeee, ffffffffffffffffffffffffffffffff
          $remote_addr $status $http_user_agent ¦ 192.0.2.1 200 Bot, ¦ user_agent ¦ Bot,
          %h %>s %{X-Forwarded-For}i ¦ 192.0.2.1 200 198.51.100.1, 10.0.0.1 ¦ forwarded_for ¦ 198.51.100.1, 10.0.0.1
          %h %>s %U ¦ 192.0.2.1 200 /a ¦ path ¦ /a
          """)
  void anIdChangesNoFieldOfTheLine(String format, String text, String column, String expected) {
    LogParser parser = LogFormat.of(format).newParser();
    LogColumn field = parser.column(column);
    byte[] plain = text.getBytes(UTF_8);
    byte[] withId = EventIds.addTo(new LogLine().set(plain, 0, plain.length).text(), ID);

    assertThat(Stream.of(plain, withId))
        .allSatisfy(
            line -> {
              assertThat(parser.parse(new LogLine().set(line, 0, line.length))).isTrue();
              assertThat(field.value()).isEqualTo(expected);
            });
  }
}
