package io.clickcomb.core.log;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URL;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What real servers log parses back to what was sent. */
class RealServersTest {
  private static final String URL = "/a%20b/\"c\"?q=\\é&r=[1]";
  private static final List<String> AGENTS =
      List.of(
          "Demo/1 (X; y)", "Slate 8\" \"wide\"", "back\\slash\\", "café €", "\\x41 - 200 \" \"");
  private static final String FORWARDED = "203.0.113.7, 2001:db8::1";

  private static final List<String> APACHE =
      """
      "%h %l %u %t \\"%r\\" %>s %b \\"%{Referer}i\\" \\"%{User-Agent}i\\" %{X-Forwarded-For}i %{uid}C"
      "%{X-Forwarded-For}i %v:%p %a [%{%d/%b/%Y %T}t.%{usec_frac}t %{%z}t] \\"%r\\" %s %O %D uid=%{uid}C \\"%{User-Agent}i\\""
      "%{msec}t\\t%a\\t%r\\t%{User-Agent}i\\t%{X-Forwarded-For}i\\t%{uid}C\\t%>s"
      "%{%a, %e %B %y %I:%M:%S %p %z}t|%a|%{uid}C|%{X-Forwarded-For}i|\\"%r\\"|%>s|\\"%{User-Agent}i\\""
      "%% %a %{c}a %A %B %b %{uid}C %D %{X}e %f %h %{c}h %H \\"%{User-Agent}i\\" %k %l %L %m %{x}n %{Server}o %p %{local}p %{remote}p %P %{tid}P %{hextid}P \\"%r\\" %R %<s %>s %t %{end:sec}t %T %{ms}T %u \\"%U\\" \\"%q\\" %v %V %X %I %O %S %{a}^ti %{a}^to %^FB \\"%{X-Forwarded-For}i\\""
      """
          .lines()
          .toList();

  private static final List<String> NGINX =
      """
      '$remote_addr - $remote_user [$time_local] "$request" ' '$status $body_bytes_sent "$http_referer" "$http_user_agent" "$http_x_forwarded_for" $cookie_uid'
      '$msec $http_x_forwarded_for $remote_addr $host $request_method $request_uri $server_protocol $status rt=$request_time up=$upstream_addr $cookie_uid $http_user_agent'
      escape=json '{"t":"$time_iso8601","a":"$remote_addr","r":"$request","s":$status,"ua":"$http_user_agent","f":"$http_x_forwarded_for","u":"$cookie_uid"}'
      escape=none '$time_iso8601\\t$remote_addr\\t$request\\t$http_user_agent\\t$http_x_forwarded_for\\t$cookie_uid\\t$status'
      '$bytes_sent $connection $connection_requests $msec $pipe $request_length $request_time $status $time_iso8601 [$time_local] $remote_addr "$request" "$http_user_agent" "$http_x_forwarded_for" $cookie_uid'
      """
          .lines()
          .toList();

  @TempDir Path directory;

  @Test
  void apache() throws Exception {
    List<String> formats =
        IntStream.range(0, APACHE.size())
            .mapToObj(i -> "LogFormat " + APACHE.get(i) + " f" + i)
            .toList();
    String configuration =
        """
        LoadModule mpm_prefork_module /usr/lib/apache2/modules/mod_mpm_prefork.so
        LoadModule authz_core_module /usr/lib/apache2/modules/mod_authz_core.so
        ServerName example.com
        ServerTokens Prod
        Listen 127.0.0.1:@PORT
        PidFile @DIR/pid
        ErrorLog @DIR/errors
        DocumentRoot @DIR
        """;
    try (WebServer server = new WebServer(directory)) {
      server.start(
          configuration + declare(formats, "%s\nCustomLog @DIR/%d.log f%<d\n"),
          "/usr/sbin/apache2",
          "-X",
          "-f");
      check(server, formats, 404);
    }
  }

  @Test
  void nginx() throws Exception {
    List<String> formats =
        IntStream.range(0, NGINX.size())
            .mapToObj(i -> "log_format f" + i + " " + NGINX.get(i) + ";")
            .toList();
    String configuration =
        """
        daemon off; master_process off; pid @DIR/pid; error_log @DIR/errors; events {}
        http {
          client_body_temp_path @DIR; proxy_temp_path @DIR; fastcgi_temp_path @DIR;
          uwsgi_temp_path @DIR; scgi_temp_path @DIR;
        """;
    try (WebServer server = new WebServer(directory)) {
      server.start(
          configuration
              + declare(formats, "%s access_log @DIR/%d.log f%<d;\n")
              + "server { listen 127.0.0.1:@PORT; return 204; } }",
          "/usr/sbin/nginx",
          "-c");
      check(server, formats, 204);
    }
  }

  private static String declare(List<String> formats, String template) {
    return IntStream.range(0, formats.size())
        .mapToObj(i -> template.formatted(formats.get(i), i))
        .collect(joining());
  }

  private static void check(WebServer server, List<String> formats, int status) throws Exception {
    long start = System.currentTimeMillis();
    for (String agent : AGENTS) {
      server.send(
          "GET " + URL + " HTTP/1.1",
          "Host: example.com",
          "User-Agent: " + agent,
          "X-Forwarded-For: " + FORWARDED,
          "Cookie: a=b; uid=42");
    }
    server.send("\026\003\001\"noise");
    for (int log = 0; log < formats.size(); log++) {
      List<JsonNode> rows = server.rows(log, formats.get(log), AGENTS.size() + 1);
      for (int i = 0; i < AGENTS.size(); i++) {
        Rows.assertHas(
            rows.get(i),
            "ip",
            "127.0.0.1",
            "method",
            "GET",
            "url",
            URL,
            "query",
            "q=\\é&r=[1]",
            "protocol",
            "HTTP/1.1",
            "status",
            status,
            "user_agent",
            AGENTS.get(i),
            "forwarded_for",
            FORWARDED,
            "cookie_uid",
            "42",
            "extra",
            null);
        assertThat(rows.get(i).get("epoch_ms").asLong())
            .isBetween(start - 1000, System.currentTimeMillis());
      }
      Rows.assertHas(rows.get(AGENTS.size()), "ip", "127.0.0.1", "status", 400);
    }
  }
}
