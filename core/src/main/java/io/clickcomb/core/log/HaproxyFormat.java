package io.clickcomb.core.log;

import io.clickcomb.core.text.Messages;
import io.clickcomb.core.time.TimeNumber;
import io.clickcomb.core.time.TimeText;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the string of a HAProxy {@code log-format}. */
final class HaproxyFormat {
  /** An optional name, flags, and then an alias or a sample fetch. */
  private static final Pattern ITEM =
      Pattern.compile(
          "%(?:\\((?<name>[\\w-]*)(?::\\w+)?\\))?(?:\\{(?<flags>[^}]*)\\})?(?:(?<alias>[A-Za-z]+)|\\[(?<fetch>(?:\\([^()]*+\\)|[^\\]])++)\\])");

  private static final Pattern HEADER =
      Pattern.compile("(?:(req\\.|res\\.|s)?f?hdr(?:_ip)?|(req\\.)?(cook))\\(([^,)]+).*");

  private static final Pattern JSON_CONVERTER = Pattern.compile(",json(\\(\\w*\\))?$");

  /** Aliases that the flag +Q puts between quotes. */
  private static final Map<String, String> TEXTS =
      Pairs.read(
          "ci=remote_addr fi=server_addr bi=backend_source_addr si=upstream_addr f=frontend"
              + " ft=frontend b=backend s=server H=hostname ID=request_id r=request HM=request_method"
              + " HU=request_uri HP=uri HPO=uri HQ=args HV=server_protocol CC=captured_request_cookie"
              + " CS=captured_response_cookie sslc=ssl_cipher sslv=ssl_protocol"
              + " hr=captured_request_headers hs=captured_response_headers"
              + " hrl=captured_request_headers hsl=captured_response_headers");

  private static final Map<String, String> UNQUOTED =
      Pairs.read(
          "cp=remote_port fp=server_port bp=backend_source_port sp=upstream_port ST=status"
              + " B=bytes_sent U=request_length Ta=request_time_ms Tt=session_time_ms Tu=user_time_ms"
              + " Th=handshake_time_ms Ti=idle_time_ms TR=receive_time_ms Tq=header_time_ms"
              + " Tw=queue_time_ms Tc=connect_time_ms Tr=response_time_ms Td=transfer_time_ms"
              + " ac=process_connections fc=frontend_connections bc=backend_connections"
              + " sc=server_connections rc=retries sq=server_queue bq=backend_queue"
              + " ts=termination_state tsc=termination_state pid=pid rt=request_counter lc=log_counter");

  private static final Map<String, String> FETCHES =
      Pairs.read(
          "src=remote_addr src_port=remote_port dst=server_addr dst_port=server_port"
              + " method=request_method capture.req.method=request_method url=request_uri"
              + " pathq=request_uri capture.req.uri=request_uri path=uri query=args status=status"
              + " txn.status=status capture.req.ver=server_protocol unique-id=request_id"
              + " http_auth_user=remote_user ssl_fc_sni=ssl_server_name");

  private final String text;
  private final Layout layout = new Layout();
  private int capturesLeft;
  private boolean quoteAll;
  private boolean hexAll;
  private boolean hasTime;

  /** HAProxy writes a run of spaces as one, and only once something follows. */
  private boolean spaceOwed;

  private HaproxyFormat(String text, int captures) {
    this.text = text;
    this.capturesLeft = captures;
    layout.escaping = Layout.Escaping.NONE;
    layout.numberPadding = '+'; // Under option logasap, and for a retry on another server.
    layout.cutsRequests = true;
    layout.hostInUrl = true; // It logs the whole URL of an HTTP/2 request.
  }

  /** Captured headers leave no trace unless the configuration captures some. */
  static List<Layout> read(String text) {
    List<Layout> layouts = new ArrayList<>();
    for (int captures = 2; captures >= 0; captures--) {
      HaproxyFormat format = new HaproxyFormat(text, captures).readAll();
      if (format.capturesLeft == 0) {
        layouts.add(format.layout);
      }
    }
    return layouts;
  }

  /** The layout of lines that have so many blocks of captured headers. */
  static Layout read(String text, int captures) {
    return new HaproxyFormat(text, captures).readAll().layout;
  }

  private HaproxyFormat readAll() {
    Matcher item = ITEM.matcher(text);
    int at = 0;
    while (at < text.length()) {
      char c = text.charAt(at);
      if (c == ' ') {
        spaceOwed =
            !layout.items.isEmpty()
                || (at > 0 && !text.substring(0, at).matches("\\s*(%\\{[^}]*\\}o\\s*)?"));
        at++;
      } else if (c != '%' || text.startsWith("%%", at)) {
        literal(String.valueOf(c));
        at += c == '%' ? 2 : 1;
      } else if (item.region(at, text.length()).lookingAt()) {
        readItem(item);
        at = item.end();
      } else {
        throw FormatErrors.at(at, "this % is not followed by a name or a [sample fetch]");
      }
    }
    return this;
  }

  private void literal(String chars) {
    ((spaceOwed ? " " : "") + chars).chars().forEach(c -> layout.literal((char) c));
    spaceOwed = false;
  }

  private void readItem(Matcher item) {
    String flags = item.group("flags") == null ? "" : item.group("flags");
    boolean quoted = flags.contains("+Q") || (quoteAll && !flags.contains("-Q"));
    boolean hex = flags.contains("+X") || (hexAll && !flags.contains("-X"));
    if (flags.contains("+json") || flags.contains("+cbor")) {
      throw FormatErrors.at(
          item.start(), "this flag writes no plain text. For JSON, give a json: table of its keys");
    }
    if (flags.contains("+E")) {
      layout.escaping = Layout.Escaping.BACKSLASH;
    }
    String alias = item.group("alias");
    if (alias == null) {
      if (JSON_CONVERTER.matcher(item.group("fetch")).find()) {
        layout.escaping = Layout.Escaping.JSON;
      }
      add(fetch(item.group("fetch"), item.group("name")), quoted ? "\"" : "", "", item.start());
    } else if (alias.equals("o")) {
      quoteAll = quoted;
      hexAll = hex;
    } else if (hex && alias.matches("[cfbs][ip]|Ts|ms|rt|pid")) {
      add(
          Variable.of(
              TEXTS.getOrDefault(
                      alias, UNQUOTED.getOrDefault(alias, alias.equals("Ts") ? "time" : alias))
                  + "_hex",
              Syntax.WORD),
          quoted && TEXTS.containsKey(alias) ? "\"" : "",
          "",
          item.start());
    } else if (alias.matches("t|tr[gl]?|T[ls]?|ms")) {
      add(time(alias), "", "", item.start());
    } else {
      readAlias(alias, quoted, item.start());
    }
  }

  private void readAlias(String alias, boolean quoted, int position) {
    String name = TEXTS.getOrDefault(alias, UNQUOTED.get(alias));
    if (name == null) {
      throw FormatErrors.at(position, "unknown directive " + Messages.quote("%" + alias));
    }
    if (name.endsWith("_headers")) {
      if (capturesLeft == 0) {
        return;
      }
      capturesLeft--;
    }
    boolean braces = alias.equals("hr") || alias.equals("hs");
    add(
        variable(name),
        quoted && TEXTS.containsKey(alias) ? "\"" : "",
        braces ? "{}" : "",
        position);
  }

  private void add(Variable variable, String quote, String braces, int position) {
    literal(quote + braces.substring(0, braces.length() / 2));
    layout.variable(variable, position);
    literal(braces.substring(braces.length() / 2) + quote);
  }

  /** Some times are local and some are not, so the pieces of two must not mix. */
  private Variable time(String alias) {
    if (alias.equals("ms")) {
      return Variable.time("", TimeNumber.MILLIS.reader(true), false);
    }
    boolean spare = hasTime;
    hasTime = true;
    return Variable.time(
        "", alias.equals("Ts") ? TimeText.WHOLE_EPOCH_SECONDS : TimeText.COMMON_LOG, spare);
  }

  private static Variable variable(String name) {
    if (name.equals("args")) {
      return Variable.of(name, Syntax.QUERY_SUFFIX, StandardColumn.QUERY, 0);
    }
    if (name.equals("session_time_ms")) {
      return Variable.of(name, Syntax.MILLIS, StandardColumn.DURATION_US, 3);
    }
    if (name.matches(".*(_connections|_queue|retries)|(?!request).*_time_ms")) {
      return Variable.of(name, name.endsWith("_ms") ? Syntax.MILLIS : Syntax.SIZE);
    }
    if (name.equals("upstream_port") || name.equals("backend_source_port")) {
      return Variable.of(name, Syntax.TEXT); // Under +Q, "" stands for no connection.
    }
    boolean word = name.matches("frontend|backend|server|termination_state|ssl_.*|upstream_.*");
    return word ? Variable.of(name, Syntax.WORD) : Variables.named(name);
  }

  /** A converter may change a value beyond what a standard column can hold. */
  private static Variable fetch(String expression, @Nullable String givenName) {
    String fetch = expression.replaceFirst("^([^,(]*(\\([^)]*\\))?).*", "$1");
    boolean asFetched =
        expression.substring(fetch.length()).matches("(,(lower|upper|json|ipmask)(\\([^)]*\\))?)*");
    Matcher header = HEADER.matcher(fetch);
    if (asFetched && givenName == null && fetch.matches("baseq?|var\\(txn\\.base\\)")) {
      // The host and the path. The variable is that of HAProxy's Kubernetes ingress.
      StandardColumn column = fetch.endsWith("q") ? StandardColumn.URL : StandardColumn.PATH;
      return Variable.of(Variables.plainName(fetch), Syntax.TEXT, column, 2);
    }
    String name = FETCHES.get(fetch);
    if (header.matches()) {
      boolean response = header.group(1) != null && !header.group(1).equals("req.");
      name =
          (header.group(3) != null ? "cookie_" : response ? "sent_http_" : "http_")
              + Variables.columnName(header.group(4));
    }
    if (name != null && asFetched && (Variables.named(name).column != null || givenName == null)) {
      return Variables.named(name);
    }
    String plain =
        Variables.plainName(givenName == null || givenName.isEmpty() ? fetch : givenName);
    return Variable.of(
        StandardColumn.named(plain) == null ? plain : "sample_" + plain, Syntax.TEXT);
  }
}
