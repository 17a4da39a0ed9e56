package io.clickcomb.core.log;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import io.clickcomb.core.text.Ascii;
import io.clickcomb.core.text.ByteRange;
import io.clickcomb.core.text.ByteSearch;
import io.clickcomb.core.text.Messages;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Where a line carries the id that Flume has given its event, so that its format still reads it.
 */
public final class EventIds {
  private static final String KEY = "\"clickcomb_id\":\"";
  private static final byte[] KEY_BYTES = KEY.getBytes(UTF_8);
  private static final int DIGITS = 32;

  private EventIds() {}

  /**
   * A JSON object gets one more key, and any other line one more field. A line that has the id
   * already stays as it is.
   */
  public static byte[] addTo(ByteRange line, String id) {
    byte[] bytes = line.bytes();
    int end = line.to();
    while (end > line.from() && Ascii.isBlank(bytes[end - 1])) {
      end--;
    }
    int start = line.from();
    while (start < end && Ascii.isBlank(bytes[start])) {
      start++;
    }
    boolean json = end - start > 2 && bytes[start] == '{' && bytes[end - 1] == '}';
    boolean tabs = new ByteSearch().contains(bytes, line.from(), line.to(), '\t');
    String text = Messages.printable(id);
    byte[] suffix =
        (json
                ? ","
                    + KEY
                    + new String(JsonStringEncoder.getInstance().quoteAsString(text))
                    + "\"}"
                : (tabs ? "\t" : " ") + text)
            .getBytes(UTF_8);
    if (line.length() >= suffix.length
        && Ascii.startsWith(bytes, line.to() - suffix.length, line.to(), suffix)) {
      return Arrays.copyOf(bytes, line.to());
    }
    int kept = json ? end - 1 : line.to();
    return ByteBuffer.allocate(kept + suffix.length).put(bytes, 0, kept).put(suffix).array();
  }

  /** Finds what may be an id of ours, as a line's last field or key. */
  static boolean find(ByteRange line, ByteRange id) {
    if (endWithoutId(line.bytes(), line.from(), line.to()) == line.to()) {
      return findKey(line, id);
    }
    id.set(line.bytes(), line.to() - DIGITS, line.to());
    return true;
  }

  /** Where a text ends without the blank and the id that may follow it. */
  static int endWithoutId(byte[] bytes, int from, int to) {
    int blank = to - DIGITS - 1;
    return blank >= from && Ascii.isBlank(bytes[blank]) && isId(bytes, blank + 1) ? blank : to;
  }

  /** Finds an id of ours that is a JSON object's last key. */
  static boolean findKey(ByteRange line, ByteRange id) {
    int end = line.to() - "\"}".length();
    int key = end - DIGITS - KEY.length();
    return key > line.from()
        && Ascii.startsWith(line.bytes(), key, end, KEY_BYTES)
        && take(line, end - DIGITS, id);
  }

  /** Finds one that follows a JSON object, as where the object stands in an envelope of text. */
  static boolean findAfterObject(ByteRange line, ByteRange id) {
    int start = line.to() - DIGITS;
    return start - 2 > line.from()
        && line.bytes()[start - 2] == '}'
        && Ascii.isBlank(line.bytes()[start - 1])
        && take(line, start, id);
  }

  /** Points {@code id} at the id that starts here, if one does. */
  private static boolean take(ByteRange line, int from, ByteRange id) {
    if (!isId(line.bytes(), from)) {
      return false;
    }
    id.set(line.bytes(), from, from + DIGITS);
    return true;
  }

  private static boolean isId(byte[] bytes, int from) {
    return IntStream.range(from, from + DIGITS).allMatch(at -> Character.digit(bytes[at], 16) >= 0);
  }
}
