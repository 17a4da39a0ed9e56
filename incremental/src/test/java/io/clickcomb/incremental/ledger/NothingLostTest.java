package io.clickcomb.incremental.ledger;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.clickcomb.hadoop.Compressed;
import io.clickcomb.incremental.source.Batch;
import io.clickcomb.incremental.source.Bookmarks;
import io.clickcomb.incremental.source.RunOptions;
import io.clickcomb.incremental.source.Source;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.hadoop.fs.FileUtil;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What cannot be read, or is not ours, stays. */
class NothingLostTest {
  private static final String UNREADABLE = "left out, as damaged or unreadable: ";

  private static final String GOOD =
      "192.0.2.1 - - [14/May/2024:09:00:00 +0000] \"GET / HTTP/1.1\" 200 5\n";
  private static final String TEXT =
      IntStream.range(0, 40_000).mapToObj(i -> "line " + i * 7919L + "\n").collect(joining());

  private final Path root;
  private final Copier job;

  NothingLostTest(@TempDir Path root) throws IOException {
    this.root = root;
    job = new Copier(root, "c");
  }

  @ParameterizedTest
  @CsvSource({
    "xz, a.log",
    "gz, a.log",
    "zst, a.br",
    "bz2, a",
    "gz, a.bz2",
    "xz, a.gz",
    "plain, a.zst",
    "gz, a.lz4"
  })
  void aFileThatIsNotWhatItsNameSaysIsNamedAndStays(String content, String name)
      throws IOException {
    assertLeftOut(name, Compressed.as(content, TEXT));
  }

  private void assertLeftOut(String name, byte[] content) throws IOException {
    Path file = Files.write(root.resolve("in").resolve(name), content);
    Files.setLastModifiedTime(file, FileTime.fromMillis(0));
    Copier live = new Copier(root.resolve("live"), "c", "../in");
    live.properties.put("source.rotating", "true");
    for (Copier each : List.of(live, live, job, job)) {
      assertThat(each.run(each.equals(job) ? "clean=delete" : "")).isEmpty();
      assertThat(each.lastCommit.outcome()).contains(UNREADABLE + name);
    }
    assertThat(file).exists();
  }

  @Test
  void aBzip2WithADamagedBlockMarkerStays() throws IOException {
    byte[] bytes = Compressed.as("bz2", TEXT);
    bytes[5] ^= 1;
    assertLeftOut("a.bz2", bytes);
  }

  @ParameterizedTest
  @CsvSource({"gz, true", "gz, false", "bz2, true", "xz, false", "zst, true", "zst, false"})
  void aCutFileStopsNoOtherAndIsReadOnceItIsMended(String ending, boolean rotating)
      throws IOException {
    job.properties.put("source.rotating", "" + rotating);
    String options = rotating ? "" : "clean=delete";
    byte[] whole = Compressed.as(ending, TEXT);
    Path cut =
        Files.write(root.resolve("in/old." + ending), Arrays.copyOf(whole, whole.length / 2));
    for (String line : List.of("a", "b")) {
      job.deliver(line, line + "\n");
      assertThat(job.run(options)).containsExactly(line);
      assertThat(job.lastCommit.outcome()).contains(UNREADABLE + "old." + ending);
      assertThat(cut).exists();
    }

    Files.write(cut, whole);

    assertThat(job.run(options)).hasSize(40_000);
    assertThat(job.lastCommit.outcome()).doesNotContain(UNREADABLE);
  }

  @Test
  void aFileThatIsOpenForWritingIsNeitherReadNorCleaned() throws IOException {
    Path file = root.resolve("in/a");
    try (OutputStream out = Files.newOutputStream(file)) {
      out.write("first\n".getBytes(UTF_8));
      assertThat(job.run("clean=delete")).isEmpty();
      out.write("second\n".getBytes(UTF_8));
    }
    assertThat(job.run("clean=delete")).containsExactly("first", "second");
    assertThat(file).doesNotExist();
  }

  @Test
  void aFileThatIsOpenedAfterItWasReadIsNotCleaned() throws IOException {
    job.deliver("a", "a\n");
    long run = job.begin("clean=delete");
    job.copy(run);
    try (OutputStream out =
        Files.newOutputStream(root.resolve("in/a"), StandardOpenOption.APPEND)) {
      job.consumer.commit(run, "", job);
      out.write("b\n".getBytes(UTF_8));
    }
    assertThat(root.resolve("in/a")).hasContent("a\nb");
  }

  private long fold(String options) throws IOException {
    long run = job.begin(options);
    job.copy(run);
    job.consumer.commit(run, "folds=true", job);
    job.partitions.keySet().removeIf(job.consumer.expired("")::test);
    return run;
  }

  @Test
  void aFoldKeepsWhatItReplacedForAWhileAndCanBeUndone() throws IOException {
    job.deliver("a", "a\n");
    job.run("");
    job.deliver("b", "b\n");
    fold("");
    job.deliver("c", "c\n");
    job.run("");
    assertThat(job.view()).containsExactly("b", "c");

    job.consumer.reset("to_run=1", job);
    job.run("");

    assertThat(job.view()).containsExactlyInAnyOrder("a", "b", "c");
  }

  @Test
  void aFoldWhoseInputIsGoneCanBecomeAPlainRun() throws IOException {
    job.deliver("a", "a\n");
    job.run("clean=delete");
    job.deliver("b", "b\n");
    long fold = fold("clean=delete");
    job.deliver("c", "c\n");
    job.run("clean=delete");
    assertThatThrownBy(() -> job.consumer.reset("to_run=1", job)).hasMessageContaining("unfold");

    job.consumer.reset("unfold=" + fold, job);

    job.partitions.keySet().removeIf(job.consumer.expired("force=true")::test);
    assertThat(job.view()).containsExactly("a", "b", "c");
    assertThatThrownBy(() -> job.consumer.reset("unfold=" + fold, job))
        .hasMessageContaining("not the fold");
  }

  @Test
  void aFoldWhoseGraceIsOverCannotBeUndone() throws IOException {
    job.run("");
    assertThat(job.partitions).containsOnlyKeys(1L);
    long run = fold("grace=0s");
    assertThat(job.partitions).containsOnlyKeys(run);
    assertThatThrownBy(() -> job.consumer.reset("to_run=1", job))
        .hasMessageContaining("no longer has the partition run=1");
  }

  @ParameterizedTest
  @ValueSource(strings = {"gz", "bz2", "xz", "zst"})
  void unreadLinesAreFoundInACompressedRotation(String ending) throws IOException {
    job.properties.put("source.rotating", "true");
    Path log = Files.writeString(root.resolve("in/log"), "a\nb\n");
    job.run("");
    Files.write(root.resolve("in/log.1." + ending), Compressed.as(ending, "a\nb\nc\n"));
    Files.writeString(log, "d\n");
    assertThat(job.run("")).containsExactlyInAnyOrder("c", "d");
  }

  @ParameterizedTest
  @CsvSource({
    "logs, logs/site",
    "logs/site, logs",
    "logs, link/site",
    "link/site, logs",
    "logs/a/b/c, logs"
  })
  void aCleanerAndAReaderNeverShareFilesWhicheverCameFirst(String cleaned, String read)
      throws IOException {
    for (boolean cleanerFirst : List.of(true, false)) {
      Path base = root.resolve("" + cleanerFirst);
      Files.createSymbolicLink(base.resolve("link"), Files.createDirectories(base.resolve("logs")));
      Copier cleaner = new Copier(base, "cleaner", cleaned);
      Copier reader = new Copier(base, "reader", read);
      new Copier(base, "beside", "logs-old").run("");
      (cleanerFirst ? cleaner : reader).run(cleanerFirst ? "clean=delete" : "");
      assertThatThrownBy(
              () -> (cleanerFirst ? reader : cleaner).run(cleanerFirst ? "" : "clean=delete"))
          .hasMessageContaining("sole owner");
      // The one that was refused has left nothing that stops the other.
      (cleanerFirst ? cleaner : reader).run(cleanerFirst ? "clean=delete" : "");
    }
  }

  @Test
  void aLedgerThatIsLostAfterAFoldIsNoFreshStart() throws IOException {
    job.run("");
    long folding = job.begin("");
    job.copy(folding);
    job.consumer.commit(folding, "folds=true", job);
    job.partitions.keySet().removeIf(job.consumer.expired("force=true")::test);
    assertThat(job.partitions).containsOnlyKeys(3L);

    FileUtil.fullyDelete(root.resolve("c").toFile());
    for (int resets = 0; resets < 5; resets++) {
      assertThatThrownBy(() -> job.run("")).hasMessageContaining("already has the partition run=3");
      assertThat(job.consumer.expired("force=true").test(3)).isFalse();
      job.consumer.reset("", job);
    }
  }

  @Test
  void aChangedInputOrKindOfFilesIsRefused() throws IOException {
    job.deliver("a", "a\n");
    job.properties.put("source.expected.location", "file:" + root + "/in/");
    job.run("");
    job.properties.put("source.rotating", "true");
    assertThatThrownBy(() -> job.run("")).hasMessageContaining("source.rotating has changed");
    job.consumer.reset("", job);
    job.run("");
    job.properties.remove("source.rotating");
    assertThatThrownBy(() -> job.run("")).hasMessageContaining("source.rotating has changed");
    job.consumer.reset("", job);
    job.properties.put("source.expected.location", root + "/other");
    assertThatThrownBy(() -> job.run("")).hasMessageContainingAll("/in,", "/other");
  }

  @Test
  void aRunOfOnlyBadLinesSaysSo() throws IOException {
    job.deliver("a", "junk\n");
    job.run("");
    assertThat(job.lastCommit.outcome())
        .contains("every line of in", "first is in a: ", "expected");
    job.deliver("b", "junk\n" + GOOD);
    job.run("");
    assertThat(job.lastCommit.warnings).isEmpty();
    job.deliver("c", "# a comment\n");
    job.run("");
    assertThat(job.lastCommit.warnings).isEmpty();
  }

  @Test
  void aCommitWhoseCleaningFailsIsStillACommit() throws IOException {
    job.deliver("a", GOOD);
    Path blocked = Files.createFile(root.resolve("archive"));
    String options = "clean=archive, archive_dir=" + blocked;
    job.run(options);
    assertThat(job.lastCommit.outcome()).contains("tidying up failed");
    assertThat(job.view()).hasSize(1);
    Files.delete(blocked);
    assertThat(job.run(options)).isEmpty();
    assertThat(blocked.resolve("a")).exists();
  }

  @Test
  void failingRunsDoNotPileUpRecordsOrReceipts() throws IOException {
    job.deliver("a", "a\n");
    for (int i = 0; i < 100; i++) {
      job.copy(job.begin(""));
    }
    assertThat(root.resolve("c/records").toFile().list()).hasSizeLessThan(40);
    assertThat(root.resolve("c/receipts").toFile().list()).hasSizeLessThan(20);
    job.run("");
    assertThat(job.view()).containsExactly("a");
  }

  @Test
  void aGrowingW3cFileIsNotReadFromItsStart() throws IOException {
    job.properties.putAll(Map.of("source.rotating", "true", "format", "w3c"));
    String old = "/old 200\n".repeat(1000);
    Path log =
        Files.writeString(
            root.resolve("in/log"),
            "#Fields: cs-uri-stem sc-status\n"
                + old
                + "#Fields: sc-status cs-uri-stem\n"
                + "200 /a\n".repeat(1000));
    job.run("");
    // Only a reader that went back to the start would meet this header.
    Files.writeString(
        log,
        Files.readString(log)
                .replace("#Fields: sc-status cs-uri-stem", "#Fields: cs-uri-stem sc-status")
            + "404 /new\n");
    assertThat(job.run("")).containsExactly("404 /new");
    assertThat(job.lastCommit.warnings).isEmpty();
  }

  @Test
  void anotherGlobOrFormatIsRefusedAndNoneKeepsTheTables() throws IOException {
    job.deliver("a.log", GOOD);
    job.deliver("other", GOOD);
    job.properties.putAll(Map.of("source.glob", "*.log", "source.expected.glob", "*"));
    assertThatThrownBy(() -> job.run("clean=delete"))
        .hasMessageContaining("source.glob is \"*.log\"");
    job.properties.putAll(Map.of("source.expected.glob", "", "source.expected.format", "alb"));
    assertThatThrownBy(() -> job.run("clean=delete"))
        .hasMessageContaining("format is \"combined\"");
    job.properties.putAll(
        Map.of("source.expected.format", "Combined", "source.expected.rotating", "true"));
    assertThatThrownBy(() -> job.run("")).hasMessageContaining("source.rotating is \"false\"");
    job.properties.remove("source.expected.rotating");
    job.properties.put("source.expected.timezone", "utc");
    assertThat(job.run("clean=delete")).hasSize(1);
    assertThat(root.resolve("in/other")).exists();
  }

  @Test
  void theDefaultFormatIsRefusedOnlyIfItWasTyped() throws IOException {
    job.deliver("a", GOOD);
    job.properties.putAll(Map.of("format", "common", "source.expected.format", "combined"));
    assertThat(job.run("")).hasSize(1);
    job.properties.put("source.expected.format.typed", "true");
    assertThatThrownBy(() -> job.run("")).hasMessageContaining("format is \"common\"");
  }

  @Test
  void aWrongFormatDeletesNothing() throws IOException {
    job.deliver("a", GOOD);
    job.properties.put("format", "alb");
    assertThatThrownBy(() -> job.run("clean=delete")).hasMessageContaining("would delete");
    job.properties.put("format", "common");
    assertThat(job.run("clean=delete")).hasSize(1);
    assertThat(job.view()).hasSize(1);
    assertThat(root.resolve("in/a")).doesNotExist();
  }

  @Test
  void aCleanerLeavesWhatALinkLeadsTo() throws IOException {
    Path theirs =
        Files.writeString(Files.createDirectory(root.resolve("theirs")).resolve("a"), GOOD);
    Files.createSymbolicLink(root.resolve("in/link"), theirs.getParent());
    assertThat(job.run("clean=delete")).hasSize(1);
    assertThat(job.run("clean=delete")).isEmpty();
    assertThat(theirs).exists();
  }

  @Test
  void anXzFileThatTheFirstReleaseTookForLinesIsRead() throws IOException {
    job.properties.put("source.rotating", "true");
    byte[] xz = Compressed.as("xz", TEXT);
    int lineEnd = new String(xz, ISO_8859_1).indexOf('\n');
    String fingerprint = DigestUtils.sha256Hex(Arrays.copyOf(xz, lineEnd)).substring(0, 24);
    Files.write(root.resolve("in/log.2.xz"), xz);
    try (Source<?> source = job.open("in")) {
      Batch batch =
          source.plan(Bookmarks.of(Map.of(fingerprint + "#0", "9,a,b,c,0")), RunOptions.NONE);
      assertThat(batch.slices)
          .extracting(slice -> slice.bytes)
          .containsExactly((long) TEXT.length());
    }
  }
}
