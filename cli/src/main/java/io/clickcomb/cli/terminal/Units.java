package io.clickcomb.cli.terminal;

import io.clickcomb.core.option.Durations;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.util.stream.Stream;

/** Numbers as a person reads them. */
public final class Units {
  private Units() {}

  public static String count(Number count) {
    return String.format("%,d", asInteger(count));
  }

  /** As money is written. */
  public static String amount(Number amount) {
    return String.format("%,.2f", new BigDecimal(amount.toString()));
  }

  /** A sum of bytes can pass the range of a long. */
  private static BigInteger asInteger(Number number) {
    return new BigDecimal(number.toString()).toBigInteger();
  }

  public static String percent(double part, double whole) {
    return String.format("%.1f%%", whole == 0 ? 0 : 100 * part / whole);
  }

  public static String duration(Number seconds) {
    Duration length = Duration.ofSeconds(Math.round(seconds.doubleValue()));
    if (length.toHours() > 0) {
      return length.toHours() + "h " + length.toMinutesPart() + "m";
    }
    return (length.toMinutes() > 0 ? length.toMinutes() + "m " : "") + length.toSecondsPart() + "s";
  }

  public static String seconds(long millis) {
    return millis < 120_000 ? String.format("%.2f s", millis / 1e3) : duration(millis / 1e3);
  }

  public static String bytes(Number bytes) {
    int thousands = Math.min(6, (asInteger(bytes).toString().length() - 1) / 3);
    return thousands == 0
        ? asInteger(bytes) + " B"
        : String.format(
            "%.1f %cB",
            bytes.doubleValue() / Math.pow(1000, thousands), " kMGTPE".charAt(thousands));
  }

  /** In the largest unit that fits exactly, as a flag takes it. */
  public static String length(Duration length) {
    return Stream.of("d", "h", "m", "s", "ms")
        .filter(unit -> length.toMillis() % Durations.parse("1" + unit).toMillis() == 0)
        .findFirst()
        .map(unit -> length.dividedBy(Durations.parse("1" + unit)) + unit)
        .orElseThrow();
  }
}
