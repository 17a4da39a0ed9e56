package io.clickcomb.test.hive;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.clickcomb.cli.sample.RichSample;
import io.clickcomb.testing.Clickcomb;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.apache.hadoop.fs.FileUtil;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * After any runs, rotations, late files and kills, a report is that of one pass over the same
 * lines.
 */
class IncrementalAnalysisTest {
  @TempDir Path directory;

  private Path live;
  private Path kept;

  @BeforeEach
  void makeDirectory() throws IOException {
    live = Files.createDirectory(directory.resolve("live"));
    kept = directory.resolve("kept");
    Files.writeString(
        live.resolve("error.log"), "2024/05/14 10:00:00 [error] 12#12: *1 open() failed\n");
  }

  private Object[] update(Object... flags) {
    return Stream.concat(
            Stream.of("analyze", "--incremental", "--jobs=4", "--warehouse", kept, live),
            Stream.of(flags))
        .toArray();
  }

  private void append(List<String> lines) throws IOException {
    Files.write(
        live.resolve("access.log"), lines, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
  }

  private void rotate(int number) throws IOException {
    try (OutputStream out =
        new GZIPOutputStream(Files.newOutputStream(live.resolve("access.log." + number + ".gz")))) {
      Files.copy(live.resolve("access.log"), out);
    }
    Files.delete(live.resolve("access.log"));
  }

  /** The kill comes a moment after the run's begin, which is when the harm could be done. */
  private void kill(Random random) throws IOException, InterruptedException {
    Path errors = Files.createTempFile(directory, "errors", null);
    Process run =
        Clickcomb.command(update())
            .redirectError(errors.toFile())
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .start();
    while (run.isAlive() && !Files.readString(errors).contains("passed over")) {
      Thread.sleep(20);
    }
    Thread.sleep(random.nextInt(10_000));
    run.destroyForcibly().waitFor();
  }

  private void check(long seed, int rounds) throws Exception {
    Random random = new Random(seed);
    RichSample sample = new RichSample(seed, 6000);
    List<String> all = new ArrayList<>();
    List<String> late = new ArrayList<>();
    for (int round = 0; round < rounds; round++) {
      List<String> lines = new ArrayList<>();
      Stream.generate(sample::next)
          .limit(1 + random.nextInt(2000))
          .forEach(line -> (random.nextInt(10) == 0 ? late : lines).add(line));
      // Some lines of earlier runs come again.
      random
          .ints(all.isEmpty() ? 0 : 30, 0, all.size() + 1)
          .filter(index -> index < all.size())
          .forEach(index -> lines.add(all.get(index)));
      all.addAll(lines);
      append(lines);
      if (round == 0) {
        assertThat(Command.run(update("--gap=10m", "--drop-duplicates")).succeeded().err())
            .contains("passed over", "error.log");
      } else if (round % 2 == 1) {
        kill(random);
      } else {
        Command.run(update()).succeeded();
      }
      if (round == 1 || random.nextBoolean()) {
        rotate(round);
      }
    }
    Files.write(live.resolve("other-server.log"), late);
    all.addAll(late);
    Command.run(update()).succeeded();
    FileUtil.fullyDelete(live.toFile());

    JsonNode onePass =
        Command.run(
                "analyze",
                "--json",
                "--gap=10m",
                "--drop-duplicates",
                "--goal=/thanks",
                Files.write(directory.resolve("all.log"), all))
            .json();
    assertThat(onePass.get("duplicates").asInt()).isPositive();
    assertThat(Command.run("report", "--json", "--goal=/thanks", "--warehouse", kept).json())
        .isEqualTo(onePass);
    Duck.assertHasFigures(kept.resolve("warehouse/clickcomb.db"), onePass);
  }

  @Test
  void aCutFileIsNamedInEachRunAndInTheReportUntilItIsMended() throws IOException {
    RichSample sample = new RichSample(1, 1000);
    Files.writeString(live.resolve("site-backup.zip"), "PK");
    append(Stream.generate(sample::next).limit(600).toList());
    rotate(1);
    Path old = live.resolve("access.log.1.gz");
    byte[] whole = Files.readAllBytes(old);
    Files.write(old, Arrays.copyOf(whole, whole.length / 2));
    append(Stream.generate(sample::next).limit(100).toList());

    assertThat(Command.run(update()).succeeded().err()).contains("damaged", "access.log.1.gz");
    Path page = directory.resolve("page.html");
    JsonNode partial =
        Command.run("report", "--json", "--report", page, "--warehouse", kept).json();
    assertThat(partial.get("lines").asInt()).isEqualTo(100);
    assertThat(List.of(partial.get("incomplete").toString(), Files.readString(page)))
        .allMatch(text -> text.contains("access.log.1.gz"));

    Files.write(old, whole);
    assertThat(Command.run(update()).succeeded().err()).doesNotContain("damaged");
    JsonNode mended = Command.run("report", "--json", "--warehouse", kept).json();
    assertThat(mended.get("lines").asInt()).isEqualTo(700);
    assertThat(mended.path("incomplete")).isEmpty();

    FileUtil.fullyDelete(kept.resolve("warehouse/clickcomb.db/_clickcomb").toFile());
    Command.run(update()).failed(1, "ledger", "is missing");
  }

  @Test
  void aReportIsThatOfOnePass() throws Exception {
    check(1, 2);
  }

  @ParameterizedTest
  @ValueSource(longs = {2, 3})
  @Tag("slow")
  void aReportIsThatOfOnePassAfterManyRounds(long seed) throws Exception {
    check(seed, 8);
  }

  @Test
  void theHistoryIsGuardedAndCanLoseAVisitor() throws Exception {
    RichSample sample = new RichSample(1, 1000);
    append(Stream.generate(sample::next).limit(500).toList());
    Command.run(update("--gap=10m")).succeeded();

    assertThat(Command.run(update("--gap=20m", "--exclude=/cart")).succeeded().err())
        .contains("built again");
    Command.run(update("--exclude=/other")).failed(1, "without /cart");
    Command.run(update("--drop-duplicates")).failed(1, "drop_duplicates=false");
    Command.run("analyze", "--warehouse", kept, live).failed(1, "history");
    String address = "198.18.0.0";
    assertThat(Duck.allText(kept)).contains(address);
    assertThat(Command.run("erase", "--warehouse", kept, "--visitor", address).succeeded().out())
        .containsPattern("Erased [1-9]");
    rotate(1);
    Command.run(update("--gap=30m")).succeeded();
    assertThat(Duck.allText(kept)).doesNotContain(address);
    assertThat(
            Command.run(
                    "sql",
                    "--output=csv",
                    "--warehouse",
                    kept,
                    "--database=clickcomb",
                    "-e",
                    "SELECT sum(pageviews) AS n FROM visits; SELECT count(*) AS n FROM pageviews")
                .succeeded()
                .out()
                .lines()
                .filter(line -> line.matches("[1-9]\\d+")))
        .hasSize(2)
        .containsOnly(
            Command.run("report", "--json", "--warehouse", kept)
                .json()
                .at("/people/pageviews")
                .asText());
  }

  @Test
  void followReplacesTheReportAndStopsOnASignal() throws IOException, InterruptedException {
    RichSample sample = new RichSample(1, 1000);
    Path page = directory.resolve("page.html");
    Process follow =
        Clickcomb.command("analyze", "--follow", "--warehouse", kept, "--report", page, live)
            .redirectErrorStream(true)
            .redirectOutput(directory.resolve("output").toFile())
            .start();
    try {
      for (int lines = 300; lines <= 600; lines += 300) {
        append(Stream.generate(sample::next).limit(300).toList());
        for (int wait = 0;
            !(Files.exists(page) && Files.readString(page).contains(lines + " lines:"));
            wait++) {
          assertThat(follow.isAlive() && wait < 1200)
              .as(Files.readString(directory.resolve("output")))
              .isTrue();
          Thread.sleep(100);
        }
      }
      follow.destroy();
      assertThat(follow.waitFor()).isZero();
    } finally {
      follow.destroyForcibly();
    }
  }
}
