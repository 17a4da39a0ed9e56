package io.clickcomb.incremental.ledger;

import static org.assertj.core.api.Assertions.assertThat;

import io.clickcomb.incremental.testing.LogServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever is done to a live log, each of its lines is read once, and no other log's. */
class EachLineOnceTest {
  private static final String MODES = "io.clickcomb.incremental.testing.LogServer#modesAndSeeds";

  private final Path root;
  private final Path log;
  private final Copier job;
  private int written;

  EachLineOnceTest(@TempDir Path root) throws IOException {
    this.root = root;
    log = root.resolve("in/access.log");
    job = new Copier(root, "c");
    job.properties.put("source.rotating", "true");
  }

  private LogServer server(String name, String mode, Random random) throws IOException {
    return new LogServer(root.resolve("in/" + name), root.resolve("state/" + name), mode, random);
  }

  @ParameterizedTest
  @MethodSource(MODES)
  void inADirectoryOfSeveralServers(String mode, int seed) throws Throwable {
    Random random = new Random(seed);
    List<LogServer> servers =
        List.of(
            server("web1.log", mode, random),
            server("web2.log", mode, random),
            server("other-site/web1.log", mode, random));

    LogServer.live(servers, random, () -> job.run(""));

    LogServer.assertReadOnce(servers, job.view());
  }

  @ParameterizedTest
  @MethodSource(MODES)
  void inOneLogAmongOthers(String mode, int seed) throws Throwable {
    job.properties.put("source.log", "access.log");
    Random random = new Random(seed);
    LogServer ours = server("access.log", mode, random);

    LogServer.live(
        List.of(
            ours,
            ours,
            server("access.log-staging", "create", random),
            server("other-site/access.log", mode, random)),
        random,
        () -> job.run(""));

    LogServer.assertReadOnce(List.of(ours), job.view());
  }

  private void write(Path file, int count) throws IOException {
    List<String> lines =
        IntStream.range(written, written + count).mapToObj(i -> "GET /page/" + i).toList();
    written += count;
    Files.write(file, lines, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
  }

  @ParameterizedTest
  @CsvSource({"0, 40", "100, 40", "200, 40", "0, 90", "100, 90", "200, 90"})
  void afterAnEditThatRemovesSixtyLines(int from, int appended) throws IOException {
    write(log, 260);
    job.run("");
    List<String> left = new ArrayList<>(Files.readAllLines(log));
    left.subList(from, from + 60).clear();
    Files.write(log, left);
    write(log, appended);
    Files.move(log, root.resolve("in/access.log.1"));
    write(log, 1);

    assertThat(job.run("")).hasSize(appended + 1);
    assertThat(job.view()).doesNotHaveDuplicates();
  }

  @Test
  void whenALongerLogThatStartedAlikeIsMovedAway() throws IOException {
    Path other = root.resolve("in/web2.log");
    for (Path each : List.of(log, other)) {
      Files.write(each, Collections.nCopies(12, "GET /health " + "-".repeat(100)));
    }
    write(log, 200);
    write(other, 5);
    job.run("");
    Files.move(log, root.resolve("away"));
    write(other, 20);

    assertThat(job.run("")).hasSize(20);
  }

  @ParameterizedTest
  @ValueSource(strings = {"access.log.old", "yesterday", "kept/access.log.1"})
  void whenOneLogIsGivenANameOfTheAdminsOwn(String name) throws IOException {
    job.properties.put("source.log", "access.log");
    write(log, 10);
    job.run("");
    write(log, 5);
    Files.createDirectory(root.resolve("in/kept"));
    Files.move(log, log.resolveSibling(name));
    write(log, 1);

    assertThat(job.run("")).hasSize(6);
    assertThat(job.run("")).isEmpty();
  }

  @Test
  void whenOneLogIsEditedAndRotatedIntoADirectoryOfAnyName() throws IOException {
    job.properties.put("source.log", "access.log");
    Path kept = Files.createDirectory(root.resolve("in/kept"));
    write(log, 260);
    job.run("");
    Files.write(log, Files.readAllLines(log).subList(60, 260));
    write(log, 40);
    Files.move(log, kept.resolve("access.log.2"));
    assertThat(job.run("")).hasSize(40);

    write(kept.resolve("access.log.1"), 7);
    assertThat(job.run("")).hasSize(7);
  }

  @Test
  void aLogThatStartsWithManyCommentsIsNotForeign() throws IOException {
    job.properties.put("source.skip.foreign", "true");
    String request =
        "192.0.2.1 - - [14/May/2024:09:15:42 +0000] \"GET /%s HTTP/1.1\" 200 5 \"-\" \"-\"";
    List<String> requests = List.of(request.formatted("a"), request.formatted("b"));
    Files.writeString(log, "# restarted\n\n".repeat(750) + String.join("\n", requests) + "\n");
    Files.writeString(log.resolveSibling("error.log"), "the disk is full\n");

    assertThat(job.run("")).isEqualTo(requests);
  }

  @Test
  void whatMayBeAnotherLogIsLeftAndADoubtIsTold() throws IOException {
    job.properties.put("source.log", "access.log");
    Files.createDirectory(root.resolve("in/closed-site"));
    for (String name :
        List.of(
            "access.log",
            "access.log-1",
            "access.2.log",
            "access.8080.log",
            "access.log-8080",
            "closed-site/access.log.1")) {
      Files.writeString(log.resolveSibling(name), name + "\n");
    }
    assertThat(job.run("")).containsExactlyInAnyOrder("access.log", "access.log-1", "access.2.log");
    assertThat(job.lastCommit.outcome()).contains("closed-site is not read");

    Files.move(log, root.resolve("out-of-sight"));
    write(log, 1);
    assertThat(job.run("")).hasSize(1);
    assertThat(job.lastCommit.outcome()).contains("access.log starts anew");
  }
}
