package io.clickcomb.test.clusters;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.clickcomb.testing.KnownData;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class OtherHivesTest {
  @TempDir(cleanup = CleanupMode.ON_SUCCESS)
  Path directory;

  @Test
  void hive3OnJava8ByJdbcAndBeeline() throws Exception {
    Engine engine = Engine.of("hive3", Engine.jdk(8));

    try (Hadoop hadoop = new Hadoop(directory, Engine.THIS_JDK);
        HiveServer hive = new HiveServer(engine, directory, hadoop, HiveServer.LOCAL_MAPREDUCE)) {
      Jobs.checkFunctions(hive::run, hadoop.put("/sample", List.of(Jobs.sample())));
      Jobs.checkAnalysis(
          hive::run,
          hadoop.put("/site/day=all", KnownData.site().files()),
          directory.resolve("site.html"));
      Jobs.checkStream(hive::run, hadoop);
      Jobs.checkHeaderCount(hive::run, hadoop, directory);
      hadoop.put(
          "/lib",
          Stream.of("hbase", "cassandra", "kafka")
              .map(store -> Engine.JARS.resolve("clickcomb-" + store + ".jar"))
              .toList());
      Stores.checkAll(hive::run, directory);

      String script =
          Stream.of(
                  "install-permanent",
                  "install-permanent",
                  "defaults",
                  "raw_logs",
                  "request_tables",
                  "deduplicate",
                  "sessionize",
                  "session_stats")
              .map(name -> "!run " + Jobs.SCRIPTS.resolve("hql/" + name + ".hql") + "\n")
              .collect(joining());
      assertThat(
              hive.beeline(script, "--hivevar", "logs=/site", "--outputformat=csv2")
                  .succeeded()
                  .out())
          .contains(
              Jobs.siteFigures().get("visitors")
                  + ","
                  + Jobs.siteFigures().get("sessions")
                  + ","
                  + Jobs.siteFigures().get("avg_session_seconds"));
    }
  }

  @Test
  void hive42OnANewerJava() throws Exception {
    Jobs.Runner embedded = Engine.of("hive42", Engine.jdk(21)).embedded(directory);
    assertThat(embedded.run("sql", "-e", "SELECT version()").succeeded().out()).contains("4.2.0");
    Jobs.checkFunctions(embedded, Jobs.sample().getParent().toString());
    Path site = Files.createDirectory(directory.resolve("site"));
    for (Path file : KnownData.site().files()) {
      Files.copy(file, site.resolve(file.getFileName()));
    }
    Jobs.checkAnalysis(embedded, site.toString(), directory.resolve("site.html"));
    String kept = "--warehouse=" + directory.resolve("kept");
    embedded
        .run(
            "stream",
            Jobs.SCRIPTS.resolve("hql/stream/totals.hql"),
            "--trigger=once",
            "-dinput=" + site,
            kept)
        .succeeded();
    assertThat(
            embedded
                .run("sql", kept, "-e", "SELECT sum(requests) FROM path_totals")
                .succeeded()
                .out())
        .contains("28200");
  }
}
