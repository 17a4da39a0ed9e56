package io.clickcomb.flume;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.clickcomb.core.text.Messages;
import java.util.concurrent.CancellationException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The one group of a user's regular expression, found within a budget of steps. */
final class RegexGroup {
  private static final long BASE_STEPS = 2_000_000;
  private static final long STEPS_PER_BYTE = 20;

  private final Pattern pattern;

  RegexGroup(String regex) {
    pattern = Pattern.compile(regex);
    int groups = pattern.matcher("").groupCount();
    if (groups != 1) {
      throw new IllegalArgumentException(
          Messages.quote(regex)
              + " has "
              + groups
              + " groups. Put one around the time, and write (?:...) for any other. A configuration file needs each backslash doubled.");
    }
  }

  String read(byte[] body) throws Unreadable {
    String text = new String(body, UTF_8).replaceFirst("^\uFEFF", "");
    Matcher matcher =
        pattern.matcher(new MeteredText(text, BASE_STEPS + STEPS_PER_BYTE * body.length));
    try {
      if (matcher.find() && matcher.group(1) != null) {
        return matcher.group(1);
      }
    } catch (CancellationException | StackOverflowError e) {
      throw new Unreadable("the regex needs too many steps for this body");
    }
    throw new Unreadable("the regex does not match");
  }

  /** Java's matcher cannot be interrupted, but it asks for each character that it looks at. */
  private static final class MeteredText implements CharSequence {
    private final String text;
    private long stepsLeft;

    MeteredText(String text, long steps) {
      this.text = text;
      this.stepsLeft = steps;
    }

    @Override
    public char charAt(int index) {
      if (--stepsLeft < 0) {
        throw new CancellationException();
      }
      return text.charAt(index);
    }

    @Override
    public int length() {
      return text.length();
    }

    @Override
    public CharSequence subSequence(int start, int end) {
      return text.substring(start, end);
    }

    @Override
    public String toString() {
      return text;
    }
  }
}
