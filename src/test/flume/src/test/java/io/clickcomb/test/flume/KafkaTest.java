package io.clickcomb.test.flume;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.clickcomb.flume.KafkaEventSerializer;
import io.clickcomb.testing.Server;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.flume.Event;
import org.apache.flume.event.EventBuilder;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.Serializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@SuppressWarnings("try")
class KafkaTest {
  private static final int PORT = Server.freePort();
  private static Server kafka;

  @TempDir Path directory;

  @BeforeAll
  static void start() throws Exception {
    kafka = Server.start("sandbox", "kafka", "--port", PORT).ready();
  }

  @AfterAll
  static void stop() throws IOException {
    kafka.close();
  }

  private <T> List<String> through(String configuration, Serializer<T> serializer, T value)
      throws Exception {
    try (KafkaProducer<String, T> producer =
        new KafkaProducer<>(
            Map.of("bootstrap.servers", "127.0.0.1:" + PORT), new StringSerializer(), serializer)) {
      producer.send(new ProducerRecord<>(configuration, value)).get();
    }
    Agents agents = new Agents(directory);
    try (Server agent =
        agents
            .start(configuration, "agent", "brokers=127.0.0.1:" + PORT, "topic=" + configuration)
            .ready()) {
      return agents.awaitLines(1);
    }
  }

  @Test
  void theSourceFilesJsonByItsTime() throws Exception {
    assertThat(through("kafka", new StringSerializer(), "{\"time\":1498525680}"))
        .containsExactly("day=2017-06-27 {\"time\":1498525680}");
  }

  @Test
  void theChannelReadsWhatTheSerializerWrites() throws Exception {
    Event event = EventBuilder.withBody("sold", UTF_8, Map.of("timestamp", "1498525680023"));
    assertThat(through("kafka-channel", new KafkaEventSerializer(), event))
        .containsExactly("day=2017-06-27 sold");
  }
}
