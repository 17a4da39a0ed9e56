package io.clickcomb.core.log;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The formats that have a name. An entry says all that the pack knows of its format. */
enum Preset {
  COMBINED(fields -> new CombinedReader("", fields)),
  COMMON(
      fields -> LayoutCompiler.compile(CombinedReader.layout(CombinedReader.COMMON), fields),
      Trait.WITHIN_COMBINED),
  VHOST_COMBINED(CombinedReader::withHost),
  ALB(AwsFormats::applicationLoadBalancer, Trait.HOST_IN_URL),
  ELB(AwsFormats::classicLoadBalancer, Trait.HOST_IN_URL),
  S3(AwsFormats::s3),
  INGRESS_NGINX(ProxyFormats::ingressNginx, Trait.WITHIN_COMBINED),
  HAPROXY(ProxyFormats::haproxy),
  ENVOY(ProxyFormats::envoy),
  ISTIO(ProxyFormats::istio),
  SQUID(SquidReader::new, Trait.HOST_IN_URL),
  CLOUDFRONT(
      CloudFrontReader::textOrJson,
      Trait.FOLLOWS_HEADERS,
      Trait.NEEDS_CLOUDFRONT_SIGNS,
      Trait.CHOSEN_KEYS),
  // Caddy's error entries hold the request too, but no size.
  CADDY(
      "ip=request.client_ip&size|request.remote_ip&size|request.remote_addr&size, url=request.uri&size, ts=ts,"
          + " method=request.method, protocol=request.proto, host=request.host, status=status, bytes=size,"
          + " duration_us=duration:s_if_fraction|latency:s_if_fraction, remote_user=user_id, user_agent=request.headers.User-Agent,"
          + " referrer=request.headers.Referer, forwarded_for=request.headers.X-Forwarded-For,"
          + " request_length=bytes_read, ssl_server_name=request.tls.server_name,"
          + " sent_http_content_type=resp_headers.Content-Type,"
          + " http_sec_fetch_dest=request.headers.Sec-Fetch-Dest, http_sec_purpose=request.headers.Sec-Purpose"),
  TRAEFIK(
      "ip=ClientHost|ClientAddr, url=RequestPath, ts=StartUTC|StartLocal|time, method=RequestMethod,"
          + " protocol=RequestProtocol, host=RequestHost|RequestAddr, port=RequestPort, status=DownstreamStatus,"
          + " bytes=DownstreamContentSize, duration_us=Duration:ns, remote_user=ClientUsername,"
          + " user_agent=request_User-Agent, referrer=request_Referer, forwarded_for=request_X-Forwarded-For,"
          + " scheme=RequestScheme, router=RouterName|FrontendName, service=ServiceName|BackendName,"
          + " upstream_addr=ServiceAddr|BackendAddr, upstream_status=OriginStatus,"
          + " sent_http_content_type=downstream_Content-Type, http_sec_fetch_dest=request_Sec-Fetch-Dest,"
          + " http_sec_purpose=request_Sec-Purpose"),
  CLOUDFLARE(
      "ip=ClientIP, url=ClientRequestURI, path=ClientRequestPath, ts=EdgeStartTimestamp|EdgeEndTimestamp,"
          + " method=ClientRequestMethod, protocol=ClientRequestProtocol, host=ClientRequestHost,"
          + " status=EdgeResponseStatus, bytes=EdgeResponseBytes|EdgeResponseBodyBytes,"
          + " user_agent=ClientRequestUserAgent, referrer=ClientRequestReferer, scheme=ClientRequestScheme,"
          + " request_id=RayID, country=ClientCountry, cache_status=CacheCacheStatus,"
          + " first_byte_ms=EdgeTimeToFirstByteMs, upstream_status=OriginResponseStatus,"
          + " sent_http_content_type=EdgeResponseContentType, worker_subrequest=WorkerSubrequest,"
          + " parent_request_id=ParentRayID, request_source=ClientRequestSource",
      Trait.CHOSEN_KEYS),
  GCP_LB(
      "ip=httpRequest.remoteIp, url=httpRequest.requestUrl, ts=timestamp, method=httpRequest.requestMethod,"
          + " protocol=httpRequest.protocol, status=httpRequest.status, bytes=httpRequest.responseSize,"
          + " duration_us=httpRequest.latency:s, user_agent=httpRequest.userAgent, referrer=httpRequest.referer,"
          + " request_length=httpRequest.requestSize, upstream_addr=httpRequest.serverIp,"
          + " cache_hit=httpRequest.cacheHit, status_details=jsonPayload.statusDetails, request_id=insertId",
      Trait.HOST_IN_URL),
  // Version 2, known by keys that only it has, logs seconds. Version 1 logs milliseconds.
  AZURE_APPGW(
      "ip=properties.clientIP&properties.httpStatus, path=properties.requestUri&properties.httpStatus,"
          + " url=properties.originalRequestUriWithArgs&properties.httpStatus,"
          + " query=properties.requestQuery, ts=timeStamp|time, method=properties.httpMethod,"
          + " protocol=properties.httpVersion, host=properties.originalHost|properties.host,"
          + " status=properties.httpStatus, bytes=properties.sentBytes, user_agent=properties.userAgent,"
          + " duration_us=properties.timeTaken:s&properties.transactionId|properties.timeTaken:s&properties.serverRouted"
          + "|properties.timeTaken:s&properties.originalRequestUriWithArgs|properties.timeTaken:s_or_ms,"
          + " request_length=properties.receivedBytes, upstream_addr=properties.serverRouted,"
          + " upstream_status=properties.serverStatus, request_id=properties.transactionId"),
  W3C(W3cPresetReader::new, Trait.FOLLOWS_HEADERS, Trait.GENERAL),
  JSON(JsonReader::new, Trait.GENERAL);

  /** What sets a format apart, beside the shape of its lines. */
  enum Trait {
    /** A {@code #Fields:} line explains those after it, so a file cannot be split. */
    FOLLOWS_HEADERS,
    /** The URL names the host. In other logs such a URL is a probe for an open proxy. */
    HOST_IN_URL,
    /** A guess takes only lines that show CloudFront's tabs, JSON or header for this format. */
    NEEDS_CLOUDFRONT_SIGNS,
    /** Combined reads its usual lines too, and a guess then chooses combined. */
    WITHIN_COMBINED,
    /** The user chooses its keys, and each line has them all. A missing one is not logged. */
    CHOSEN_KEYS,
    /**
     * It reads many servers' lines after a fashion, so in a guess it yields to a server's own
     * preset.
     */
    GENERAL
  }

  @SuppressWarnings("ImmutableEnumChecker") // The functions hold no state.
  private final Function<Fields, LineReader> reader;

  @SuppressWarnings("ImmutableEnumChecker") // It never changes.
  private final List<Trait> traits;

  private final @Nullable String table;

  Preset(Function<Fields, LineReader> reader, Trait... traits) {
    this(reader, null, traits);
  }

  /** From a table of JSON paths, as a user writes it after {@code json:}. */
  Preset(String table, Trait... traits) {
    this(fields -> JsonTable.read(fields, table), table, traits);
  }

  Preset(Function<Fields, LineReader> reader, @Nullable String table, Trait[] traits) {
    this.reader = reader;
    this.table = table;
    this.traits = Arrays.asList(traits);
  }

  static @Nullable Preset named(String name) {
    return Stream.of(values())
        .filter(preset -> preset.name().equalsIgnoreCase(name))
        .findAny()
        .orElse(null);
  }

  String presetName() {
    return name().toLowerCase(Locale.ROOT);
  }

  boolean has(Trait trait) {
    return traits.contains(trait);
  }

  LineReader reader(Fields fields) {
    return reader.apply(marked(fields));
  }

  boolean hasTable() {
    return table != null;
  }

  /** With entries of the user's, which replace those of its table or add to them. */
  LineReader readerWith(String entries, Fields fields) {
    return JsonTable.read(marked(fields), requireNonNull(table), entries);
  }

  private Fields marked(Fields fields) {
    fields.preset = this;
    fields.hostInUrl = has(Trait.HOST_IN_URL);
    return fields;
  }
}
