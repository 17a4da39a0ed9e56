package io.clickcomb.core.log;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.eclipse.jetty.server.CustomRequestLog;
import org.eclipse.jetty.server.LocalConnector;
import org.eclipse.jetty.server.Server;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a real Jetty 12 logs parses back to what was sent. */
class Jetty12Test {
  private final BlockingQueue<String> lines = new LinkedBlockingQueue<>();

  @ParameterizedTest
  @ValueSource(
      strings = {
        "%{X-Forwarded-For}i %t \"%r\" %s \"%{User-Agent}i\"",
        "%{X-Forwarded-For}i %t %m %U%q %s %{User-Agent}i",
        "%{User-Agent}i,%{X-Forwarded-For}i,%{yyyy-MM-dd HH:mm:ss,SSS}t,%r,%s",
        "%t \"%m %U%q %H\" %s %{X-Forwarded-For}i \"%{User-Agent}i\""
      })
  void quotesAndDashesAreNoPartOfAValue(String format) throws Exception {
    Server server = new Server();
    LocalConnector connector = new LocalConnector(server);
    server.addConnector(connector);
    server.setRequestLog(new CustomRequestLog(lines::add, format));
    server.start();
    try {
      for (String path : new String[] {"/a", "/a,b"}) {
        for (String query : new String[] {null, "c=1", "c=1,2"}) {
          for (String agent : new String[] {"Demo", "Demo (a, b)", "\"Demo\" C:\\temp\\"}) {
            String url = query == null ? path : path + "?" + query;
            String unused =
                connector.getResponse(
                    "GET %s HTTP/1.1\r\nHost: a\r\nUser-Agent: %s\r\nX-Forwarded-For: 192.0.2.1, ::1\r\n\r\n"
                        .formatted(url, agent));
            JsonNode row = Rows.of("jetty:" + format, lines.poll(1, TimeUnit.MINUTES)).get(0);
            Rows.assertHas(
                row,
                "path",
                path,
                "query",
                query,
                "user_agent",
                agent,
                "status",
                404,
                "ip",
                "192.0.2.1",
                "forwarded_for",
                "192.0.2.1, ::1");
            assertThat(row.get("epoch_ms").isNumber()).isTrue();
          }
        }
      }
    } finally {
      server.stop();
    }
  }

  @Test
  void whatOlderJettysLeaveUnescapedStays() {
    Rows.assertReads(
        "jetty:%u %{ETag}o %U%q",
        "HOME\\tom \"a1\" /a?null",
        "remote_user",
        "HOME\\tom",
        "sent_http_etag",
        "\"a1\"",
        "url",
        "/a");
  }
}
