package io.clickcomb.core.log;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.clickcomb.core.text.Ascii;
import io.clickcomb.core.text.ByteRange;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One line of a log and where it came from. Readers reuse it for the next line. */
public final class LogLine {
  public static final int DEFAULT_LIMIT = 1 << 20;

  private static final byte[] BYTE_ORDER_MARK = {(byte) 0xef, (byte) 0xbb, (byte) 0xbf};
  private static final String FIELDS = "#Fields:";

  private static final String SOFTWARE = "#Software:";
  private static final Pattern TIME_TAKEN = Pattern.compile("(?i)\\btime-taken(?!\\S)");

  private final ByteRange text = new ByteRange();
  private @Nullable ByteRange file;
  private long offset = -1;
  private @Nullable String header;
  private @Nullable String software;
  private @Nullable FoundFormat format;
  private int exceededLimit;

  /** Leaves out what editors and log rotation put around a line. */
  public LogLine set(byte[] bytes, int from, int to) {
    int start = from;
    while (start < to && bytes[start] == 0) {
      start++;
    }
    if (Ascii.startsWith(bytes, start, to, BYTE_ORDER_MARK)) {
      start += BYTE_ORDER_MARK.length;
    }
    int end = to;
    while (end > start && (bytes[end - 1] == '\r' || bytes[end - 1] == '\n')) {
      end--;
    }
    text.set(bytes, start, end);
    exceededLimit = 0;
    return this;
  }

  public LogLine set(String line) {
    byte[] bytes = line.getBytes(UTF_8);
    return set(bytes, 0, bytes.length);
  }

  /** Cuts a longer line short, so that it parses as an error. */
  public LogLine limitTo(int limit) {
    if (text.length() > limit) {
      cutShort(limit);
    }
    return this;
  }

  void cutShort(int limit) {
    exceededLimit = limit;
    text.narrow(text.from(), text.from() + Math.min(limit, text.length()));
  }

  /** The bytes without line end or byte order mark. */
  public ByteRange text() {
    return text;
  }

  public void setFile(String name) {
    file = ByteRange.of(name);
  }

  /**
   * Both {@link #noteHeader} and {@link #isData}, for a reader that goes through a log in order.
   */
  public boolean followHeaderOrIsData() {
    if (isData()) {
      return true;
    }
    noteHeader();
    return false;
  }

  /** Whether it is neither a comment nor blank. */
  public boolean isData() {
    return !isComment() && (exceededLimit > 0 || !isBlank());
  }

  /** Remembers this line if it is a header, since that explains the lines after it. */
  public void noteHeader() {
    if (!isComment()) {
      return;
    }
    String comment = text.toString();
    if (comment.regionMatches(true, 0, FIELDS, 0, FIELDS.length())) {
      header = comment.substring(FIELDS.length());
    } else if (comment.regionMatches(true, 0, SOFTWARE, 0, SOFTWARE.length())) {
      software = comment;
    }
    // Tomcat writes seconds. Bookmarks and Flume pass on only the header, so that must say it.
    if (header != null && software != null && software.contains("Tomcat")) {
      header = TIME_TAKEN.matcher(header).replaceFirst("time-taken-s");
    }
  }

  public boolean isComment() {
    return text.length() > 0 && text.bytes()[text.from()] == '#';
  }

  boolean isBlank() {
    for (int at = text.from(); at < text.to(); at++) {
      if (!Ascii.isBlank(text.bytes()[at])) {
        return false;
      }
    }
    return true;
  }

  void setOffset(long offset) {
    this.offset = offset;
  }

  /** Where the line starts in its file, after decompression, or -1. */
  public long offset() {
    return offset;
  }

  @Nullable ByteRange file() {
    return file;
  }

  /** The names in the last {@code #Fields:} header. */
  public @Nullable String header() {
    return header;
  }

  /** Whether a header has said which server wrote the line. */
  boolean namesItsServer() {
    return software != null;
  }

  /** For a reader that starts after the header. */
  public void setHeader(@Nullable String names) {
    header = names;
  }

  /** What a guess found for this line's file. */
  public void setFormat(@Nullable FoundFormat found) {
    format = found;
  }

  @Nullable FoundFormat format() {
    return format;
  }

  /** One that stays as it is when the reader goes on. */
  public LogLine copy() {
    LogLine copy = new LogLine();
    copy.text.set(ByteRange.of(text.copy()));
    copy.header = header;
    copy.software = software;
    copy.exceededLimit = exceededLimit;
    return copy;
  }

  /** Whether the text is only the start of the line. */
  public boolean isTooLong() {
    return exceededLimit > 0;
  }

  int exceededLimit() {
    return exceededLimit;
  }
}
