package io.clickcomb.core.log;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.clickcomb.core.text.Ascii;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The unit of a duration in JSON, for values that name none. */
enum DurationUnit {
  S(6),
  MS(3),
  US(0),
  NS(-3),
  /** Seconds if it has a fraction, and otherwise milliseconds. */
  S_OR_MS(3),
  /** Seconds if it has a fraction, and otherwise {@link #UNKNOWN}. */
  S_IF_FRACTION(6);

  /** Stands for a duration whose unit cannot be told. */
  static final long UNKNOWN = -2;

  private static final int LONGEST = 40;

  /** A piece of Go's or Google's way to write one, as in 1m2.5s. */
  private static final Pattern PIECE =
      Pattern.compile("(\\d+(?:\\.\\d+)?(?:[eE][-+]?\\d\\d?)?)(ms|[uµμ]s|ns|s|m|h|$)");

  /** One of this unit is ten to this power microseconds. */
  private final int power;

  DurationUnit(int power) {
    this.power = power;
  }

  /** -1 for text that is no duration. */
  long toMicros(byte[] bytes, int from, int to) {
    boolean seconds = to - from > 1 && bytes[to - 1] == 's';
    int end = seconds ? to - 1 : to;
    int point = Ascii.skipDigits(bytes, from, end);
    if (this == S_IF_FRACTION && point == to && Ascii.number(bytes, from, to) != 0) {
      return UNKNOWN;
    }
    boolean plain =
        point == end || (bytes[point] == '.' && Ascii.skipDigits(bytes, point + 1, end) == end);
    if (!plain || point == from || point - from > 12) {
      return to - from > LONGEST ? -1 : sumOfPieces(new String(bytes, from, to - from, UTF_8));
    }
    int places = seconds || (this == S_OR_MS && point < end) ? S.power : power;
    long whole = Ascii.number(bytes, from, point);
    return places < 0
        ? whole / 1000
        : whole * (places == 6 ? 1_000_000 : places == 3 ? 1000 : 1)
            + Ascii.fraction(bytes, point + 1, end, places);
  }

  private long sumOfPieces(String text) {
    BigDecimal micros = BigDecimal.ZERO;
    Matcher piece = PIECE.matcher(text);
    for (int at = 0; at < text.length(); at = piece.end()) {
      if (!piece.region(at, text.length()).lookingAt()) {
        return -1;
      }
      micros = micros.add(new BigDecimal(piece.group(1)).multiply(micros(piece.group(2))));
    }
    return micros.toBigInteger().bitLength() < Long.SIZE ? micros.longValue() : -1;
  }

  private BigDecimal micros(String unit) {
    switch (unit) {
      case "h":
        return BigDecimal.valueOf(3_600_000_000L);
      case "m":
        return BigDecimal.valueOf(60_000_000);
      default:
        DurationUnit named =
            unit.isEmpty()
                ? this
                : valueOf(unit.replaceFirst("[µμ]", "u").toUpperCase(Locale.ROOT));
        return BigDecimal.ONE.scaleByPowerOfTen(named.power);
    }
  }
}
