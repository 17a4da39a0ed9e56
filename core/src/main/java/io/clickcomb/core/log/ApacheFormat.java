package io.clickcomb.core.log;

import io.clickcomb.core.text.Messages;
import io.clickcomb.core.time.TimeParts;
import io.clickcomb.core.time.TimeReader;
import io.clickcomb.core.time.TimeText;
import java.time.ZoneId;
import java.util.Locale;
import java.util.TimeZone;
import org.jspecify.annotations.Nullable;

/** Reads the string of an Apache {@code LogFormat}, or of a server that borrowed its syntax. */
final class ApacheFormat {
  private static final String MODIFIERS = "!<>,0123456789";

  /** Newer Jettys quote a time that holds a comma. */
  private enum OptionalQuote implements TimeReader {
    OF_JETTY;

    @Override
    public int read(byte[] bytes, int from, int to, TimeParts time) {
      return from < to && bytes[from] == '"' ? from + 1 : from;
    }

    @Override
    public String expected() {
      return "a time";
    }
  }

  private final String text;
  private final Dialect dialect;
  private final Layout layout = new Layout();
  private int at;

  private ApacheFormat(String text, Dialect dialect) {
    this.dialect = dialect;
    layout.escaping = dialect == Dialect.JETTY ? Layout.Escaping.JETTY : Layout.Escaping.BACKSLASH;
    this.text = text;
  }

  static Layout read(String text, Dialect dialect) {
    ApacheFormat format = new ApacheFormat(text, dialect);
    while (format.at < text.length()) {
      format.readNext();
    }
    return format.layout;
  }

  private void readNext() {
    int start = at;
    char c = text.charAt(at++);
    if (c == '\\' && at < text.length() && "\\\"tnr".indexOf(text.charAt(at)) >= 0) {
      layout.literal(ConfigLine.unescape(text.charAt(at++)));
    } else if (c != '%') {
      layout.literal(c);
    } else if (text.startsWith("%", at)) {
      layout.literal(text.charAt(at++));
    } else {
      readDirective(start);
    }
  }

  private void readDirective(int start) {
    String argument = null;
    boolean finalRequest = false;
    while (at < text.length() && (MODIFIERS + "{").indexOf(text.charAt(at)) >= 0) {
      finalRequest |= text.charAt(at) == '>';
      if (text.charAt(at++) == '{') {
        int close = text.indexOf('}', at);
        if (close < 0) {
          throw FormatErrors.at(at - 1, "this { has no }");
        }
        argument = text.substring(at, close);
        at = close + 1;
      }
    }
    int end = Math.min(text.length(), at + dialect.directiveLength(text, at));
    String directive = text.substring(at, end);
    at = end;
    if (directive.equals("t") && dialect == Dialect.JETTY) {
      readJettyTime(argument == null ? "" : argument, start);
    } else if (directive.equals("t")) {
      readTime(argument == null ? "" : argument, start);
    } else {
      layout.variable(variable(directive, argument, finalRequest, start), start);
    }
  }

  private Variable variable(
      String directive, @Nullable String argument, boolean finalRequest, int start) {
    if (directive.equals("q")) {
      return Variable.of("args", dialect.querySyntax(), StandardColumn.QUERY, 0);
    }
    if (directive.equals("s")
        && (argument == null || dialect.prefix("s") == null)
        && (finalRequest || !text.contains(">s"))) {
      return Variables.named("status");
    }
    String prefix = dialect.prefix(directive);
    if (argument != null && prefix != null && !argument.isEmpty()) {
      return Variables.named(prefix + Variables.columnName(argument));
    }
    String name =
        dialect.variableName(
            argument == null
                ? directive
                : "{" + argument.toLowerCase(Locale.ROOT) + "}" + directive);
    String given = Messages.quote(text.substring(start, at));
    if (name == null && prefix != null) {
      throw FormatErrors.at(start, given + " needs a name, as in %{NAME}" + directive);
    }
    if (name == null) {
      throw FormatErrors.at(start, "unknown directive " + given);
    }
    if (name.equals("request_time_ns")) {
      return Variable.of(name, Syntax.NANOS, StandardColumn.DURATION_US, 0);
    }
    return name.equals("local_port")
        ? Variable.of(name, Syntax.PORT, StandardColumn.PORT, 1)
        : Variables.named(name);
  }

  private void readTime(String argument, int start) {
    boolean spare = argument.equals("end") || argument.startsWith("end:");
    String pattern = argument.replaceFirst("^(begin|end)(:|$)", "");
    if (pattern.isEmpty()) {
      layout.literal('[');
      layout.variable(Variable.time(spare ? "" : "time_local", TimeText.COMMON_LOG, spare), start);
      layout.literal(']');
    } else if (dialect == Dialect.APACHE || pattern.matches("m?sec|msec_frac")) {
      new TimePattern(layout, start, spare, text.contains("%z")).add(pattern);
    } else {
      JavaTimePattern.add(pattern, new TimePattern(layout, start, spare, false), layout, start);
    }
  }

  /** The argument is {@code pattern|zone|locale}, and Jetty puts brackets around any time. */
  private void readJettyTime(String argument, int start) {
    String[] parts = argument.split("\\|", -1);
    if (parts.length > 2
        && !parts[2].matches("(?i)(en([-_].*)?)?")
        && parts[0].matches("|.*(MMM|E|a).*")) {
      throw FormatErrors.at(
          start,
          "only English names of months and days can be read, and the locale is "
              + Messages.quote(parts[2]));
    }
    // Like Jetty, this takes an unknown zone for GMT.
    ZoneId zone = TimeZone.getTimeZone(parts.length > 1 ? parts[1] : "GMT").toZoneId();
    TimePattern time = new TimePattern(layout, start, false, false).in(zone);
    layout.literal('[');
    if (parts[0].isEmpty()) {
      time.addPiece(TimeText.COMMON_LOG);
    } else {
      time.addPiece(OptionalQuote.OF_JETTY);
      JavaTimePattern.add(parts[0], time, layout, start);
      time.addPiece(OptionalQuote.OF_JETTY);
    }
    layout.literal(']');
  }
}
