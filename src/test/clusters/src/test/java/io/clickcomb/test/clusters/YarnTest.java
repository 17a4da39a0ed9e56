package io.clickcomb.test.clusters;

import static org.assertj.core.api.Assertions.assertThat;

import io.clickcomb.testing.Clickcomb;
import io.clickcomb.testing.KnownData;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tasks are JVMs of their own here, so a jar that was not shipped shows. */
@Tag("slow")
class YarnTest {
  @TempDir(cleanup = CleanupMode.ON_SUCCESS)
  Path directory;

  @ParameterizedTest
  @ValueSource(strings = {"hive3", "hive40"})
  void hiveOnTez(String version) throws Exception {
    Engine engine = Engine.of(version, Engine.jdk(8));
    try (Hadoop hadoop = new Hadoop(directory, Engine.jdk(8), "yarn");
        HiveServer hive =
            new HiveServer(engine, directory, hadoop, HiveServer.tezOnYarn(engine, ""))) {
      Jobs.checkAnalysis(
          hive::run, hadoop.put("/site", KnownData.site().files()), directory.resolve("site.html"));
      Jobs.checkFunctions(hive::run, hadoop.put("/sample", List.of(Jobs.sample())));
      Jobs.checkStream(hive::run, hadoop);
    }
  }

  @Test
  void pigOnMapReduce() throws Exception {
    try (Hadoop hadoop = new Hadoop(directory, Engine.jdk(8), "yarn")) {
      Engine pig =
          hadoop
              .engine()
              .behind(Engine.of("pig", Engine.jdk(8)).classPath())
              .behind(hadoop.configuration());
      // The scripts register the jar by its bare name.
      Files.copy(Engine.JARS.resolve("clickcomb-pig.jar"), directory.resolve("clickcomb-pig.jar"));
      ProcessBuilder command =
          pig.command(
              directory,
              "-Duser.home=" + directory,
              "org.apache.pig.Main",
              "-x",
              "mapreduce",
              "-stop_on_failure",
              "-p",
              "input=" + hadoop.put("/site", KnownData.site().files()),
              "-p",
              "output=/result",
              Jobs.SCRIPTS.resolve("pig/sessionize.pig"));
      assertThat(Clickcomb.run(command).succeeded().err()).contains("Submitted application");
      assertThat(hadoop.shell("-cat", "/result/stats/part*"))
          .contains(
              Jobs.siteFigures().get("visitors").asText(),
              Jobs.siteFigures().get("sessions").asText());
    }
  }
}
