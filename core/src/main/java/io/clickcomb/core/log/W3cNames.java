package io.clickcomb.core.log;

import io.clickcomb.core.time.TimeNumber;
import io.clickcomb.core.time.TimeParts;
import io.clickcomb.core.time.TimeReader;
import io.clickcomb.core.time.TimeText;
import java.time.ZoneOffset;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What the names in a {@code #Fields:} header mean. */
final class W3cNames {
  /** What IIS logs unless told otherwise. */
  static final String IIS_FIELDS =
      "date time s-ip cs-method cs-uri-stem cs-uri-query s-port cs-username c-ip cs(User-Agent)"
          + " cs(Referer) sc-status sc-substatus sc-win32-status time-taken";

  static final String CLOUDFRONT_FIELDS =
      "date time x-edge-location sc-bytes c-ip cs-method cs(Host) cs-uri-stem sc-status"
          + " cs(Referer) cs(User-Agent) cs-uri-query cs(Cookie) x-edge-result-type"
          + " x-edge-request-id x-host-header cs-protocol cs-bytes time-taken x-forwarded-for"
          + " ssl-protocol ssl-cipher x-edge-response-result-type cs-protocol-version fle-status"
          + " fle-encrypted-fields c-port time-to-first-byte x-edge-detailed-result-type"
          + " sc-content-type sc-content-len sc-range-start sc-range-end";

  /** Older CloudFront logs stop after x-edge-request-id. */
  static final int CLOUDFRONT_LEAST = 15;

  private static final Map<String, String> NGINX_NAMES =
      Pairs.read(
          "c_ip=remote_addr c_dns=remote_host c_port=remote_port cs_username=remote_user"
              + " cs_method=request_method cs_uri=request_uri cs_uri_stem=uri cs_uri_query=args"
              + " cs_version=server_protocol cs_protocol_version=server_protocol cs_protocol=scheme"
              + " sc_status=status sc_bytes=bytes_sent bytes=bytes_sent cs_bytes=request_length"
              + " cs_host=host x_host_header=host s_ip=server_addr s_port=server_port"
              + " x_forwarded_for=http_x_forwarded_for cs_user_agent=http_user_agent cs_referer=http_referer");

  /**
   * Fields that feed a standard column, and are a column of their own too. A stored table that
   * declares no columns has these, so none may go.
   */
  private static final Map<String, String> OWN_COLUMNS =
      Pairs.read(
          "cs_user_agent=cs_user_agent cs_referer=cs_referer date_local=x_date_local time_local=time_local"
              + " timestamp=x_timestamp timestamp_ms_=x_timestamp_ms_ timetakenms=x_timetakenms");

  private static final Pattern PREFIXED =
      Pattern.compile("(c|s|r|cs|sc|sr|rs|x|http|sent_http|ssl|fle|time)_.+");
  private static final Pattern HEADER = Pattern.compile("(?i)(cs|sc)\\((.+)\\)");

  private enum Clock implements TimeReader {
    SECONDS_OPTIONAL;

    @Override
    public int read(byte[] bytes, int from, int to, TimeParts time) {
      if (to - from != "09:15".length()) {
        return TimeText.CLOCK.read(bytes, from, to, time);
      }
      boolean hasHour =
          TimeNumber.HOUR.reader(true).read(bytes, from, to, time) > 0 && bytes[from + 2] == ':';
      return hasHour ? TimeNumber.MINUTE.reader(true).read(bytes, from + 3, to, time) : -1;
    }

    @Override
    public String expected() {
      return TimeText.CLOCK.expected();
    }
  }

  private W3cNames() {}

  /** Any name is a field. One without a known prefix, as IIS allows, gains x_. */
  static Variable field(String headerName) {
    Matcher header = HEADER.matcher(headerName);
    if (header.matches()) {
      String prefix = header.group(1).equalsIgnoreCase("cs") ? "http_" : "sent_http_";
      return Variables.named(prefix + Variables.columnName(header.group(2)));
    }
    String name = Variables.columnName(headerName);
    Variable variable = column(name);
    variable = variable == null ? column("x_" + name) : variable;
    // Only the empty name, of a header that names nothing, is still unknown.
    return variable == null ? Variables.named("x_") : variable;
  }

  static Optional<String> ownColumn(String headerName) {
    return Optional.ofNullable(OWN_COLUMNS.get(Variables.columnName(headerName)));
  }

  /** Null for a name that no header could supply. */
  static @Nullable Variable column(String name) {
    switch (name) {
      case "date":
        // The format prescribes UTC. IIS's local time has fields of its own.
        return Variable.time(name, TimePattern.inZone(TimeText.DATE, ZoneOffset.UTC), false);
      case "time":
        return Variable.time(name, Clock.SECONDS_OPTIONAL, false);
      case "x_date_local":
        return Variable.time(name, TimeText.DATE, true);

      case "time_local":
        return Variable.time(name, Clock.SECONDS_OPTIONAL, true);
      case "x_timestamp":
        return Variable.time(name, JsonTimes.ANY, true);
      case "x_timestamp_ms_":
        return Variable.time(name, TimeText.EPOCH_MILLIS, false);
      case "x_timetakenms":
        return Variable.of(name, Syntax.MILLIS, StandardColumn.DURATION_US, 1);
      case "time_taken":
        return Variable.of(name, Syntax.SECONDS_OR_MILLIS, StandardColumn.DURATION_US, 0);
      case "time_taken_s":
      case "time_taken_fracsec":
        return Variable.of(
            name, Syntax.SECONDS, StandardColumn.DURATION_US, name.endsWith("_s") ? 3 : 2);
      case "time_taken_ms":
        return Variable.of(name, Syntax.MILLIS, StandardColumn.DURATION_US, -1);
      case "time_taken_us":
        return Variable.of(name, Syntax.MICROS, StandardColumn.DURATION_US, -2);
      case "time_taken_ns":
        return Variable.of(name, Syntax.NANOS, StandardColumn.DURATION_US, -3);
      default:
        String nginxName = NGINX_NAMES.getOrDefault(name, name);
        boolean known = NGINX_NAMES.containsValue(nginxName) || PREFIXED.matcher(name).matches();
        return known ? Variables.named(nginxName) : null;
    }
  }
}
