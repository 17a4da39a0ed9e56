package io.clickcomb.core.log;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The usual logs of proxies, each in the shapes that its versions and options give it. */
final class ProxyFormats {
  private static final String ENVOY_START =
      "[%START_TIME%] \"%REQ(:METHOD)% %REQ(:PATH)% %PROTOCOL%\" %RESPONSE_CODE% %RESPONSE_FLAGS% ";
  private static final String ENVOY_END =
      "%BYTES_RECEIVED% %BYTES_SENT% %DURATION% %RESP(X-ENVOY-UPSTREAM-SERVICE-TIME)%"
          + " \"%REQ(X-FORWARDED-FOR)%\" \"%REQ(USER-AGENT)%\" \"%REQ(X-REQUEST-ID)%\""
          + " \"%REQ(:AUTHORITY)%\" \"%UPSTREAM_HOST%\"";

  private static final String FAILURE = "\"%UPSTREAM_TRANSPORT_FAILURE_REASON%\" ";
  private static final String MIXER = "\"%MIXER_STATUS%\" ";

  /** What Istio puts amid Envoy's fields, from the newest version to the oldest. */
  private static final String[] ISTIO_MIDDLES = {
    "%RESPONSE_CODE_DETAILS% %CONNECTION_TERMINATION_DETAILS% " + FAILURE,
    FAILURE,
    MIXER + FAILURE,
    ""
  };

  private static final String ISTIO_END =
      " %UPSTREAM_CLUSTER% %UPSTREAM_LOCAL_ADDRESS% %DOWNSTREAM_LOCAL_ADDRESS%"
          + " %DOWNSTREAM_REMOTE_ADDRESS% %REQUESTED_SERVER_NAME% %ROUTE_NAME%";

  /** The keys that Envoy Gateway and Istio spell alike. */
  private static final String ENVOY_KEYS =
      "ts=start_time, method=method, protocol=protocol,"
          + " status=response_code, bytes=bytes_sent, duration_us=duration:ms, bytes_received=bytes_received,"
          + " response_flags=response_flags, response_code_details=response_code_details,"
          + " connection_termination_details=connection_termination_details,"
          + " upstream_transport_failure_reason=upstream_transport_failure_reason, upstream_host=upstream_host,"
          + " upstream_cluster=upstream_cluster, upstream_local_address=upstream_local_address,"
          + " downstream_local_address=downstream_local_address, requested_server_name=requested_server_name,"
          + " route_name=route_name";

  private static final String GATEWAY_KEYS =
      "ip=downstream_remote_address&x-envoy-origin-path, url=x-envoy-origin-path, host=:authority, user_agent=user-agent, forwarded_for=x-forwarded-for,"
          + " http_x_request_id=x-request-id, sent_http_x_envoy_upstream_service_time=x-envoy-upstream-service-time";
  private static final String ISTIO_KEYS =
      "ip=downstream_remote_address&path, url=path&response_flags|path&downstream_remote_address,"
          + " host=authority, user_agent=user_agent, forwarded_for=x_forwarded_for,"
          + " http_x_request_id=request_id, sent_http_x_envoy_upstream_service_time=upstream_service_time";

  private static final String INGRESS_MIDDLE =
      " - $remote_user [$time_local] \"$request\" $status $body_bytes_sent \"$http_referer\""
          + " \"$http_user_agent\" $request_length $request_time [$proxy_upstream_name] ";
  private static final String INGRESS_END =
      "$upstream_addr $upstream_response_length $upstream_response_time $upstream_status $req_id";

  private ProxyFormats() {}

  static LineReader haproxy(Fields fields) {
    List<Layout> layouts = new ArrayList<>();
    for (String format : Arrays.asList(HaproxyConfig.HTTP, HaproxyConfig.HTTPS)) {
      // Two blocks come before one, which would take both for its own.
      for (int captures : new int[] {0, 2, 1}) {
        layouts.add(HaproxyFormat.read(format, captures));
      }
    }
    return LayoutCompiler.compile(layouts, fields);
  }

  static LineReader envoy(Fields fields) {
    return new TextOrJson(
        fields, new EnvoyReader(fields), json -> JsonTable.read(json, GATEWAY_KEYS, ENVOY_KEYS));
  }

  static LineReader istio(Fields fields) {
    return new TextOrJson(
        fields, istioText(fields), json -> JsonTable.read(json, ISTIO_KEYS, ENVOY_KEYS));
  }

  static LineReader envoyText(Fields fields) {
    return LayoutCompiler.compile(EnvoyFormat.read(ENVOY_START + ENVOY_END), fields);
  }

  static LineReader istioText(Fields fields) {
    List<Layout> layouts = new ArrayList<>();
    for (String middle : ISTIO_MIDDLES) {
      Layout layout = EnvoyFormat.read(ENVOY_START + middle + ENVOY_END + ISTIO_END);
      layout.mayEndBefore("requested_server_name", true);
      layouts.add(layout);
    }
    return LayoutCompiler.compile(layouts, fields);
  }

  static LineReader ingressNginx(Fields fields) {
    List<Layout> layouts = new ArrayList<>();
    for (String start : Arrays.asList("$remote_addr", "$remote_addr - [$the_real_ip]")) {
      for (String alternative : Arrays.asList("[$proxy_alternative_upstream_name] ", "")) {
        Layout layout =
            NginxFormat.read(
                start + INGRESS_MIDDLE + alternative + INGRESS_END,
                Layout.Escaping.BACKSLASH,
                name ->
                    name.equals("req_id") ? Variable.of(name, Syntax.WORD) : Variables.named(name));
        layout.mayEndBefore("req_id", false);
        layouts.add(layout);
      }
    }
    return LayoutCompiler.compile(layouts, fields);
  }
}
