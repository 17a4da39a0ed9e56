package io.clickcomb.flume;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.apache.flume.Context;
import org.apache.flume.serialization.DurablePositionTracker;
import org.apache.flume.serialization.EventDeserializer;
import org.apache.flume.serialization.ResettableFileInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LogLineDeserializerTest {
  @TempDir java.nio.file.Path directory;

  private EventDeserializer open(Map<String, String> settings) throws IOException {
    return new LogLineDeserializer.Builder()
        .build(
            new Context(settings),
            new ResettableFileInputStream(
                directory.resolve("log").toFile(),
                DurablePositionTracker.getInstance(directory.resolve("tracker").toFile(), "log")));
  }

  @Test
  void keepsEachLineWholeAcrossResetsAndRestarts() throws IOException {
    Random random = new Random(1);
    List<String> expected = new ArrayList<>();
    StringBuilder file = new StringBuilder();
    for (int i = 0; i < 300; i++) {
      String line = "\u00ff\r-".repeat(random.nextInt(i % 10 == 0 ? 20_000 : 30));
      expected.add(file.length() + " " + line);
      file.append(line).append(i % 2 == 0 ? "\r\n" : "\n");
    }
    Files.writeString(directory.resolve("log"), file, ISO_8859_1);
    List<String> read = new ArrayList<>();
    while (read.size() < expected.size()) {
      try (EventDeserializer lines = open(Map.of())) {
        for (int batch = 0; batch < 3; batch++) {
          lines.readEvents(3);
          lines.reset();
          lines
              .readEvents(7)
              .forEach(
                  event ->
                      read.add(
                          event.getHeaders().get("byteoffset")
                              + " "
                              + new String(event.getBody(), ISO_8859_1)));
          lines.mark();
        }
        lines.readEvents(2);
      }
    }
    assertThat(read).isEqualTo(expected);
  }

  @Test
  void aLinePastTheLimitComesInPieces() throws IOException {
    Files.writeString(directory.resolve("log"), "abcdef\nabcd\nz");
    try (EventDeserializer lines = open(Map.of("maxLineLength", "4"))) {
      assertThat(lines.readEvents(9))
          .map(
              event ->
                  new String(event.getBody(), UTF_8)
                      + event.getHeaders().getOrDefault("continues", ""))
          .containsExactly("abcdtrue", "ef", "abcd", "z");
    }
  }
}
