package io.clickcomb.test.hive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.clickcomb.cli.engine.EngineFailure;
import io.clickcomb.testing.Clickcomb;
import io.clickcomb.testing.Server;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.management.ObjectName;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A command that cannot finish says why, and leaves nothing that harms the next one. */
class EndingsTest {
  @TempDir Path directory;
  private Path temporary;

  @BeforeEach
  void makeTemporaryDirectory() throws IOException {
    temporary = Files.createDirectory(directory.resolve("tmp"));
  }

  private ProcessBuilder command(Object... arguments) {
    ProcessBuilder command = Clickcomb.command(arguments);
    command.environment().put("TMPDIR", temporary.toString());
    return command;
  }

  /** In the shell's line, "$@" is the command. */
  private ProcessBuilder inShell(String line, Object... arguments) {
    ProcessBuilder command = command(arguments);
    command.command().addAll(0, List.of("bash", "-o", "pipefail", "-c", line, "bash"));
    return command;
  }

  private Clickcomb.Run withNoReader(Object... arguments) throws IOException {
    return Clickcomb.run(inShell("\"$@\" | true", arguments));
  }

  private List<Path> left() throws IOException {
    try (Stream<Path> files = Files.list(temporary)) {
      return files.toList();
    }
  }

  @Test
  void aClosedOutputFailsAScriptThatHadMoreToRun() throws IOException {
    withNoReader("sql", "-e", "SELECT 1;\nCREATE TABLE t (a INT)")
        .failed(1, "output was closed", "-e, line 2", "not run");
  }

  @Test
  void aClosedOutputFailsAStreamEvenInItsLastStatement() throws IOException {
    String sql =
        Files.readString(Clickcomb.HOME.resolve("scripts/hql/stream/totals.hql")) + "SELECT 1;";
    withNoReader(
            "stream",
            Files.writeString(directory.resolve("job.hql"), sql),
            "--warehouse",
            directory.resolve("kept"),
            "-d",
            "input=" + Hive.directoryOf(Command.run("sample", "--lines=1").out()))
        .failed(1, "the stream has stopped");
  }

  @Test
  void aClosedOutputDoesNotCostTheReport() throws IOException {
    Path log =
        Files.writeString(directory.resolve("log"), Command.run("sample", "--lines=20").out());
    withNoReader("analyze", "--report", directory.resolve("report.html"), log).succeeded();
    assertThat(directory.resolve("report.html")).content().contains("Entry pages", "</html>");
  }

  @Test
  void aClosedOutputEndsAFilterQuietlyAndAFullOneDoesNot() throws IOException {
    Path log =
        Files.writeString(directory.resolve("log"), Command.run("sample", "--lines=900").out());
    assertThat(withNoReader("sample").succeeded().err()).isEmpty();
    assertThat(withNoReader("parse", log).succeeded().err()).isEmpty();
    Clickcomb.Run full = Clickcomb.run(inShell("\"$@\" >/dev/full", "sample"));
    full.failed(1, "standard output");
    assertThat(full.err()).containsOnlyOnce("No space");
  }

  @Test
  void pigDoesNotHideAnOutputThatItCouldNotWrite() throws IOException {
    Path script =
        Files.writeString(directory.resolve("job.pig"), "a = LOAD 'none' AS (n:int); DESCRIBE a;");
    Clickcomb.run(inShell("\"$@\" >/dev/full", "pig", script)).failed(1, "No space");
    withNoReader(
            "pig",
            script,
            "--consumer",
            directory.resolve("ledger"),
            "--input",
            Hive.directoryOf("x\n"))
        .failed(1, "not committed");
  }

  @Test
  void runningOutOfMemoryIsSaidAndItsLogIsKept() throws IOException {
    ProcessBuilder command =
        command("sql", "-f", Files.write(directory.resolve("big.hql"), new byte[40_000_000]));
    command.environment().put("CLICKCOMB_JAVA_OPTS", "-Xmx64m");
    Clickcomb.Run run = Clickcomb.run(command);
    run.failed(1, "out of memory", "-Xmx");
    assertThat(left()).hasSize(1);
    assertThat(run.err()).contains("The full log is in " + left().get(0).toRealPath());
    assertThat(left().get(0)).content().contains("OutOfMemoryError");
  }

  @Test
  void anEngineThatExitsIsAFailure() throws IOException {
    Clickcomb.run(command("sql", "-e", "SELECT reflect('java.lang.System', 'exit', 0)"))
        .failed(1, "the engine ended the process", "The full log is in");
  }

  @Test
  void aCommandOfHiveFailsWithItsOwnWords() {
    Hive.assertRefused("dfs -ls " + directory.resolve("absent"), "absent", "No such file");
    Hive.assertRefused("dfs -test -e " + directory.resolve("absent"), "exit code = 1");
    Hive.assertRefused("SET env:HOME=x", "can not be set");
  }

  @Test
  void aJavaErrorIsNamed() {
    Hive.assertRefused(
        "SELECT " + "(".repeat(50_000) + "1" + ")".repeat(50_000), "stack is full", "line 1");
    assertThat(new EngineFailure("", new IOException(new OutOfMemoryError("Java heap space"))))
        .hasMessageContaining("out of memory");
    assertThat(new EngineFailure("", new IOException(new NoClassDefFoundError("a/B"))))
        .hasMessage("NoClassDefFoundError: a/B");
  }

  /** The shell's line for a command whose directory is a disk of this many bytes. */
  private String onDisk(Object place, long size) throws IOException {
    String line =
        "unshare -rm sh -c 'mount -t tmpfs -o size=%s none \"%s\" && exec \"$@\"' sh \"$@\""
            .formatted(size, place);
    assumeTrue(Clickcomb.run(inShell(line, "--version")).status() == 0, "users may mount a tmpfs");
    return line;
  }

  @ParameterizedTest
  @ValueSource(longs = {24 << 10, 12 << 20})
  void aWarehouseWhoseDiskIsFullOrFillsEndsTheCommand(long size) throws IOException {
    Path disk = Files.createDirectory(directory.resolve("disk"));
    String fill =
        "dfs -cp %s %s/full;"
            .formatted(Files.write(directory.resolve("big"), new byte[7 << 20]), disk);
    // The sleep stands for Derby's endless wait.
    String sql =
        "CREATE TABLE t (a INT);" + fill + "SELECT reflect('java.lang.Thread', 'sleep', 3600000L)";

    Clickcomb.run(
            inShell(onDisk(disk, size), "sql", "--warehouse", disk.resolve("kept"), "-e", sql))
        .failed(1, "the disk of the warehouse", "is full");
  }

  /** The disk has room for Hive's start, and none for the table. */
  @Test
  void aFullDiskIsNamed() throws IOException {
    long size = Files.size(Clickcomb.HOME.resolve("dist/target/clickcomb-hive.jar")) * 7 / 2;
    String onSmallDisk = onDisk("$TMPDIR", size);
    Clickcomb.Run run =
        Clickcomb.run(
            inShell(
                onSmallDisk,
                "sql",
                "-e",
                "CREATE TABLE t AS SELECT space(1000000) FROM (SELECT explode(split(space(999), ''))) t"));
    run.failed(1, "The full log is in");
    assertThat(run.err()).startsWith("clickcomb: a disk is full: No space left on device");
  }

  @Test
  void aWarehouseThatWasKilledInTheMakingOpensEvenElsewhere() throws Exception {
    Path kept = directory.resolve("kept");
    try (Server making = Server.start(command("sql", "--warehouse", kept, "-e", "SELECT 1"))) {
      making.awaitOrShowOutput(
          () ->
              Stream.of("metastore_db", "clickcomb-metastore.tmp")
                  .anyMatch(name -> Files.exists(kept.resolve(name + "/seg0"))));
      making.kill();
    }
    assertThat(left()).isNotEmpty();
    Path moved = Files.move(kept, directory.resolve("moved"));
    assertThat(
            Clickcomb.run(
                    command(
                        "sql",
                        "--warehouse",
                        moved,
                        "--output=csv",
                        "-e",
                        "CREATE TABLE t (a INT); SHOW TABLES"))
                .succeeded()
                .out())
        .endsWith("\nt\n");
    assertThat(left()).isEmpty();
  }

  @Test
  void onlyTheDirectoriesOfDeadCommandsAreDeleted() throws Exception {
    Path log =
        Files.writeString(
            Files.createDirectory(directory.resolve("logs")).resolve("access.log"), "mine");
    try (Server live = Server.start(command("sample", "--rate=50")).printed("HTTP");
        Server killed = Server.start(command("sample", "--rate=50")).printed("HTTP")) {
      List<Path> both = left();
      for (Path each : both) {
        Files.createSymbolicLink(each.resolve("link"), log.getParent());
      }
      killed.kill();
      Path copy = temporary.resolve("clickcomb-1");
      Clickcomb.run(new ProcessBuilder("cp", "-RP", both.get(0).toString(), copy.toString()))
          .succeeded();
      Path unmarked = Files.createDirectory(temporary.resolve("clickcomb-2"));
      Path keptLog = Files.createFile(temporary.resolve("clickcomb-3.log"));

      Clickcomb.run(command("--version")).succeeded();
      assertThat(left()).hasSize(4).contains(copy, unmarked, keptLog);
      live.stop();
      assertThat(left()).containsExactlyInAnyOrder(copy, unmarked, keptLog);
      assertThat(log).hasContent("mine");
    }
  }

  @Test
  void expiryDeletesWhatAKillLeftAndNothingElse() throws IOException {
    Path table = Hive.newDirectory();
    String begin = "SELECT incremental_begin('killed', 'killed_in', 'killed_out');";
    Hive.query(
        "CREATE EXTERNAL TABLE killed_in (path STRING) STORED BY 'io.clickcomb.hive.incremental.IncrementalStorageHandler' LOCATION '%s';"
                .formatted(Hive.directoryOf("x\n"))
            + "CREATE EXTERNAL TABLE killed_out (n BIGINT) PARTITIONED BY (run BIGINT) LOCATION '%s' TBLPROPERTIES ('external.table.purge' = 'true');"
                .formatted(table));
    Supplier<Path> nextRun =
        () -> table.resolve("run=" + Hive.rows(begin + "SELECT ${hivevar:run}").get(0));
    Files.createDirectories(nextRun.get());
    Files.createDirectories(nextRun.get().resolve(".hive-staging_hive_1"));
    Files.createFile(Files.createDirectories(nextRun.get()).resolve("000000_0"));
    Path unknown = nextRun.get();
    Files.createDirectories(unknown.resolve("notes"));
    Path lent = Files.createDirectories(nextRun.get());
    Files.createFile(lent.resolve("000000_0"));
    Path open = nextRun.get();
    Files.createDirectories(open.resolve(".hive-staging_hive_2"));
    Hive.query(
        "ALTER TABLE killed_out ADD PARTITION (run = ${hivevar:run}) LOCATION '%s'"
            .formatted(lent));

    Hive.query("SELECT incremental_expire()");

    assertThat(table.toFile().listFiles())
        .containsExactlyInAnyOrder(unknown.toFile(), lent.toFile(), open.toFile());
    Hive.query(
        "INSERT OVERWRITE TABLE killed_out PARTITION (run = ${hivevar:run}) SELECT count(path) FROM killed_in; SELECT incremental_commit('killed')");
  }

  /** Hive asks for partitions by name, in a query with a term for each. */
  @Test
  void compiledQueriesOfTheMetastoreDoNotPileUp() throws Exception {
    Hive.query("CREATE TABLE piling (a INT) PARTITIONED BY (run INT)");
    long before = compiledQueries();
    for (int run = 1; run <= 20; run++) {
      Hive.query(
          "ALTER TABLE piling ADD PARTITION (run = %s); SELECT * FROM piling WHERE run %% 99 > 0"
              .formatted(run));
    }
    assertThat(compiledQueries() - before).isLessThan(10);
    Hive.query("DROP TABLE piling");
  }

  private static long compiledQueries() throws Exception {
    Object histogram =
        ManagementFactory.getPlatformMBeanServer()
            .invoke(
                new ObjectName("com.sun.management:type=DiagnosticCommand"),
                "gcClassHistogram",
                new Object[] {null},
                new String[] {String[].class.getName()});
    return Pattern.compile("(?m)(\\d+) +\\d+ +org\\.datanucleus\\S+\\.RDBMSQueryCompilation$")
        .matcher(histogram.toString())
        .results()
        .mapToLong(match -> Long.parseLong(match.group(1)))
        .sum();
  }
}
