package io.clickcomb.core.time;

import io.clickcomb.core.text.Ascii;

/** A numeric piece of a date or a clock time. */
public enum TimeNumber {
  YEAR("a year", 4, 0, 9999),
  SHORT_YEAR("a year", 2, 0, 99),
  MONTH("a month", 2, 1, 12),
  DAY("a day", 2, 1, 31),
  DAY_OF_YEAR("a day of the year", 3, 1, 366),
  HOUR("an hour", 2, 0, 23),
  HALF_DAY_HOUR("an hour", 2, 1, 12),
  MINUTE("minutes", 2, 0, 59),
  SECOND("seconds", 2, 0, 60),
  MILLIS("milliseconds", 3, 0, 999),
  MICROS("microseconds", 6, 0, 999_999),
  UNUSED_1("a number", 1, 0, 9),
  UNUSED_2("a number", 2, 0, 99),
  UNUSED_4("a number", 4, 0, 9999);

  private final String description;
  private final int width;
  private final int least;
  private final int most;

  TimeNumber(String description, int width, int least, int most) {
    this.description = description;
    this.width = width;
    this.least = least;
    this.most = most;
  }

  /** Without zero padding, a number may be shorter or start with spaces. */
  public TimeReader reader(boolean zeroPadded) {
    return new TimeReader() {
      @Override
      public int read(byte[] bytes, int from, int to, TimeParts time) {
        int limit = Math.min(to, from + width);
        int start = from;
        while (!zeroPadded && start < limit && bytes[start] == ' ') {
          start++;
        }
        int end = zeroPadded ? from + width : Ascii.skipDigits(bytes, start, limit);
        long value = end > to ? -1 : Ascii.number(bytes, start, end);
        if (value < least || value > most) {
          return -1;
        }
        store((int) value, time);
        return end;
      }

      @Override
      public String expected() {
        return description + " of " + (zeroPadded ? "" : "up to ") + width + " digits";
      }
    };
  }

  private void store(int value, TimeParts time) {
    switch (this) {
      case YEAR:
        time.year = value;
        break;
      case SHORT_YEAR:
        time.year = value + (value < 69 ? 2000 : 1900); // The POSIX rule.
        break;
      case MONTH:
        time.month = value;
        break;
      case DAY:
        time.day = value;
        break;
      case DAY_OF_YEAR:
        time.dayOfYear = value;
        break;
      case HOUR:
      case HALF_DAY_HOUR:
        time.hour = value;
        break;
      case MINUTE:
        time.minute = value;
        break;
      case SECOND:
        time.second = value;
        break;
      case MILLIS:
        time.millis = value;
        break;
      case MICROS:
        time.millis = value / 1000;
        break;
      default:
        break;
    }
  }
}
