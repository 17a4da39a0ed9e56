package io.clickcomb.core.log;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.clickcomb.core.text.Ascii;
import io.clickcomb.core.time.TimeParts;
import io.clickcomb.core.time.TimeReader;
import org.jspecify.annotations.Nullable;

/** A variable's value in the current line. */
final class Field {
  private static final byte[] NULL_QUERY = "?null".getBytes(UTF_8);

  final Variable variable;
  private final Syntax syntax;
  private final @Nullable TimeReader timeReader;
  private final TimeParts time;

  /** False for a dash, and for a field that the line does not have. */
  boolean present;

  /** True for a dash too. It is kept up only for text. */
  boolean onLine;

  int from;
  int to;

  /** Set for the numeric syntaxes. Durations are in microseconds. */
  long number;

  Field(Variable variable, TimeParts time) {
    this.variable = variable;
    this.syntax = variable.syntax;
    this.timeReader = variable.time;
    this.time = time;
  }

  /** Takes a value whose bounds are known. Returns false if it is not of the field's syntax. */
  boolean take(byte[] bytes, int start, int end) {
    if (syntax.findsOwnEnd) {
      present = false;
      return (start == end || (end - start == 1 && bytes[start] == '-' && timeReader != null))
          ? timeReader == null || syntax == Syntax.SPARE_TIME
          : scan(bytes, start, end) == end;
    }
    takeText(bytes, start, end);
    return !present || syntax.allows(bytes, from, to);
  }

  void takeDash() {
    present = false;
    onLine = true;
  }

  void clear() {
    present = false;
    onLine = false;
  }

  /** Takes any text. */
  void takeText(byte[] bytes, int start, int end) {
    onLine = true;
    from = start;
    to = end;
    present = end - start != 1 || bytes[start] != '-';
    if (syntax == Syntax.USER && end - start == 2 && bytes[start] == '"' && bytes[end - 1] == '"') {
      to = start; // Apache's spelling of an empty name.
    } else if (syntax == Syntax.USER) {
      dropPadding(bytes);
    } else if (syntax.isQuerySuffix()) {
      boolean saysNull =
          syntax == Syntax.QUERY_SUFFIX_OR_NULL
              && end - start == NULL_QUERY.length
              && Ascii.startsWith(bytes, start, end, NULL_QUERY);
      present = end > start && bytes[start] == '?' && !saysNull;
      from = start + 1;
    }
  }

  /** Older Jetty puts two spaces around the user. */
  private void dropPadding(byte[] bytes) {
    while (from < to && bytes[from] == ' ') {
      from++;
    }
    to = Ascii.trimEnd(bytes, from, to);
    present = to - from != 1 || bytes[from] != '-';
  }

  /** Reads a number or a time, which shows its own end. Returns that end, or -1. */
  int scan(byte[] bytes, int start, int limit) {
    present = true;
    from = start;
    if (timeReader != null) {
      to = timeReader.read(bytes, start, limit, time);
    } else if (start < limit && bytes[start] == '-') {
      to = scanAbsent(bytes, start, limit);
    } else {
      to = scanNumber(bytes, start, limit);
    }
    return to;
  }

  /** A dash, or the -1 that load balancers write for a duration that they never measured. */
  private int scanAbsent(byte[] bytes, int start, int limit) {
    number = 0;
    present = syntax == Syntax.SIZE;
    boolean minusOne = syntax != Syntax.SIZE && start + 1 < limit && bytes[start + 1] == '1';
    return start + (minusOne ? 2 : 1);
  }

  private int scanNumber(byte[] bytes, int start, int limit) {
    int end = Ascii.skipDigits(bytes, start, limit);
    number = Ascii.number(bytes, start, end);
    if (number < 0) {
      return -1;
    }
    boolean hasFraction = limit - end > 1 && bytes[end] == '.' && Ascii.isDigit(bytes[end + 1]);
    switch (syntax) {
      case STATUS:
        return end - start == 3 || (end - start == 1 && number == 0) ? end : -1;
      case PORT:
        return number <= 65_535 ? end : -1;
      case SECONDS:
      case PART_OF_SECONDS:
        return toMicros(bytes, end, hasFraction ? limit : end, 6);
      case MILLIS:
        return toMicros(bytes, end, hasFraction ? limit : end, 3);
      case NANOS:
        number /= 1000;
        return end;
      case SECONDS_OR_MILLIS:
        return hasFraction ? toMicros(bytes, end, limit, 6) : toMicros(bytes, end, end, 3);
      default:
        return end;
    }
  }

  private int toMicros(byte[] bytes, int point, int limit, int places) {
    if (number > Long.MAX_VALUE / 10_000_000) {
      return -1;
    }
    int end = point < limit ? Ascii.skipDigits(bytes, point + 1, limit) : point;
    number =
        number * (places == 6 ? 1_000_000 : 1000) + Ascii.fraction(bytes, point + 1, end, places);
    return end;
  }
}
