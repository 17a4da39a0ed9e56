package io.clickcomb.core.series;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WindowsTest {
  @Property(seed = "1")
  void equalsEveryStartThatFits(
      @ForAll @IntRange(min = -500, max = 500) int time,
      @ForAll @IntRange(min = 1, max = 30) int size,
      @ForAll @IntRange(min = 1, max = 30) int slide) {
    assertThat(
            new Windows("size=" + size + "ms, slide=" + slide + "ms")
                .holding(time * 1000L).stream().map(window -> (int) (window[0] / 1000)))
        .isEqualTo(
            IntStream.rangeClosed(time - size + 1, time)
                .filter(start -> start % slide == 0)
                .boxed()
                .toList());
  }

  @ParameterizedTest
  @CsvSource({
    "1d, Europe/Paris, 2024-03-31T12:00:00Z, 2024-03-30T23:00:00Z, 2024-03-31T22:00:00Z",
    "1h, Europe/Paris, 2024-10-27T01:30:00Z, 2024-10-27T01:00:00Z, 2024-10-27T02:00:00Z",
    "1h, Asia/Kolkata, 2024-05-14T09:15:00Z, 2024-05-14T08:30:00Z, 2024-05-14T09:30:00Z",
    "1d, America/Havana, 2024-03-10T12:00:00Z, 2024-03-10T05:00:00Z, 2024-03-11T04:00:00Z"
  })
  void followsTheZonesClock(String size, String zone, Instant time, Instant start, Instant end) {
    assertThat(new Windows("size=" + size + ", zone=" + zone).holding(time.toEpochMilli() * 1000))
        .containsExactly(new long[] {start.toEpochMilli() * 1000, end.toEpochMilli() * 1000});
  }
}
