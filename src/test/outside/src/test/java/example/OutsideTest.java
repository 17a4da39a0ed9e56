package example;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.Assert.assertNotNull;
import static org.junit.Assert.assertThrows;

import io.clickcomb.flume.BatchingClient;
import io.clickcomb.flume.UndeliveredException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.time.Duration;
import org.apache.flume.event.EventBuilder;
import org.junit.Test;

public class OutsideTest {
  @Test
  public void theClientRunsWithTheSdkAlone() throws Exception {
    int closedPort;
    try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      closedPort = socket.getLocalPort();
    }
    BatchingClient client =
        BatchingClient.builder("127.0.0.1:" + closedPort)
            .closeTimeout(Duration.ofSeconds(1))
            .build();
    client.send(EventBuilder.withBody("a line", UTF_8));
    assertThrows(UndeliveredException.class, client::close);
  }

  @Test
  public void eachJarIsThere() {
    for (String name :
        new String[] {
          "flume/BatchingClient.java",
          "flume/BatchingClient.html",
          "flume/RotatingLogSource.class",
          "hive/serde/AccessLogSerDe.class",
          "pig/AccessLogLoader.class"
        }) {
      assertNotNull(name, getClass().getResource("/io/clickcomb/" + name));
    }
  }
}
