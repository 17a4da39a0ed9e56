package io.clickcomb.hadoop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.clickcomb.core.log.LogLine;
import io.clickcomb.core.log.LogSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.hadoop.conf.Configuration;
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
  @ValueSource(strings = {"log", "log.gz", "log.bz2", "LOG.GZ", "log.xz", "log.zst"})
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
  @ValueSource(strings = {"log.gz", "log.bz2", "log.xz", "log.zst"})
  void aFileCutShortIsNamed(String name) throws IOException {
    Path file = write(name, lines(10_000));
    byte[] bytes = Files.readAllBytes(file);
    Files.write(file, Arrays.copyOf(bytes, bytes.length * 2 / 3));
    assertThatThrownBy(() -> read(file, 0, Files.size(file)))
        .hasMessageContainingAll(name, "damaged");
    assertThatThrownBy(() -> read(file, 0, 100, Files.size(file))).hasMessageContaining("damaged");
  }

  @ParameterizedTest
  @ValueSource(strings = {"log.gz", "log.bz2", "log.xz", "log.zst"})
  void joinedStreamsAreAllRead(String name) throws IOException {
    Path file = Files.write(directory.resolve(name), Compressed.as(name, "one\n"));
    Files.write(file, Compressed.as(name, "two\n"), StandardOpenOption.APPEND);
    assertThat(read(file, 0, Files.size(file))).containsExactly("one", "two");
  }

  @ParameterizedTest
  @ValueSource(strings = {"log.gz", "log.bz2", "log.xz", "log.zst"})
  void aChangedOrCutFileNeverGivesOtherLines(String name) throws IOException {
    List<String> lines = lines(8000);
    Path file = write(name, lines);
    byte[] whole = Files.readAllBytes(file);
    Random random = new Random(3);
    // The first bytes hold the first block's marker, and the last the checksums.
    int[] places =
        IntStream.concat(
                IntStream.concat(
                    IntStream.range(1, 12), IntStream.range(whole.length - 12, whole.length)),
                random.ints(8, 1, whole.length))
            .toArray();
    for (int place : places) {
      byte[] changed = whole.clone();
      changed[place] ^= 0x10;
      for (byte[] damaged : List.of(changed, Arrays.copyOf(whole, place))) {
        Files.write(file, damaged);
        try {
          assertThat(read(file, 0, damaged.length / 2, damaged.length).equals(lines))
              .as("byte %d of %d", place, damaged.length)
              .isTrue();
        } catch (IOException refused) {
          // A changed header may ask for a large window.
          assertThat(refused).hasMessageContaining(name).hasMessageFindingMatch("damaged|window");
        }
      }
    }
  }

  @Test
  void offsetsInACompressedFileDoNotDependOnItsSplits() throws IOException {
    List<String> lines = lines(10_000);
    Path file = write("log.bz2", lines);
    long half = Files.size(file) / 2;
    long expected = 0;
    for (long start : new long[] {0, half}) {
      try (LogSplitReader reader = new LogSplitReader(CONF, hadoop(file), start, half, SETTINGS)) {
        for (LogLine line = reader.next(); line != null; line = reader.next()) {
          assertThat(line.offset()).isEqualTo(expected);
          expected += line.text().length() + 1;
        }
      }
    }
    assertThat(expected).isEqualTo(String.join("\n", lines).length() + 1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"pzstd -1", "zstd -19 --no-check", "zstd --long", "zstd -1 --no-content-size"})
  void readsWhatZstdsCommandsWrite(String command) throws Exception {
    List<String> lines = new ArrayList<>(lines(command.contains("19") ? 1000 : 250_000));
    lines.add("x".repeat(400_000));
    Path file = compress(command, write("log", lines));
    byte[] skippable = {0x5f, 0x2a, 0x4d, 0x18, 2, 0, 0, 0, 'a', '\n'};
    Files.write(file, skippable, StandardOpenOption.APPEND);
    assertThat(read(file, 0, Files.size(file)).equals(lines)).isTrue();
  }

  @Test
  void tooLargeAWindowIsNoDamage() throws Exception {
    Path file = compress("zstd --long --no-content-size", write("log", lines(250_000)));
    assertThatThrownBy(() -> read(file, 0, Files.size(file)))
        .hasMessageContainingAll("limit is 8 MiB", "--long")
        .hasMessageNotContaining("damaged");
  }

  private Path compress(String command, Path plain) throws Exception {
    assumeTrue(Files.isExecutable(Path.of("/usr/bin/pzstd")), "zstd is not installed");
    Process process =
        new ProcessBuilder((command + " -q log").split(" "))
            .directory(plain.getParent().toFile())
            .start();
    assertThat(process.waitFor()).isZero();
    return directory.resolve("log.zst");
  }

  private static List<String> lines(int count) {
    Random random = new Random(2);
    return IntStream.range(0, count)
        .mapToObj(i -> i + " " + random.nextLong() + "x".repeat(random.nextInt(30)))
        .toList();
  }

  private Path write(String name, List<String> lines) throws IOException {
    return Files.write(directory.resolve(name), Compressed.as(name, String.join("\n", lines)));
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
