package io.clickcomb.core.log;

import io.clickcomb.core.text.Messages;
import io.clickcomb.core.time.TimeText;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the string of an Apache {@code LogFormat}. */
final class ApacheFormat {
  private static final String MODIFIERS = "!<>,0123456789";

  /** A directive, with its argument where that chooses the meaning, and its variable. */
  private static final Map<String, String> NAMES =
      Pairs.read(
          "a=remote_addr {c}a=realip_remote_addr h=remote_host {c}h=realip_remote_host"
              + " A=server_addr b=body_bytes_sent B=body_bytes_sent D=request_time_us"
              + " f=request_filename H=server_protocol k=keepalive_requests l=remote_ident"
              + " L=log_id {c}L=connection_log_id m=request_method p=server_port"
              + " {canonical}p=server_port {local}p=local_port {remote}p=remote_port P=pid"
              + " {pid}P=pid {tid}P=tid {hextid}P=hextid r=request R=handler s=original_status"
              + " T=request_time {s}T=request_time {ms}T=request_time_ms {us}T=request_time_us"
              + " u=remote_user U=uri v=server_name V=host X=connection_status c=connection_status"
              + " I=request_length O=bytes_sent S=bytes_transferred ^FB=first_byte_us");

  /** Directives whose argument is a name, and what goes before it. */
  private static final Map<String, String> PREFIXES =
      Pairs.read(
          "i=http_ o=sent_http_ C=cookie_ e=env_ n=note_ ^ti=trailer_ ^to=sent_trailer_ x= c=ssl_");

  private final String text;
  private final Layout layout = new Layout();
  private int at;

  private ApacheFormat(String text) {
    this.text = text;
  }

  static Layout read(String text) {
    ApacheFormat format = new ApacheFormat(text);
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
    int end = Math.min(text.length(), at + (text.startsWith("^", at) ? 3 : 1));
    String directive = text.substring(at, end);
    at = end;
    if (directive.equals("t")) {
      readTime(argument == null ? "" : argument, start);
    } else {
      layout.variable(variable(directive, argument, finalRequest, start), start);
    }
  }

  private Variable variable(
      String directive, @Nullable String argument, boolean finalRequest, int start) {
    if (directive.equals("q")) {
      return Variable.of("args", Syntax.QUERY_SUFFIX, StandardColumn.QUERY, 0);
    }
    if (directive.equals("s") && (finalRequest || !text.contains(">s"))) {
      return Variables.named("status");
    }
    String prefix = PREFIXES.get(directive);
    if (argument != null && prefix != null && !argument.isEmpty()) {
      return Variables.named(prefix + Variables.columnName(argument));
    }
    String name =
        NAMES.get(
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
    } else {
      new TimePattern(layout, start, spare, text.contains("%z")).add(pattern);
    }
  }
}
