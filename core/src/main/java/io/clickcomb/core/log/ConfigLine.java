package io.clickcomb.core.log;

import static java.util.Collections.singletonList;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the format string in what a user pasted from a server's configuration. */
final class ConfigLine {
  private static final Pattern APACHE_DIRECTIVE =
      Pattern.compile(
          "(?i)(?:LogFormat|(?:Custom|Global)Log\\s+(?:\"[^\"]*\"|\\S+))\\s+(?=[\"'%])");
  private static final Pattern NGINX_DIRECTIVE =
      Pattern.compile("(?i)log_format\\s+[^\\s'\"]+\\s+");
  private static final Pattern SERVER = Pattern.compile("(?i)(tomcat9?|jetty|haproxy|envoy):\\s*");
  private static final Pattern YAML_KEY =
      Pattern.compile(
          "^(?:(?:log_format|text_format_source|inline_string|text_format|format|accessLogFormat):\\s+){1,3}(?:[|>][-+]?\\s+)?");
  private static final Pattern ESCAPE = Pattern.compile("(?i)escape=(\\w+)\\s+");
  private static final Pattern NGINX_VARIABLE = Pattern.compile("\\$\\{?[A-Za-z_]");

  /** Apache's way to go on in the next line. A SQL string has already eaten the backslash. */
  private static final Pattern CONTINUATION = Pattern.compile("\\\\?\r?\n");

  private ConfigLine() {}

  /** Whether a text is meant as a format, though it may have no % or $. */
  static boolean namesItsServer(String pasted) {
    return SERVER.matcher(pasted).lookingAt() || TomcatConfig.isValve(pasted);
  }

  /** The shapes that the format's lines can have. */
  static List<Layout> read(String pasted) {
    Matcher prefix = SERVER.matcher(pasted);
    if (prefix.lookingAt()) {
      return read(prefix.group(1).toLowerCase(Locale.ROOT), pasted.substring(prefix.end()));
    }
    if (TomcatConfig.isValve(pasted)) {
      List<Layout> layouts = read("tomcat", pasted);
      if (TomcatConfig.pattern(pasted).contains("%D")) {
        layouts.get(0).warning =
            "%D is read as microseconds, but Tomcat 9 and earlier write milliseconds. Put tomcat: or tomcat9: before the element.";
      }
      return layouts;
    }
    if (HaproxyConfig.isDirective(pasted)) {
      return read("haproxy", pasted);
    }
    return EnvoyFormat.hasOperator(pasted)
        ? read("envoy", pasted)
        : singletonList(readApacheOrNginx(pasted));
  }

  private static List<Layout> read(String server, String text) {
    switch (server) {
      case "haproxy":
        return HaproxyFormat.read(HaproxyConfig.format(text));
      case "envoy":
        return singletonList(
            EnvoyFormat.read(
                unwrap(YAML_KEY.matcher(text).replaceFirst(""))
                    .replaceAll("(?<!\\s)\\s*\n\\s*", " ")));
      case "jetty":
        return singletonList(ApacheFormat.read(unwrap(text), Dialect.JETTY));
      default:
        Dialect dialect = server.equals("tomcat9") ? Dialect.TOMCAT9 : Dialect.TOMCAT;
        return singletonList(ApacheFormat.read(TomcatConfig.pattern(unwrap(text)), dialect));
    }
  }

  /** Drops the configuration's quotes around a whole format. */
  static String unwrap(String text) {
    return isWrapped(text) ? text.substring(1, closingQuote(text, 0)) : text;
  }

  private static Layout readApacheOrNginx(String pasted) {
    Matcher apache = APACHE_DIRECTIVE.matcher(pasted);
    if (apache.lookingAt()) {
      return ApacheFormat.read(
          apacheArgument(joinLines(pasted.substring(apache.end()))), Dialect.APACHE);
    }
    Matcher nginx = NGINX_DIRECTIVE.matcher(pasted);
    if (nginx.lookingAt()) {
      return readNginx(pasted.substring(nginx.end()), true);
    }
    if (NGINX_VARIABLE.matcher(pasted).find() && !pasted.contains("%{")) {
      return readNginx(pasted, pasted.startsWith("'") || isWrapped(pasted));
    }
    String text = joinLines(pasted);
    String format = isWrapped(text) ? apacheArgument(text) : text;
    return ApacheFormat.read(format, Dialect.of(format));
  }

  /** The character that a backslash and {@code c} stand for, in both servers' configurations. */
  static char unescape(char c) {
    return c == 't' ? '\t' : c == 'n' ? '\n' : c == 'r' ? '\r' : c;
  }

  private static String joinLines(String text) {
    return CONTINUATION.matcher(text).replaceAll("");
  }

  /** Tells the configuration's quotes around a whole format from quotes that the log has. */
  private static boolean isWrapped(String text) {
    int close = text.startsWith("\"") || text.startsWith("'") ? closingQuote(text, 0) : -1;
    return close > 0
        && text.substring(1, close).matches("(?s).*[%$].*\\s.*")
        && text.substring(close + 1).matches("\\s*[\\w-]*;?");
  }

  /** Runs to the last quote, because a SQL string turns the inner \" into plain quotes. */
  private static String apacheArgument(String text) {
    char quote = text.charAt(0);
    if (quote == '%') {
      return text.split("\\s", 2)[0];
    }
    int first = closingQuote(text, 0);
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

  private static Layout readNginx(String pasted, boolean hasArguments) {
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
    boolean quoted = hasArguments || rest.startsWith("'") || isWrapped(rest);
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
        end = closingQuote(text, at) + 1;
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

  private static int closingQuote(String text, int open) {
    int at = open + 1;
    while (at < text.length() && text.charAt(at) != text.charAt(open)) {
      at += text.charAt(at) == '\\' ? 2 : 1;
    }
    return at < text.length() ? at : -1;
  }
}
