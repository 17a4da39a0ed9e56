package io.clickcomb.hadoop;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.clickcomb.core.log.LogLine;
import io.clickcomb.core.log.LogSettings;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LogSplitReaderTest {
  private static final Configuration CONF = new Configuration();
  private static final LogSettings SETTINGS = LogFiles.settings(CONF, name -> null);
  @TempDir Path directory;

  @Test
  void aSplitAtAnyByteLosesAndRepeatsNoLine() throws IOException {
    Path file =
        Files.writeString(
            directory.resolve("log"), "\uFEFFone\r\n\r\n#note\ntwo é\n\0\0\0three\n\n\nf\nlast");
    long size = Files.size(file);
    for (long first = 0; first <= size; first++) {
      for (long second = first; second <= size; second++) {
        assertThat(read(file, 0, first, second, size))
            .as("cuts at %d and %d", first, second)
            .containsExactly("one", "two é", "three", "f", "last");
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"log", "log.gz", "log.bz2", "LOG.GZ"})
  void largeFilesSplitWhole(String name) throws IOException {
    List<String> lines = lines(30_000);
    Path file = write(name, lines);
    long size = Files.size(file);
    Random random = new Random(1);
    for (int round = 0; round < 5; round++) {
      long[] cuts =
          LongStream.concat(LongStream.of(0, size), random.longs(round * 2L, 0, size))
              .sorted()
              .toArray();
      assertThat(read(file, cuts).equals(lines)).as("cuts at %s", Arrays.toString(cuts)).isTrue();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"log.gz", "log.bz2"})
  void aFileCutShortIsNamed(String name) throws IOException {
    Path file = write(name, lines(10_000));
    byte[] bytes = Files.readAllBytes(file);
    Files.write(file, Arrays.copyOf(bytes, bytes.length * 2 / 3));
    assertThatThrownBy(() -> read(file, 0, Files.size(file)))
        .hasMessageContainingAll(name, "damaged");
    assertThatThrownBy(() -> read(file, 0, 100, Files.size(file))).hasMessageContaining("damaged");
  }

  private static List<String> lines(int count) {
    Random random = new Random(2);
    return IntStream.range(0, count)
        .mapToObj(i -> i + " " + random.nextLong() + "x".repeat(random.nextInt(30)))
        .toList();
  }

  private Path write(String name, List<String> lines) throws IOException {
    Path file = directory.resolve(name);
    Configuration smallBlocks = new Configuration();
    smallBlocks.setInt("bzip2.compress.blocksize", 1);
    CompressionCodec codec = LogFiles.codec(smallBlocks, hadoop(file));
    try (OutputStream plain = Files.newOutputStream(file);
        OutputStream out = codec == null ? plain : codec.createOutputStream(plain)) {
      out.write(String.join("\n", lines).getBytes(UTF_8));
    }
    return file;
  }

  private static List<String> read(Path file, long... cuts) throws IOException {
    List<String> lines = new ArrayList<>();
    for (int i = 1; i < cuts.length; i++) {
      try (LogSplitReader reader =
          new LogSplitReader(CONF, hadoop(file), cuts[i - 1], cuts[i] - cuts[i - 1], SETTINGS)) {
        for (LogLine line = reader.next(); line != null; line = reader.next()) {
          lines.add(line.text().toString());
        }
      }
    }
    return lines;
  }

  private static org.apache.hadoop.fs.Path hadoop(Path file) {
    return new org.apache.hadoop.fs.Path(file.toUri());
  }
}
