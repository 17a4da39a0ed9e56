package io.clickcomb.incremental.ledger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.clickcomb.incremental.source.RunOptions;
import io.clickcomb.incremental.source.Verdict;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hdfs.MiniDFSCluster;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Kills and races, on a local disk and on a real HDFS. */
@Tag("hdfs")
class CrashesTest {
  @TempDir static java.nio.file.Path directory;
  private static MiniDFSCluster hdfs;

  @BeforeAll
  static void start() throws IOException {
    hdfs =
        new MiniDFSCluster.Builder(
                new Copier(directory, "unused").conf, directory.resolve("hdfs").toFile())
            .build();
  }

  @AfterAll
  static void stop() {
    hdfs.close();
  }

  static Stream<String> roots() {
    return Stream.of(directory.toString(), hdfs.getURI().toString())
        .map(root -> root + "/" + UUID.randomUUID());
  }

  /** The consumer, with something done before and after each operation on its files. */
  private static Consumer watched(Copier job, java.util.function.Consumer<String> step)
      throws IOException {
    Folder real = Folder.at(job.consumer.directory(), job.conf);
    return new Consumer(
        job.consumer.directory(),
        (Folder)
            java.lang.reflect.Proxy.newProxyInstance(
                Folder.class.getClassLoader(),
                new Class<?>[] {Folder.class},
                (proxy, method, arguments) -> {
                  step.accept(method.getName());
                  Object result = method.invoke(real, arguments);
                  step.accept("after");
                  return result;
                }),
        Clock.systemUTC());
  }

  @ParameterizedTest
  @MethodSource("roots")
  void aKillAtAnyStepLosesAndRepeatsNothing(String root) throws IOException {
    Copier job = new Copier(root, "c");
    Random random = new Random(1);
    Consumer mortal =
        watched(
            job,
            step -> {
              if (random.nextInt(70) == 0) {
                throw new CancellationException();
              }
            });
    List<String> all = new ArrayList<>();
    int kills = 0;
    for (int i = 0; i < 150; i++) {
      all.add("line " + i);
      job.deliver("f" + i, "line " + i + "\n");
      try {
        long run =
            mortal.begin(
                    Copier.INPUT,
                    Copier.OUTPUT,
                    new RunOptions(i < 75 ? "clean=delete" : "max_files=3"),
                    job)
                .run;
        job.copy(run);
        mortal.commit(run, "", job);
      } catch (CancellationException e) {
        kills++;
      }
      assertThat(job.view()).doesNotHaveDuplicates();
    }
    job.run("");
    job.run("");
    assertThat(kills).isBetween(30, 140);
    assertThat(job.view()).containsExactlyInAnyOrderElementsOf(all);
  }

  @ParameterizedTest
  @MethodSource("roots")
  void racingRunsCountEachLineOnce(String root) throws Exception {
    Copier job = new Copier(root, "c");
    List<String> all = IntStream.range(0, 40).mapToObj(i -> "f" + i).toList();
    for (String name : all) {
      job.deliver(name, name);
    }
    Callable<Void> racer =
        () -> {
          for (int i = 0; i < 40; i++) {
            try {
              job.run("max_files=1");
            } catch (IOException lost) {
              assertThat(lost).hasMessageFindingMatch("taken over its batch|came first");
            }
          }
          return null;
        };
    ExecutorService threads = Executors.newFixedThreadPool(3);
    for (Future<Void> each : threads.invokeAll(List.of(racer, racer, racer))) {
      each.get();
    }
    threads.shutdown();
    job.run("");
    job.run("");
    assertThat(job.view()).containsExactlyInAnyOrderElementsOf(all);
  }

  @Test
  void aReceiptThatIsDeletedHalfWrittenLeavesTheCommitToReportTheTakeover() throws IOException {
    Copier job = new Copier(hdfs.getURI() + "/overtaken", "c");
    job.deliver("a", "a");
    long run = job.begin("");
    Consumer overtaken =
        publishing(
            job,
            (fs, target, content) -> {
              try (FSDataOutputStream out = fs.create(target)) {
                out.writeBytes("a receipt");
                out.hsync();
                job.run("");
              }
              throw new AssertionError("HDFS has closed a deleted file");
            });
    overtaken.leaveReceipt(run, "late", Verdict.GOOD);
    assertThatThrownBy(() -> job.consumer.commit(run, "", job))
        .hasMessageContaining("taken over its batch");
    assertThat(job.view()).containsExactly("a");
  }

  @Test
  void aReceiptThatCannotBeWrittenFailsAnOpenRun() throws IOException {
    Copier job = new Copier(directory, "unwritable");
    long run = job.begin("");
    IOException failure = new FileNotFoundException("no such bucket");
    Consumer failing =
        publishing(
            job,
            (fs, target, content) -> {
              throw failure;
            });
    assertThatThrownBy(() -> failing.leaveReceipt(run, "a", Verdict.GOOD)).isSameAs(failure);
  }

  private static Consumer publishing(Copier job, HadoopFolder.Publisher publisher) {
    Path ledger = job.consumer.directory();
    return new Consumer(ledger, new HadoopFolder(job.fs, ledger, publisher), Clock.systemUTC());
  }

  @ParameterizedTest
  @MethodSource("roots")
  void aPausedBeginCannotTakeANumberThatASnapshotFreed(String root) throws IOException {
    Copier job = new Copier(root, "c");
    job.deliver("a", "a");
    Consumer paused =
        watched(
            job,
            step -> {
              for (int i = 0; step.equals("publish") && i < 20; i++) {
                assertThatCode(() -> job.run("")).doesNotThrowAnyException();
              }
            });
    assertThatThrownBy(() -> paused.begin(Copier.INPUT, Copier.OUTPUT, RunOptions.NONE, job))
        .hasMessageContaining("came first");
    assertThat(job.run("")).isEmpty();
    assertThat(job.view()).containsExactly("a");
  }

  @Test
  void aLoadThatMeetsALosersCommitDuringASnapshotReadsAgain() throws IOException {
    Copier job = new Copier(directory, "stale");
    job.run("");
    job.begin("");
    job.run("");
    // The records are now a begin, a commit, two begins and a commit.
    Folder folder = Folder.at(job.consumer.directory(), job.conf);
    byte[] snapshot = LedgerFile.seal(new Ledger(folder, "stale").load());
    Entry loser = Entry.of(Entry.Kind.COMMIT, Clock.systemUTC());
    loser.number = 4;
    Consumer reader =
        watched(
            job,
            step -> {
              if (step.equals("read")) {
                assertThatCode(
                        () -> {
                          folder.publish("snapshots/000000000005", snapshot);
                          folder.delete("records/000000000004");
                          folder.publish("records/000000000004", LedgerFile.seal(loser));
                        })
                    .doesNotThrowAnyException();
              }
            });
    assertThat(reader.committed().stream()).containsExactly(1L, 4L);
  }

  @Test
  void aFileThatIsStillOpenOnHdfsWaits() throws IOException {
    Copier job = new Copier(hdfs.getURI() + "/open", "c");
    try (FSDataOutputStream out = job.fs.create(job.file("a"))) {
      out.writeBytes("a\n");
      out.hsync();
      assertThat(job.run("")).isEmpty();
      out.writeBytes("b\n");
    }
    assertThat(job.run("")).containsExactly("a", "b");
  }
}
