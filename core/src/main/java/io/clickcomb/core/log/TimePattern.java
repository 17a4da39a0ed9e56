package io.clickcomb.core.log;

import static java.util.Objects.requireNonNull;

import io.clickcomb.core.text.Messages;
import io.clickcomb.core.time.TimeNumber;
import io.clickcomb.core.time.TimeParts;
import io.clickcomb.core.time.TimeReader;
import io.clickcomb.core.time.TimeText;
import io.clickcomb.core.time.TimeWord;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Adds the pieces of Apache's {@code %{pattern}t} to a layout. The pattern is strftime's. */
final class TimePattern {
  /** Conversions that stand for several others, in the C locale that Apache runs in. */
  private static final Map<Character, String> SHORTHANDS = new HashMap<>();

  private static final Map<Character, TimeNumber> NUMBERS = new HashMap<>();
  private static final Map<String, TimeReader> READERS = new HashMap<>();

  static {
    SHORTHANDS.put('c', "%a %b %e %H:%M:%S %Y");
    SHORTHANDS.put('D', "%m/%d/%y");
    SHORTHANDS.put('x', "%m/%d/%y");
    SHORTHANDS.put('F', "%Y-%m-%d");
    SHORTHANDS.put('r', "%I:%M:%S %p");
    SHORTHANDS.put('R', "%H:%M");
    SHORTHANDS.put('T', "%H:%M:%S");
    SHORTHANDS.put('X', "%H:%M:%S");
    number("Y", TimeNumber.YEAR);
    number("y", TimeNumber.SHORT_YEAR);
    number("m", TimeNumber.MONTH);
    number("de", TimeNumber.DAY);
    number("j", TimeNumber.DAY_OF_YEAR);
    number("Hk", TimeNumber.HOUR);
    number("Il", TimeNumber.HALF_DAY_HOUR);
    number("M", TimeNumber.MINUTE);
    number("S", TimeNumber.SECOND);
    number("uw", TimeNumber.UNUSED_1);
    number("CgUVW", TimeNumber.UNUSED_2);
    number("G", TimeNumber.UNUSED_4);
    reader(TimeWord.WEEKDAY, "%a", "%A");
    reader(TimeWord.SHORT_MONTH, "%b", "%h");
    reader(TimeWord.LONG_MONTH, "%B");
    reader(TimeWord.HALF_DAY, "%p", "%P");
    reader(TimeWord.OFFSET, "%z");
    reader(TimeWord.ZONE_NAME, "%Z");
    reader(TimeText.WHOLE_EPOCH_SECONDS, "%s", "sec");
    reader(TimeText.EPOCH_MILLIS, "msec");
    reader(TimeText.EPOCH_MICROS, "usec");
    reader(TimeNumber.MILLIS.reader(true), "msec_frac");
    reader(TimeNumber.MICROS.reader(true), "usec_frac");
  }

  private final Layout layout;
  private final int position;
  private final boolean spare;
  private final boolean formatHasOffset;
  private @Nullable ZoneId zone;

  TimePattern(Layout layout, int position, boolean spare, boolean formatHasOffset) {
    this.layout = layout;
    this.position = position;
    this.spare = spare;
    this.formatHasOffset = formatHasOffset;
  }

  private static void number(String letters, TimeNumber number) {
    letters.chars().forEach(letter -> NUMBERS.put((char) letter, number));
  }

  private static void reader(TimeReader reader, String... names) {
    for (String name : names) {
      READERS.put(name, reader);
    }
  }

  /** For a server that writes its times in this zone, whatever the machine's is. */
  TimePattern in(ZoneId stated) {
    zone = stated.normalized();
    return this;
  }

  void add(String pattern) {
    if (!pattern.startsWith("%") && READERS.containsKey(pattern)) {
      addPiece(READERS.get(pattern));
      return;
    }
    int at = 0;
    while (at < pattern.length()) {
      if (pattern.charAt(at) != '%') {
        layout.literal(pattern.charAt(at++));
        continue;
      }
      int start = at++;
      while (at < pattern.length() - 1 && "-_0^#EO".indexOf(pattern.charAt(at)) >= 0) {
        at++;
      }
      at = Math.min(at + 1, pattern.length());
      addConversion(pattern.substring(start, at));
    }
  }

  private void addConversion(String conversion) {
    char letter = conversion.length() < 2 ? ' ' : conversion.charAt(conversion.length() - 1);
    if (letter == '%' || letter == 't') {
      layout.literal(letter == 't' ? '\t' : '%');
    } else if (SHORTHANDS.containsKey(letter)) {
      add(requireNonNull(SHORTHANDS.get(letter)));
    } else if (NUMBERS.containsKey(letter)) {
      boolean unpadded = "ekl".indexOf(letter) >= 0 || conversion.matches("%[-_].*");
      addPiece(requireNonNull(NUMBERS.get(letter)).reader(!unpadded));
    } else if (letter == 'Z' && formatHasOffset) {
      addPiece(TimeWord.UNUSED_ZONE_NAME);
    } else if (READERS.containsKey("%" + letter)) {
      addPiece(requireNonNull(READERS.get("%" + letter)));
    } else {
      throw FormatErrors.at(
          position, "unknown directive " + Messages.quote(conversion) + " in this time format");
    }
  }

  void addPiece(TimeReader reader) {
    layout.variable(
        Variable.time("", zone == null ? reader : inZone(reader, zone), spare), position);
  }

  static TimeReader inZone(TimeReader reader, ZoneId zone) {
    return new TimeReader() {
      @Override
      public int read(byte[] bytes, int from, int to, TimeParts time) {
        time.setZone(zone);
        return reader.read(bytes, from, to, time);
      }

      @Override
      public String expected() {
        return reader.expected();
      }
    };
  }
}
