package io.clickcomb.core.log;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.clickcomb.core.text.Ascii;
import io.clickcomb.core.text.ByteRange;
import io.clickcomb.core.text.ByteSearch;
import io.clickcomb.core.text.Messages;

/** Text without quotes, which runs up to the literal text that follows it. */
final class DelimitedStep extends Step {
  /** The field that follows with nothing between, and is known by its first byte. */
  enum Neighbour {
    NONE,
    PATH,
    QUERY,
    QUERY_OR_DASH
  }

  private final ByteSearch search;
  private final Syntax syntax;
  private final byte[] delimiter;
  private final boolean mayEndLine;
  private final Neighbour neighbour;
  private final boolean escapedDelimiter;
  private final boolean neighbourMayBeQuoted;
  private final boolean mayBeEmpty;
  private final boolean stretches;
  private final boolean endsAtSpace;
  private final int leastLength;

  /** An empty delimiter means the end of the line. */
  DelimitedStep(
      Field field,
      Layout.Item item,
      Layout.Escaping escaping,
      ByteSearch search,
      String delimiter,
      boolean mayEndLine,
      Neighbour neighbour) {
    super(field, item);
    this.search = search;
    this.syntax = item.variable.syntax;
    this.delimiter = delimiter.getBytes(UTF_8);
    this.mayEndLine = mayEndLine;
    this.neighbour = neighbour;
    this.endsAtSpace =
        delimiter.equals(" ") && neighbour == Neighbour.NONE && syntax != Syntax.LIST;
    this.escapedDelimiter = escaping != Layout.Escaping.NONE && delimiter.startsWith("\"");
    this.neighbourMayBeQuoted = escaping == Layout.Escaping.JETTY;
    this.mayBeEmpty = escaping == Layout.Escaping.JSON || syntax != Syntax.ADDRESS;
    // Browsers encode the spaces of a referrer, so those in the line are between fields.
    boolean oneWord =
        syntax == Syntax.WORD
            || syntax == Syntax.HOST
            || syntax == Syntax.ADDRESS
            || syntax == Syntax.S3_OPERATION
            || item.variable.column == StandardColumn.REFERRER;
    // Where commas part the fields, a list of addresses could not be told from a damaged line.
    boolean addressBeforeComma = syntax == Syntax.ADDRESS && delimiter.startsWith(",");
    this.stretches =
        !delimiter.isEmpty() && !(oneWord && delimiter.startsWith(" ")) && !addressBeforeComma;
    // The first colon of ::1 does not start a port.
    this.leastLength = !mayBeEmpty && delimiter.startsWith(":") ? 1 : 0;
  }

  @Override
  int read(byte[] bytes, int from, int lineEnd) {
    // Two fields of most lines are a dash, which needs no search.
    if (endsAtSpace && lineEnd - from > 1 && bytes[from] == '-' && bytes[from + 1] == ' ') {
      field.takeDash();
      return from + 1;
    }
    return readPast(bytes, from, Math.min(from + leastLength, lineEnd), lineEnd);
  }

  @Override
  int stretch(byte[] bytes, int from, int end, int lineEnd) {
    boolean atNeighbour =
        neighbour != Neighbour.NONE && !Ascii.startsWith(bytes, end, lineEnd, delimiter);
    if (!stretches || end >= lineEnd || (atNeighbour && bytes[end] != '-')) {
      return NO_MATCH;
    }
    return readPast(bytes, from, end + (atNeighbour ? 2 : 1), lineEnd);
  }

  private int readPast(byte[] bytes, int from, int searchFrom, int lineEnd) {
    int end = findDelimiter(bytes, from, searchFrom, lineEnd);
    if (end < 0) {
      if (!mayEndLine) {
        return NO_MATCH;
      }
      int beforeId = EventIds.endWithoutId(bytes, searchFrom, lineEnd);
      // A list's last item may look like Flume's id.
      boolean isItem =
          syntax == Syntax.LIST
              && beforeId < lineEnd
              && continuesList(bytes, from, beforeId, lineEnd);
      end = Ascii.trimEnd(bytes, searchFrom, isItem ? lineEnd : beforeId);
    }
    if (neighbour != Neighbour.NONE) {
      end = beforeNeighbour(bytes, from, end);
    }
    return (end > from || mayBeEmpty) && field.take(bytes, from, end) ? end : NO_MATCH;
  }

  private int findDelimiter(byte[] bytes, int from, int searchFrom, int lineEnd) {
    int at = searchFrom;
    while (delimiter.length > 0 && (at = search.find(bytes, at, lineEnd, delimiter[0])) >= 0) {
      if (Ascii.startsWith(bytes, at, lineEnd, delimiter)
          && !(escapedDelimiter && isEscaped(bytes, from, at))
          && !(syntax == Syntax.ADDRESS && at > from && bytes[at - 1] == ',' && bytes[at] == ' ')
          && !(syntax == Syntax.LIST && continuesList(bytes, from, at, lineEnd))) {
        return at;
      }
      at++;
    }
    return -1;
  }

  private static boolean continuesList(byte[] bytes, int from, int at, int lineEnd) {
    if (bytes[at] != ' ' || at == from) {
      return false;
    }
    boolean beforeColon = lineEnd - at > 2 && bytes[at + 1] == ':' && bytes[at + 2] == ' ';
    boolean afterColon = at - from > 2 && bytes[at - 1] == ':' && bytes[at - 2] == ' ';
    return bytes[at - 1] == ',' || beforeColon || afterColon;
  }

  private int beforeNeighbour(byte[] bytes, int from, int end) {
    int start = search.find(bytes, from, end, neighbour == Neighbour.PATH ? '/' : '?');
    if (start >= 0) {
      boolean quoted =
          neighbourMayBeQuoted
              && start > from
              && bytes[start - 1] == '"'
              && !isEscaped(bytes, from, start - 1);
      return quoted ? start - 1 : start;
    }
    boolean dash = neighbour == Neighbour.QUERY_OR_DASH && end > from && bytes[end - 1] == '-';
    return dash ? end - 1 : end;
  }

  @Override
  String problem(ByteRange line, int from) {
    if (mayEndLine || findDelimiter(line.bytes(), from, from, line.to()) >= 0) {
      return super.problem(line, from);
    }
    String expected = "a value and then " + Messages.quote(new String(delimiter, UTF_8));
    return LineReader.mismatch(field.variable.label(), expected, line, from);
  }
}
