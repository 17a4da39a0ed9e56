package io.clickcomb.test.hive;

import static org.assertj.core.api.Assertions.assertThat;

import io.clickcomb.testing.Clickcomb;
import io.clickcomb.testing.KnownData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The branch-and-join job, on both engines. */
class EtlTest {
  @TempDir Path output;

  /**
   * Runs the whole job, or stops it as a failure would after its checkpoint. Returns the scores.
   */
  private List<String> run(String engine, Path input, boolean whole) throws IOException {
    boolean hive = engine.equals("hive");
    String script =
        Files.readString(hive ? Clickcomb.HOME.resolve("scripts/hql/etl.hql") : Pig.script("etl"));
    script = whole ? script : script.substring(0, script.indexOf("-- The join."));
    if (hive) {
      Hive.scripts(Map.of("input", input, "checkpoint", output.resolve("_checkpoint")));
      return Hive.rows(script);
    }
    Clickcomb.Run run =
        Pig.run(engine, Pig.text(script), Map.of("input", input, "output", output)).succeeded();
    assertThat(run.err()).contains("Rows in");
    return whole ? Pig.stored(output.resolve("scores")) : List.of();
  }

  @ParameterizedTest
  @ValueSource(strings = {"hive", "local", "tez_local"})
  void aRerunStartsFromTheCheckpoint(String engine) throws IOException {
    String log = Files.readString(KnownData.common().files().get(0)) + "bad line\n";
    Path input = Hive.directoryOf(log);
    Hive.logTable("nasa", "", "'format' = 'common'", input);
    List<String> expected =
        Hive.rows(
            "SELECT DISTINCT ip, hash_score(ip) AS s FROM nasa WHERE request LIKE 'GET /images/%' AND hash_score(ip) >= 60 ORDER BY s DESC, ip");
    run(engine, input, false);

    // Spoiled without a trace, so only the checkpoint can give the answer.
    Path file = input.resolve("data");
    FileTime written = Files.getLastModifiedTime(file);
    Files.setLastModifiedTime(Files.writeString(file, log.replace("images", "IMAGES")), written);
    assertThat(run(engine, input, true)).isNotEmpty().isEqualTo(expected);
    assertThat(
            engine.equals("hive")
                ? Hive.rows("SELECT * FROM etl_bad_lines")
                : Pig.stored(output.resolve("bad_lines")))
        .singleElement()
        .asString()
        .endsWith("bad line");
    assertThat(output.resolve("_checkpoint")).doesNotExist();
  }

  @ParameterizedTest
  @ValueSource(strings = {"hive", "local"})
  void aHalfOrForeignCheckpointIsNotUsed(String engine) throws IOException {
    String line = "%s - - [14/May/2024:09:15:42 +0000] \"GET /images/a HTTP/1.1\" 200 5\n";
    List<String> high =
        Hive.rows(
            "SELECT ip FROM (SELECT concat('h', n) AS ip FROM (SELECT posexplode(split(space(30), ' ')) AS (n, x)) s) t WHERE hash_score(ip) >= 60");
    run(engine, Hive.directoryOf(line.formatted(high.get(0))), false);
    Path second = Hive.directoryOf(line.formatted(high.get(1)));
    run(engine, second, false);
    Files.delete(output.resolve("_checkpoint/_complete"));
    assertThat(run(engine, second, true)).singleElement().asString().startsWith(high.get(1) + " ");
  }
}
