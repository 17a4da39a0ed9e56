package io.clickcomb.test.hive;

import static org.assertj.core.api.Assertions.assertThat;

import io.clickcomb.testing.Clickcomb;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Logs of several servers in one directory, through the engines and the command. */
class AnyFormatTest {
  private static final String W3C = "#Software: IIS\n#Fields: c-ip cs-uri-stem\n";

  /** A file for each preset, with one request for /a. */
  private static Path presets() throws IOException {
    Path directory = Hive.newDirectory();
    for (String line :
        Files.readAllLines(Clickcomb.HOME.resolve("core/src/test/resources/presets.txt"))) {
      String[] presetAndLine = line.split(" ", 2);
      Files.writeString(directory.resolve(presetAndLine[0]), presetAndLine[1] + "\n");
    }
    return directory;
  }

  @Test
  void anAutoTableAndPigReadEachFileInItsOwnFormat() throws IOException {
    Path logs = presets();
    String[] files = logs.toFile().list();
    Hive.logTable(
        "mixed", "(file STRING, path STRING, log_format STRING)", "'format' = 'auto'", logs);
    assertThat(
            Hive.rows(
                "SELECT log_format FROM mixed WHERE path = '/a' AND file LIKE concat('%/', log_format) SORT BY log_format"))
        .containsExactlyInAnyOrder(files);

    Path script =
        Files.writeString(
            Hive.newDirectory().resolve("s.pig"),
            """
        REGISTER clickcomb-pig.jar;
        logs = LOAD '$input' USING io.clickcomb.pig.AccessLogLoader('auto', 'columns=log_format, envelope=none');
        STORE logs INTO '$output';
        """);
    Path output = script.resolveSibling("out");
    Pig.run("local", script, Map.of("input", logs, "output", output)).succeeded();
    assertThat(Pig.stored(output)).containsExactlyInAnyOrder(files);
  }

  @Test
  void aSplitOfAnAutoTableFollowsAHeaderThatChanges() throws IOException {
    String text =
        W3C + "a /x\n".repeat(2000) + "#Fields: cs-uri-stem c-ip\n" + "/y a\n".repeat(2000);
    Hive.logTable("split_w3c", "(path STRING)", "'format' = 'auto'", Hive.directoryOf(text));
    assertThat(
            Hive.rowsWith(
                "SELECT path, count(*) FROM split_w3c GROUP BY path",
                "mapreduce.input.fileinputformat.split.maxsize=3000",
                "mapreduce.job.maps=8"))
        .containsExactlyInAnyOrder("/x 2000", "/y 2000");
  }

  @Test
  void skippedHeaderLinesAreTheFilesOwnFirstLines() throws IOException {
    Hive.logTable(
        "moved",
        "(path STRING)",
        "'format' = 'w3c'",
        Hive.directoryOf(W3C + "a /1\na /2\n#Remark: x\na /3\n"));
    Hive.query("ALTER TABLE moved SET TBLPROPERTIES ('skip.header.line.count' = '2')");
    for (String conversion : List.of("more", "none")) {
      assertThat(
              Hive.rowsWith("SELECT path FROM moved", "hive.fetch.task.conversion=" + conversion))
          .containsExactly("/1", "/2", "/3");
    }
  }

  @Test
  void theCommandNamesATimeThatHasNoZone() throws IOException {
    Path log = presets().resolve("haproxy");
    for (String format : List.of("--format=auto", "--format=haproxy")) {
      assertThat(Command.run("parse", format, log).succeeded().err())
          .contains("no zone", "--timezone");
    }
    assertThat(Command.run("parse", "--timezone=UTC", log).succeeded().err())
        .doesNotContain("zone");
  }

  @Test
  void aLiveLogsFirstRunNamesATimeThatHasNoZone() throws IOException {
    Object[] analyze = {
      "analyze",
      "--incremental",
      "--json",
      "--warehouse",
      Hive.newDirectory(),
      presets().resolve("haproxy")
    };
    Clickcomb.Run first = Command.run(analyze);
    assertThat(first.err()).contains("no zone");
    assertThat(first.json().get("requests").asInt()).isOne();
    assertThat(Command.run(analyze).succeeded().err()).doesNotContain("zone");
  }

  @Test
  void theCommandSaysWhatItFoundAndRefusesHollowRows() throws IOException {
    Path logs = presets();
    Clickcomb.Run run = Command.run("analyze", "--json", "--visitor=ip", logs);
    assertThat(run.json().get("requests").asInt()).isEqualTo(logs.toFile().list().length);
    assertThat(run.json().get("visitors").asInt()).isOne();
    assertThat(run.err()).contains("caddy is caddy", "traefik is traefik");

    Command.run("analyze", "--format=json", logs.resolve("caddy")).failed(1, "give --format caddy");
    Command.run("analyze", "--visitor=cookie_uid", logs.resolve("combined")).failed(2, "no column");
    Path both =
        Files.writeString(
            logs.resolve("both"),
            Files.readString(logs.resolve("caddy")) + Files.readString(logs.resolve("traefik")));
    Command.run("parse", both).failed(1, "fit both caddy and traefik");
  }
}
