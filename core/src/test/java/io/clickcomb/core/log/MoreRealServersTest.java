package io.clickcomb.core.log;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What real proxies and Java servers log parses back to what was sent. */
class MoreRealServersTest {
  private static final String AGENT = "Demo/1 (X; y)";
  private static final String FORWARDED = "203.0.113.7, 2001:db8::1";
  private static final String W3C_VALVE =
      """
      <Valve className="org.apache.catalina.valves.ExtendedAccessLogValve" directory="logs" buffered="false"
        rotatable="false" prefix="w3c" suffix="" pattern="date time c-ip cs-method cs-uri sc-status time-taken"/>
      """;
  private static final String JAVA =
      Path.of(System.getProperty("java.home"), "bin", "java").toString();

  @TempDir Path directory;
  private WebServer server;
  private long start;

  @BeforeEach
  void choosePort() throws IOException {
    server = new WebServer(directory);
    start = System.currentTimeMillis();
  }

  @AfterEach
  void stop() {
    server.close();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "option httplog",
        "option httpslog",
        "option httplog\n option logasap\n capture request header Host len 40",
        "option httpslog\n capture request header User-Agent len 40\n capture response header Server len 9"
      })
  void haproxy(String options) throws Exception {
    startHaproxy(options);
    request("/shop?a=1");
    server.send("\026\003\001\"noise");
    request("/long?" + "x".repeat(2000));
    check("output", "haproxy", 200, "frontend", "www", "server", "<NOSRV>", "extra", null);
    Rows.assertHas(
        server.row("output", "haproxy", "request", "<BADREQ>"), "status", 400, "method", null);
    Rows.assertHas(
        server.row("output", "haproxy", "path", "/long"), "status", 200, "protocol", null);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "log-format %ci:%cp\\ [%t]\\ %ST\\ %B\\ %hr\\ %{+Q}r\\ %{+Q}[var(txn.none)] # a note",
        "log-format \"%ci %Ts.%ms %HM %HP%HQ %HV %ST %Tt %{+X}o %ci:%cp\"",
        "log-format '%{+Q}o %{-Q}ci - - [%trg] %r %ST %B \"\" \"\" %cp %ms %ft %b %s %TR %Tw %Tc %Tr %Ta %tsc %ac %fc %bc %sc %rc %sq %bq %CC %CS %hrl %hsl'",
        "log-format \"%{+Q}o %ci %cp %fi %fp %bi %bp %si %sp %f %H %ID %HM %HU %HP %HPO %HV %sslc %sslv %hr %ST %U %Tu %Th %Ti %Tq %Td %ts %pid %rt %lc %Tl %T %trl %t\"",
        "log-format \"%[src] [%tr] %[capture.req.method] %[capture.req.uri] %ST \\\"%[capture.req.hdr(0)]\\\"\""
      })
  void haproxyWithItsOwnFormat(String line) throws Exception {
    startHaproxy(line + "\n capture request header User-Agent len 40");
    request("/shop?a=1");
    check("output", line, 200, "extra", null);
  }

  @ParameterizedTest
  @ValueSource(strings = {"local", "rfc3164", "rfc5424", "priority", "short", "timed", "iso"})
  void haproxyWithEachHeaderOfItsLog(String header) throws Exception {
    startHaproxy("option httplog", header);
    request("/shop?a=1");
    check("output", "haproxy", 200);
    check("output", "auto", 200);
  }

  @Test
  void haproxysClf() throws Exception {
    startHaproxy("option httplog clf");
    request("/shop?a=1");
    check("output", "auto", 200);
    assertLoggedBy("output", "haproxy");
  }

  private void assertLoggedBy(String log, String kind) throws Exception {
    String line = server.row(log, "combined", "path", "/shop").get("line").asText();
    assertThat(Rows.declared("combined", line, "logged_by")).isEqualTo(kind);
  }

  private void startHaproxy(String options) throws Exception {
    startHaproxy(options, "raw");
  }

  private void startHaproxy(String options, String header) throws Exception {
    server.write(
        "haproxy.cfg",
        """
        global
          log stdout format %s local0
        frontend www
          mode http
          log global
          timeout client 5s
          bind 127.0.0.1:@PORT
          http-request return status 200 content-type text/plain string hello
        """
                .formatted(header)
            + options
            + "\n");
    server.run("/usr/sbin/haproxy", "-db", "-f", "@DIR/haproxy.cfg");
  }

  @Test
  void squid() throws Exception {
    // Started by root, Squid becomes another user before it opens its log.
    Files.setPosixFilePermissions(directory, PosixFilePermissions.fromString("rwxrwxrwx"));
    server.write(
        "squid.conf",
        """
        http_port 127.0.0.1:@PORT
        http_access deny all
        visible_hostname localhost
        udp_incoming_address 127.0.0.1
        dns_nameservers 127.0.0.1
        pinger_enable off
        strip_query_terms off
        access_log stdio:@DIR/access.log squid
        cache_log @DIR/cache.log
        pid_filename none
        shutdown_lifetime 0 seconds
        """);
    server.run("/usr/sbin/squid", "-N", "-n", "test" + server.port(), "-f", "@DIR/squid.conf");
    String self = "127.0.0.1:" + server.port();
    request("http://" + self + "/shop?a=1");
    server.send("CONNECT " + self + " HTTP/1.1");
    check("access.log", "squid", 403, "host", "127.0.0.1", "cache_result", "TCP_DENIED");
    Rows.assertHas(
        server.row("access.log", "squid", "method", "CONNECT"),
        "host",
        "127.0.0.1",
        "port",
        server.port(),
        "path",
        null);
  }

  @Test
  void tomcat() throws Exception {
    assumeTrue(
        Files.exists(Path.of("/usr/share/tomcat10/lib/catalina.jar")),
        "Tomcat 10 is not installed");
    List<String> patterns =
        List.of(
            "combined",
            "%a %{peer}a %A %b %B %D %F %h %H %l %m %p %{local}p %{remote}p %s %S %t %T %{ns}T %{fracsec}T %u %U%q %v %X %{uid}c %{x}r %{x}s %{c}L %{Date}o &quot;%{User-Agent}i&quot; %I",
            "%{yyyy-MM-dd'T'HH:mm:ss.SSSZ}t %h &quot;%r&quot; %s %{X-Forwarded-For}i &quot;%{User-Agent}i&quot;",
            "%{begin:EEE, d MMM yy h:mm:ss a}t|%{end:msec}t|%a|%r|%s|%{User-Agent}i");
    List<String> valves =
        patterns.stream()
            .map(
                pattern ->
                    "<Valve className=\"org.apache.catalina.valves.AccessLogValve\" directory=\"logs\" buffered=\"false\"\n rotatable=\"false\" locale=\"en_US\" prefix=\"%d\" suffix=\"\" pattern=\"%s\" />"
                        .formatted(patterns.indexOf(pattern), pattern))
            .toList();
    server.write(
        "conf/server.xml",
        """
        <Server port="-1"><Service name="s">
          <Connector address="127.0.0.1" port="@PORT" bindOnInit="false"/>
          <Engine name="e" defaultHost="localhost">%s<Host name="localhost"/></Engine>
        </Service></Server>
        """
            .formatted(String.join("\n", valves) + W3C_VALVE));
    server.run(
        JAVA,
        "-Dcatalina.home=/usr/share/tomcat10",
        "-Dcatalina.base=@DIR",
        "-cp",
        "/usr/share/tomcat10/lib/*:/usr/share/tomcat10/bin/*",
        "org.apache.catalina.startup.Bootstrap",
        "start");
    request("/shop?a=1");
    request("/plain");
    for (int i = 0; i < valves.size(); i++) {
      check("logs/" + i, valves.get(i), 404, "user_agent", AGENT, "extra", null);
      Rows.assertHas(server.row("logs/" + i, valves.get(i), "path", "/plain"), "query", null);
    }
    check("logs/w3c", "auto", 404);
    assertThat(server.row("logs/w3c", "auto", "path", "/shop").get("line").asText())
        .matches(".* \\d+");
    assertThat(server.row("logs/1", valves.get(1), "path", "/shop").get("thread_name").asText())
        .startsWith("http-nio-");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "%{client}a - %u %t \"%r\" %s %O \"%{Referer}i\" \"%{User-Agent}i\"",
        "jetty:%a %{server}p %{remote}a %{client}p %{local}a %{yyyy-MM-dd HH:mm:ss|America/New_York|en-US}t %m %U%q %H %s %{CLF}I %{CLF}O %S %D %{ms}T %{d}u %k %X %{uid}C %{x}ti \"%{User-Agent}i\""
      })
  void jetty(String format) throws Exception {
    assumeTrue(
        Files.exists(Path.of("/usr/share/java/jetty9-server.jar")), "Jetty 9 is not installed");
    server.write(
        "jetty.xml",
        """
        <!DOCTYPE Configure PUBLIC "-//Jetty//Configure//EN" "configure_9_3.dtd">
        <Configure class="org.eclipse.jetty.server.Server">
          <Arg><New class="java.net.InetSocketAddress"><Arg>127.0.0.1</Arg><Arg type="int">@PORT</Arg></New></Arg>
          <Set name="requestLog"><New class="org.eclipse.jetty.server.CustomRequestLog">
            <Arg>@DIR/access.log</Arg><Arg>%s</Arg>
          </New></Set>
        </Configure>
        """
            .formatted(format.replace("jetty:", "")));
    String jars =
        Stream.of("server", "xml", "util", "http", "io")
            .map(name -> "/usr/share/java/jetty9-" + name + ".jar:")
            .reduce("", String::concat);
    server.run(
        JAVA,
        "-cp",
        jars + "/usr/share/java/servlet-api.jar",
        "org.eclipse.jetty.xml.XmlConfiguration",
        "@DIR/jetty.xml");
    request("/shop?a=1");
    request("/plain");
    check("access.log", format, 404, "user_agent", AGENT, "extra", null);
    Rows.assertHas(server.row("access.log", format, "path", "/plain"), "query", null);
  }

  @Test
  void nginxStream() throws Exception {
    String module = "/usr/lib/nginx/modules/ngx_stream_module.so";
    assumeTrue(Files.exists(Path.of(module)), "nginx's stream module is not installed");
    String format =
        "log_format basic '$remote_addr [$time_local] ' '$protocol $status $bytes_sent $bytes_received $session_time';";
    server.write(
        "nginx.conf",
        """
        load_module %s; daemon off; master_process off; pid @DIR/pid; error_log @DIR/errors; events {}
        stream { %s access_log @DIR/access.log basic; server { listen 127.0.0.1:@PORT; return hello; } }
        """
            .formatted(module, format));
    server.run("/usr/sbin/nginx", "-c", "@DIR/nginx.conf");
    JsonNode row = server.row("access.log", format, "protocol", "TCP");
    Rows.assertHas(row, "ip", "127.0.0.1", "status", 200);
    assertThat(row.get("duration_us").isNumber()).isTrue();
  }

  @ParameterizedTest
  @CsvSource({"seconds, caddy", "string, caddy", "nano, caddy:duration_us=duration:ns"})
  void caddy(String durationFormat, String format) throws Exception {
    server.write(
        "Caddyfile",
        """
        {
          admin off
          auto_https off
        }
        http://:@PORT {
          bind 127.0.0.1
          log {
            output file @DIR/access.log
            format json {
              duration_format %s
            }
          }
          respond "hello" 200
        }
        """
            .formatted(durationFormat));
    server.run("/usr/bin/caddy", "run", "--config", "@DIR/Caddyfile");
    request("/shop?a=1");
    check(
        "access.log",
        "caddy",
        200,
        "user_agent",
        AGENT,
        "forwarded_for",
        FORWARDED,
        "host",
        "localhost",
        "bytes",
        5);
    assertThat(server.row("access.log", format, "path", "/shop").get("duration_us").asLong())
        .isBetween(1L, 1000 * (System.currentTimeMillis() - start));
  }

  @Test
  void traefik() throws Exception {
    startTraefik("json", "keep");
    check("access.log", "traefik", 404, "user_agent", AGENT, "host", "localhost");
  }

  @Test
  void traefiksText() throws Exception {
    startTraefik("common", "drop");
    check("access.log", "auto", 404, "user_agent", null);
    assertLoggedBy("access.log", "traefik");
  }

  private void startTraefik(String format, String headers) throws Exception {
    String program =
        Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
            .map(folder -> Path.of(folder, "traefik").toAbsolutePath())
            .filter(Files::isExecutable)
            .findFirst()
            .map(Path::toString)
            .orElse("traefik");
    server.run(
        program,
        "--global.checkNewVersion=false",
        "--global.sendAnonymousUsage=false",
        "--entryPoints.web.address=127.0.0.1:@PORT",
        "--accessLog.filePath=@DIR/access.log",
        "--accessLog.format=" + format,
        "--accessLog.fields.headers.defaultMode=" + headers);
    // Traefik opens its port before it has set up its log.
    for (int tries = 0;
        tries < 100 && directory.resolve("access.log").toFile().length() == 0;
        tries++) {
      request("/shop?a=1");
      Thread.sleep(50);
    }
  }

  private void request(String url) throws IOException {
    server.send(
        "GET " + url + " HTTP/1.1",
        "Host: localhost",
        "User-Agent: " + AGENT,
        "X-Forwarded-For: " + FORWARDED,
        "Cookie: a=b; uid=42");
  }

  private void check(String log, String format, int status, Object... more) throws Exception {
    JsonNode row = server.row(log, format, "path", "/shop");
    Rows.assertHas(row, "ip", "127.0.0.1", "method", "GET", "query", "a=1", "status", status);
    Rows.assertHas(row, more);
    assertThat(row.get("epoch_ms").asLong())
        .isBetween(start - 1000, System.currentTimeMillis() + 1000);
  }
}
