package io.clickcomb.core.log;

import static java.util.Collections.singletonList;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the format string in what a user pasted from a server's configuration. */
final class ConfigLine {
  private static final Pattern SERVER = Pattern.compile("(?i)(tomcat9?|jetty|haproxy|envoy):\\s*");
  private static final Pattern YAML_KEY =
      Pattern.compile(
          "^(?:(?:log_format|text_format_source|inline_string|text_format|format|accessLogFormat):\\s+){1,3}(?:[|>][-+]?\\s+)?");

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
    if (EnvoyFormat.hasOperator(pasted)) {
      return read("envoy", pasted);
    }
    boolean isNginx = !ApacheConfig.isDirective(pasted) && NginxConfig.recognizes(pasted);
    return singletonList(isNginx ? NginxConfig.read(pasted) : ApacheConfig.read(pasted));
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

  /** The character that a backslash and {@code c} stand for, in both servers' configurations. */
  static char unescape(char c) {
    return c == 't' ? '\t' : c == 'n' ? '\n' : c == 'r' ? '\r' : c;
  }

  /** Tells the configuration's quotes around a whole format from quotes that the log has. */
  static boolean isWrapped(String text) {
    int close = text.startsWith("\"") || text.startsWith("'") ? closingQuote(text, 0) : -1;
    return close > 0
        && text.substring(1, close).matches("(?s).*[%$].*\\s.*")
        && text.substring(close + 1).matches("\\s*[\\w-]*;?");
  }

  static int closingQuote(String text, int open) {
    int at = open + 1;
    while (at < text.length() && text.charAt(at) != text.charAt(open)) {
      at += text.charAt(at) == '\\' ? 2 : 1;
    }
    return at < text.length() ? at : -1;
  }
}
