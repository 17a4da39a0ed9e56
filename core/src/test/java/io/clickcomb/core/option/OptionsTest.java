package io.clickcomb.core.option;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.ZoneId;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OptionsTest {
  @ParameterizedTest
  @CsvSource({"500ms,500", "30s,30000", "30 Minutes,1800000", "24H,86400000", "7d,604800000"})
  void readsDurations(String text, long millis) {
    assertThat(Durations.parse(text).toMillis()).isEqualTo(millis);
  }

  @ParameterizedTest
  @ValueSource(strings = {"30", "", "-1m", "1.5h", "m", "3 weeks", "99999999999999d"})
  void refusesOtherDurations(String text) {
    assertThatThrownBy(() -> Durations.parse(text)).hasMessageContaining('"' + text + '"');
  }

  @Test
  void namesTheChoices() {
    assertThatThrownBy(() -> Options.parse("timeout=30m", "gap", "midnight", "unit"))
        .hasMessage(
            "unknown option \"timeout\" in 'timeout=30m'. The options are gap, midnight and unit.");
  }

  @Test
  void ignoresCaseAndSpaces() {
    assertThat(
            Options.parse(" MIDNIGHT = europe/paris ,", "midnight").get("midnight", Zones::parse))
        .contains(ZoneId.of("Europe/Paris"));
  }

  @Test
  void refusesAnOptionGivenTwiceOrWithoutValue() {
    assertThatThrownBy(() -> Options.parse("gap=1m,gap=2m", "gap")).hasMessageContaining("twice");
    assertThatThrownBy(() -> Options.parse("gap", "gap")).hasMessageContaining("gap=VALUE");
  }
}
