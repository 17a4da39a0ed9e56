package io.clickcomb.test.flume;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.clickcomb.flume.BatchingClient;
import io.clickcomb.flume.UndeliveredException;
import io.clickcomb.testing.Server;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.stream.IntStream;
import org.apache.flume.Event;
import org.apache.flume.event.EventBuilder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@SuppressWarnings("try")
class BatchingClientTest {
  private final String nobody = "127.0.0.1:" + Server.freePort();

  private static Event event(int number) {
    return EventBuilder.withBody("2024-05-14T09:15:42Z " + number, UTF_8);
  }

  @Test
  void losesNothingAcrossFailOverAndARestart(@TempDir Path directory) throws Exception {
    Agents agents = new Agents(directory);
    int port = Server.freePort();
    BatchingClient client =
        BatchingClient.builder(nobody, "127.0.0.1:" + port).capacity(3000).build();
    try (Server collector = agents.start("log4j", "agent", "port=" + port).ready()) {
      for (int i = 0; i < 4000; i++) {
        client.send(event(i));
      }
      collector.kill();
    }
    try (Server collector = agents.start("log4j", "agent", "port=" + port)) {
      for (int i = 4000; i < 8000; i++) {
        client.send(event(i));
      }
      client.close();
      assertThat(new HashSet<>(agents.awaitLines(8000)))
          .isEqualTo(
              IntStream.range(0, 8000)
                  .mapToObj(i -> "day=2024-05-14 2024-05-14T09:15:42Z " + i)
                  .collect(toSet()));
    }
  }

  @Test
  void reportsAFullQueueAndHandsBackWhatItCouldNotSend() throws Exception {
    BatchingClient client =
        BatchingClient.builder(nobody).capacity(2).closeTimeout(Duration.ofMillis(100)).build();
    client.send(event(1));
    assertThat(client.offer(event(2), Duration.ZERO)).isTrue();
    assertThat(client.offer(event(3), Duration.ofMillis(50))).isFalse();
    assertThat(client.flush(Duration.ZERO)).isFalse();
    assertThatThrownBy(client::close)
        .isInstanceOfSatisfying(
            UndeliveredException.class,
            e ->
                assertThat(e.events())
                    .map(Event::getBody)
                    .containsExactly(event(1).getBody(), event(2).getBody()));
    assertThatThrownBy(() -> client.send(event(4))).hasMessageContaining("closed");
  }
}
