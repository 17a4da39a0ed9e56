package io.clickcomb.test.hive;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.clickcomb.testing.Json;
import io.clickcomb.testing.KnownData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PigScriptsTest {
  @TempDir Path output;

  @ParameterizedTest
  @CsvSource({"site,local", "common,tez_local"})
  void giveTheExpectedFigures(String name, String mode) throws IOException {
    KnownData.Log log = name.equals("site") ? KnownData.site() : KnownData.common();
    Map<String, ?> parameters = Map.of("input", log.glob(), "output", output);
    Pig.run(mode, Pig.script("deduplicate"), parameters).succeeded();
    Pig.run(mode, Pig.script("sessionize"), parameters).succeeded();

    ObjectNode figures = (ObjectNode) Json.read(Pig.stored(output.resolve("traffic")).get(0));
    figures.setAll((ObjectNode) Json.read(Pig.stored(output.resolve("stats")).get(0)));
    ObjectNode statuses = figures.putObject("status");
    Pig.stored(output.resolve("statuses")).stream()
        .map(Json::read)
        .forEach(row -> statuses.set(row.get("status").asText(), row.get("requests")));
    Json.assertHas(figures, log.figures());
  }

  @ParameterizedTest
  @ValueSource(strings = {"local", "tez_local"})
  void readSeriesAsASpreadsheetSavesThem(String mode) throws IOException {
    Path input =
        Hive.directoryOf(
            "\uFEFFa,10,1\r\nkey,time,value\r\n\r\na,9,5\r\na,8,2\r\nb,1,4\r\nb,2,\r\n");
    Pig.run(mode, Pig.script("latest"), Map.of("input", input, "output", output.resolve("l")))
        .succeeded();
    Pig.run(mode, Pig.script("pivots"), Map.of("input", input, "output", output.resolve("p")))
        .succeeded();
    assertThat(Pig.stored(output.resolve("l/latest"))).containsExactly("a,10,1", "b,2,");
    assertThat(Pig.stored(output.resolve("l/left_out"))).containsExactly("key,time,value,");
    assertThat(Pig.stored(output.resolve("p/pivots"))).containsExactly("a,2,9,5.0,peak");
  }

  @Test
  void seriesTakeDatesForTimes() throws IOException {
    Path input =
        Hive.directoryOf(
            "key,time,value\na,2024-05-14T09:00:00Z,1\na,2024-05-15,2\na, 2024-05-14 10:00:00 ,5,more\n");
    Pig.run(
            "local",
            Pig.script("pivots"),
            Map.of("input", input, "output", output, "time_type", "datetime"))
        .succeeded();
    assertThat(Pig.stored(output.resolve("pivots")))
        .containsExactly("a,2,2024-05-14T10:00:00.000Z,5.0,peak");
  }

  @Test
  void refuseASeriesOfAnotherShape() throws IOException {
    Path input = Hive.directoryOf("2015-02-17,127.49,128.88,1\n2015-02-18,127.63,128.78,1\n");
    Pig.run("local", Pig.script("pivots"), Map.of("input", input, "output", output))
        .failed(1, "data is not key,time,value: most lines", "sql --csv");
  }

  @Test
  void eachScriptRegistersTheJarForAPlainPig() throws IOException {
    try (Stream<Path> files = Files.list(Pig.script("etl").getParent())) {
      assertThat(files.filter(file -> file.toString().endsWith(".pig")))
          .isNotEmpty()
          .allSatisfy(file -> assertThat(file).content().contains("\nREGISTER clickcomb-pig.jar;"));
    }
  }
}
