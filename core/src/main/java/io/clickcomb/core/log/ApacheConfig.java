package io.clickcomb.core.log;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the format in what a user pasted from Apache's configuration. */
final class ApacheConfig {
  private static final Pattern DIRECTIVE =
      Pattern.compile(
          "(?i)(?:LogFormat|(?:Custom|Global)Log\\s+(?:\"[^\"]*\"|\\S+))\\s+(?=[\"'%])");

  /** Apache's way to go on in the next line. A SQL string has already eaten the backslash. */
  private static final Pattern CONTINUATION = Pattern.compile("\\\\?\r?\n");

  private ApacheConfig() {}

  static boolean isDirective(String pasted) {
    return DIRECTIVE.matcher(pasted).lookingAt();
  }

  /** With no directive before it, the format may be in another server's dialect. */
  static Layout read(String pasted) {
    Matcher directive = DIRECTIVE.matcher(pasted);
    if (directive.lookingAt()) {
      return ApacheFormat.read(
          argument(joinLines(pasted.substring(directive.end()))), Dialect.APACHE);
    }
    String text = joinLines(pasted);
    String format = ConfigLine.isWrapped(text) ? argument(text) : text;
    return ApacheFormat.read(format, Dialect.of(format));
  }

  private static String joinLines(String text) {
    return CONTINUATION.matcher(text).replaceAll("");
  }

  /** Runs to the last quote, because a SQL string turns the inner \" into plain quotes. */
  private static String argument(String text) {
    char quote = text.charAt(0);
    if (quote == '%') {
      return text.split("\\s", 2)[0];
    }
    int first = ConfigLine.closingQuote(text, 0);
    if (first < 0) {
      throw new IllegalArgumentException("has no closing quote.");
    }
    String rest = text.substring(first + 1);
    boolean plain = !rest.contains("%") || rest.matches("\\s+\"?expr=.*");
    if (rest.toLowerCase(Locale.ROOT).contains("logformat")) {
      throw new IllegalArgumentException(
          "holds several LogFormat lines. Give the one that wrote the log.");
    }
    return text.substring(1, plain ? first : text.lastIndexOf(quote));
  }
}
