package io.clickcomb.test.hive;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.clickcomb.testing.Clickcomb;
import io.clickcomb.testing.Server;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hdfs.MiniDFSCluster;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Incremental runs as real processes. */
class StreamCommandTest {
  private static final String TABLE =
      "CREATE EXTERNAL TABLE IF NOT EXISTS numbers (n INT) STORED BY 'io.clickcomb.hive.incremental.IncrementalStorageHandler' LOCATION '%s' TBLPROPERTIES ('source.serde' = 'org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe');\n";

  @TempDir Path directory;

  @Test
  void killedProcessesLoseAndRepeatNothing() throws Exception {
    killAndResume(/* onHdfs= */ false);
  }

  @Test
  @Tag("slow")
  void killedProcessesLoseAndRepeatNothingOnHdfs() throws Exception {
    killAndResume(/* onHdfs= */ true);
  }

  private void killAndResume(boolean onHdfs) throws Exception {
    try (MiniDFSCluster hdfs =
        onHdfs
            ? new MiniDFSCluster.Builder(new Configuration(), directory.resolve("hdfs").toFile())
                .build()
            : null) {
      String root = (onHdfs ? hdfs.getURI() : "file://" + directory) + "/job";
      for (int i = 1; i <= 12; i++) {
        org.apache.hadoop.fs.Path file = new org.apache.hadoop.fs.Path(root + "/in/f" + i);
        try (OutputStream out = file.getFileSystem(new Configuration()).create(file)) {
          out.write((i + "\n").getBytes(UTF_8));
        }
      }
      Path script =
          Files.writeString(
              directory.resolve("job.hql"),
              TABLE.formatted(root + "/in")
                  + """
          CREATE TABLE IF NOT EXISTS copies (n INT) PARTITIONED BY (run BIGINT) LOCATION '%1$s/out';
          SELECT incremental_begin('%1$s/consumer', 'numbers', 'copies', 'max_files=1, clean=delete');
          INSERT OVERWRITE TABLE copies PARTITION (run = ${hivevar:run}) SELECT n FROM numbers;
          SELECT incremental_commit('%1$s/consumer');
          """
                      .formatted(root));
      Object[] stream = {"stream", script, "--warehouse", directory.resolve("kept")};
      Random random = new Random(1);
      for (int kill = 0; kill < 3; kill++) {
        try (Server run = Server.start(stream).printed(" committed: ")) {
          Thread.sleep(random.nextInt(1200));
          run.kill();
        }
      }
      try (Server run = Server.start(stream).printed(" committed: ")) {
        assertThat(run.stop()).as(run.output()).isZero();
      }
      Command.run("stream", script, "--warehouse", directory.resolve("kept"), "--trigger", "once")
          .succeeded();
      assertThat(
              Command.run(
                      "sql",
                      "--output=csv",
                      "--warehouse",
                      directory.resolve("kept"),
                      "-e",
                      "SELECT count(*) AS c, sum(n) AS s, min(incremental_committed('"
                          + root
                          + "/consumer', run)) AS clean FROM copies")
                  .succeeded()
                  .out())
          .isEqualTo("c,s,clean\n12,78,true\n");
    }
  }

  @Test
  void asapWaitsForDataAndTheAnnotationBelongsToItsScript() throws Exception {
    Path input = Hive.directoryOf("1\n");
    String text =
        TABLE.formatted(input)
            + "@Incremental(name=“sum”, tables=\"Numbers\",\n bufferTime=\"20\")\nSELECT concat('sum=', sum(n)) FROM numbers;";
    Path script = Files.writeString(directory.resolve("one.hql"), text);
    try (Server run =
        Server.start("stream", script, "--warehouse", directory.resolve("kept")).printed("sum=1")) {
      Files.move(Files.writeString(directory.resolve("next"), "20\n"), input.resolve("next"));
      run.printed("sum=20");
      assertThat(run.stop()).isZero();
      assertThat(run.output().split(" committed: ", -1)).hasSize(3);
    }
    Path other = Files.writeString(directory.resolve("two.hql"), text);
    assertThat(
            Command.run(
                    "sql",
                    "--output=csv",
                    "--warehouse",
                    directory.resolve("kept"),
                    "-f",
                    script,
                    "-f",
                    other)
                .succeeded()
                .out())
        .containsOnlyOnce("sum=")
        .contains("sum=21");
  }

  @Test
  void wrongUseFailsBeforeHiveStarts() throws IOException {
    Path script = Files.writeString(directory.resolve("plain.hql"), "SELECT 1");
    Command.run("stream", script).failed(2, "--warehouse");
    Command.run("stream", script, "--trigger", "5").failed(2, "--trigger");
    Command.run("stream", script, "--warehouse", directory).failed(1, "not incremental");
    Command.run("sql", "-e", "@Incremental(name=\"a\") SELECT 1")
        .failed(1, "needs the attribute tables");
  }

  @Test
  void pigReadsOnlyWhatIsNew() throws IOException {
    String line = "192.0.2.1 - - [14/May/2024:09:00:00 +0000] \"GET /a HTTP/1.1\" 200 5\n";
    Path input = Hive.directoryOf(line);
    Object[] pig = {
      "pig",
      Pig.script("incremental"),
      "--consumer",
      directory.resolve("consumer"),
      "--input",
      input,
      "-p",
      "output=" + directory
    };
    Command.run(pig).succeeded();
    Files.writeString(input.resolve("more"), line + line);
    String classPath =
        Clickcomb.HOME.resolve("dist/target/clickcomb-pig.jar")
            + ":"
            + Files.readString(Clickcomb.HOME.resolve("dist/target/engines/pig.classpath"));
    List<String> hadoopJar =
        List.of(
            "java",
            "-cp",
            classPath,
            "org.apache.hadoop.util.RunJar",
            Clickcomb.HOME.resolve("dist/target/clickcomb-pig.jar").toString());
    Function<String, ProcessBuilder> command =
        words ->
            new ProcessBuilder(
                Stream.concat(
                        hadoopJar.stream(),
                        Stream.of(words.formatted(directory.resolve("consumer"), input).split(" ")))
                    .toList());
    assertThat(Clickcomb.run(command.apply("begin %s %s")).succeeded().out())
        .isEqualTo("run=3\nprevious_run=1\n");
    Clickcomb.run(command.apply("commit %s 3")).failed(1, "read only 0");
    Command.run(pig).succeeded();
    Command.run(pig).succeeded();
    assertThat(Clickcomb.run(command.apply("committed %s")).succeeded().out())
        .isEqualTo("{1,4,6}\n");
    assertThat(Pig.stored(directory.resolve("run=4"))).containsExactly("/a 2");
  }
}
