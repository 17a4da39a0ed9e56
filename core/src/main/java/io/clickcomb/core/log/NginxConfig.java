package io.clickcomb.core.log;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the format in what a user pasted from nginx's configuration. */
final class NginxConfig {
  private static final Pattern DIRECTIVE = Pattern.compile("(?i)log_format\\s+[^\\s'\"]+\\s+");
  private static final Pattern ESCAPE = Pattern.compile("(?i)escape=(\\w+)\\s+");
  private static final Pattern VARIABLE = Pattern.compile("\\$\\{?[A-Za-z_]");

  private NginxConfig() {}

  /** By its directive, or by a variable in a text with no %{, which is Apache's. */
  static boolean recognizes(String pasted) {
    return DIRECTIVE.matcher(pasted).lookingAt()
        || (VARIABLE.matcher(pasted).find() && !pasted.contains("%{"));
  }

  static Layout read(String pasted) {
    Matcher directive = DIRECTIVE.matcher(pasted);
    return directive.lookingAt()
        ? read(pasted.substring(directive.end()), true)
        : read(pasted, pasted.startsWith("'") || ConfigLine.isWrapped(pasted));
  }

  private static Layout read(String pasted, boolean hasArguments) {
    Matcher escape = ESCAPE.matcher(pasted);
    if (!escape.lookingAt()) {
      return NginxFormat.read(
          hasArguments ? joinArguments(pasted) : pasted, Layout.Escaping.BACKSLASH);
    }
    String name = escape.group(1);
    Layout.Escaping escaping =
        name.equalsIgnoreCase("default")
            ? Layout.Escaping.BACKSLASH
            : name.equalsIgnoreCase("json") ? Layout.Escaping.JSON : Layout.Escaping.NONE;
    if (escaping == Layout.Escaping.NONE && !name.equalsIgnoreCase("none")) {
      throw new IllegalArgumentException(
          "has escape=" + name + ". The choices are default, json and none.");
    }
    String rest = pasted.substring(escape.end());
    boolean quoted = hasArguments || rest.startsWith("'") || ConfigLine.isWrapped(rest);
    return NginxFormat.read(quoted ? joinArguments(rest) : rest, escaping);
  }

  /** nginx joins the arguments up to the semicolon, with nothing between them. */
  private static String joinArguments(String text) {
    StringBuilder joined = new StringBuilder();
    int at = 0;
    while (at < text.length() && text.charAt(at) != ';') {
      char c = text.charAt(at);
      int end = at + 1;
      if (c == '\'' || c == '"') {
        end = ConfigLine.closingQuote(text, at) + 1;
        if (end == 0) {
          throw new IllegalArgumentException("has no closing quote.");
        }
        joined.append(text, at + 1, end - 1);
      } else if (c == '#') {
        end = text.indexOf('\n', at) < 0 ? text.length() : text.indexOf('\n', at);
      } else if (!Character.isWhitespace(c)) {
        joined.append(c);
      }
      at = end;
    }
    if (text.substring(at).contains("log_format")) {
      throw new IllegalArgumentException(
          "holds several log_format lines. Give the one that wrote the log.");
    }
    return joined.toString();
  }
}
