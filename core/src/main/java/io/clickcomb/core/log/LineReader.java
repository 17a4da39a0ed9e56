package io.clickcomb.core.log;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.clickcomb.core.text.Ascii;
import io.clickcomb.core.text.ByteRange;
import io.clickcomb.core.text.Messages;
import org.jspecify.annotations.Nullable;

/** Fills a parser's {@link Fields} from lines of one format. */
interface LineReader {
  /** Returns false if the line is not of this format. */
  boolean read(LogLine line);

  /** Like {@link #read}, but it may stop once it has the time. */
  default boolean readTime(LogLine line) {
    return read(line);
  }

  /** Why the last line was refused. Worded only on demand, since most queries never ask. */
  String problem(LogLine line);

  /** Where the last refused line stopped fitting, if the reader can tell. */
  default int failedAt() {
    return 0;
  }

  /** For formats whose lines name their own fields: what a column of this name would mean. */
  default @Nullable Variable variableFor(String name) {
    return null;
  }

  /** Words a mismatch at an index of the line. */
  static String mismatch(String label, String expected, ByteRange line, int at) {
    int end = at;
    while (end < line.to() && end - at < 40 && (end == at || !Ascii.isBlank(line.bytes()[end]))) {
      end++;
    }
    String found =
        at >= line.to()
            ? "the end of the line"
            : Messages.quote(new String(line.bytes(), at, end - at, UTF_8));
    return label
        + " at column "
        + (at - line.from() + 1)
        + ": expected "
        + expected
        + ", found "
        + found;
  }
}
