package io.clickcomb.test.hive;

import static org.assertj.core.api.Assertions.assertThat;

import io.clickcomb.testing.Clickcomb;
import io.clickcomb.testing.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SqlCommandTest {
  @TempDir Path directory;

  @Test
  void runsAScriptAsEditorsSaveItAndStopsAtAnError() throws IOException {
    Path log =
        Files.writeString(
            directory.resolve("a.log"),
            "192.0.2.1 - - [14/May/2024:09:15:42 +0000] \"GET /a,b HTTP/1.1\" 200 5 \"-\" \"=1+1\"\n");
    Path script =
        Files.writeString(
            directory.resolve("q.hql"),
            "\uFEFF-- it's a note;\r\nSELECT path, user_agent, '${x};' AS x FROM logs;\r\n\r\nSELECT nothing FROM logs;\r\nSELECT 3;");
    Clickcomb.Run run =
        Command.run("sql", "--logs", log, "-d", "x=7", "--output", "csv", "--timing", "-f", script);
    assertThat(run.out()).isEqualTo("path,user_agent,x\n\"/a,b\",'=1+1,7;\n");
    run.failed(1, "statement 1: ", "nothing", "q.hql, line 4", "The full log is in");
  }

  @Test
  void aJobRunsAfterALongWait() throws IOException {
    Path log =
        Files.writeString(directory.resolve("log"), Command.run("sample", "--lines=20").out());
    // This stands in for Tez's default, under which the wait would have to be five minutes.
    Files.writeString(
        directory.resolve("tez-site.xml"),
        """
        <configuration><property>
          <name>tez.session.am.dag.submit.timeout.secs</name><value>1</value>
        </property></configuration>
        """);
    ProcessBuilder command =
        Clickcomb.command(
            "sql",
            "--logs",
            log,
            "--output",
            "csv",
            "-e",
            "SELECT reflect('java.lang.Thread', 'sleep', 3000L); SELECT count(*) AS n FROM logs");
    command.environment().put("HIVE_AUX_JARS_PATH", directory.toString());
    assertThat(Clickcomb.run(command).succeeded().out()).endsWith("n\n20\n");
  }

  @Test
  void aScriptGetsTheFormatAndTheZone() throws IOException {
    Path logs =
        Hive.days(
            List.of(Files.writeString(directory.resolve("log"), "2024-05-14 09:00:00 it's /a\n")));
    assertThat(
            Command.run(
                    "sql",
                    "--output=csv",
                    "--format=%{%Y-%m-%d %H:%M:%S}t it's %U",
                    "--timezone=Asia/Tokyo",
                    "-d",
                    "logs=" + logs,
                    "-f",
                    Clickcomb.HOME.resolve("scripts/hql/raw_logs.hql"),
                    "-e",
                    "SELECT path, hour(ts) AS h FROM raw_logs")
                .succeeded()
                .out())
        .endsWith("/a,0\n");
  }

  @Test
  void queriesACsvFileAsASpreadsheetSavesIt() throws IOException {
    Path prices =
        Files.writeString(
            directory.resolve("My prices.csv"),
            """
            Prices;;\r
            Date;Note;Close\r
            2024-05-13;"a;""b""\r
            \t\\";1,5\r
            2024-05-14;;1.234,5\r
            2024-05-15;;3\r
            """);
    Clickcomb.Run run =
        Command.run(
            "sql",
            "--csv",
            prices,
            "--output",
            "json",
            "-e",
            "SELECT max(note) AS note, sum(close) AS total FROM my_prices",
            "-d",
            "series=(SELECT 'p' AS key, `date` AS ts, close AS value FROM my_prices) p",
            "-f",
            Clickcomb.HOME.resolve("scripts/hql/pivots.hql"));
    assertThat(run.err()).contains("my_prices (`date` DATE, `note` STRING, `close` DOUBLE)");
    assertThat(run.rows()).hasSize(2);
    assertThat(run.rows().get(0).get("note").asText()).isEqualTo("a;\"b\"\n\t\\");
    assertThat(run.rows().get(0).get("total").asDouble()).isEqualTo(1239);
    assertThat(run.rows().get(1).get("ts").asText()).isEqualTo("2024-05-14");
  }

  @Test
  void opensAWarehouseOfVersion1InANewPlace() throws IOException {

    Clickcomb.Run run =
        Command.run(
            "sql",
            "--warehouse",
            Samples.unpack("warehouse-v1", directory),
            "--output",
            "json",
            "-e",
            "SELECT * FROM kept");
    assertThat(run.rows())
        .containsExactly(Json.read("{\"page\": \"/a\", \"hits\": 3, \"day\": \"2024-05-14\"}"));
  }

  @Test
  void refusesAWarehouseOfALaterVersion() throws IOException {
    Files.writeString(directory.resolve("clickcomb-warehouse.properties"), "version=99");
    Command.run("sql", "--warehouse", directory, "-e", "SELECT 1").failed(1, "version 99");
  }

  /** In the tests' shared Hive, earlier jobs hide what a first statement lacks. */
  @Test
  void theFirstQueryMayHaveALimitAndDatabasesCanBeDropped() throws IOException {
    Path log =
        Files.writeString(directory.resolve("log"), Command.run("sample", "--lines=9").out());
    String sql =
        "SELECT ip FROM logs LIMIT 2; CREATE DATABASE d; CREATE TABLE d.t (a INT); DROP DATABASE d CASCADE";
    assertThat(Command.run("sql", "--output=json", "--logs", log, "-e", sql).rows()).hasSize(2);
  }
}
