package io.clickcomb.cli.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.time.ZoneId;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextsTest {
  @ParameterizedTest
  @CsvSource({
    "/caf%C3%A9%20noir, /café noir",
    "/%E6%97%A5%E6%9C%AC?a=b+c%26d, /日本?a=b+c%26d",
    "/latin%E9/100%, /latin%E9/100%",
    "/a%E2%80%AEgpj.exe, /a<U+202E>gpj.exe"
  })
  void aPathIsReadableAndCannotTurnTheTextAround(String logged, String shown) {
    assertThat(new Cell("page", logged, 100).label()).isEqualTo(shown);
  }

  @ParameterizedTest
  @CsvSource({
    "2024-03-31, false, 2024-03-30T23:00:00Z",
    "2024-03-31, true, 2024-03-31T22:00:00Z",
    "2024-03-31 09:30, true, 2024-03-31T07:30:00Z",
    "2024-03-31t09:30:15z, false, 2024-03-31T09:30:15Z",
    "7D, false, 2024-05-07T12:00:00Z"
  })
  void aMomentIsReadInTheZone(String text, boolean isEnd, Instant expected) {
    assertThat(
            Moment.millis(
                text, ZoneId.of("Europe/Paris"), isEnd, Instant.parse("2024-05-14T12:00:00Z")))
        .isEqualTo(expected.toEpochMilli());
  }
}
