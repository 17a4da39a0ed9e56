package io.clickcomb.test.hive;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.clickcomb.testing.Clickcomb;
import io.clickcomb.testing.Json;
import io.clickcomb.testing.KnownData;
import io.clickcomb.testing.SharedData;
import io.clickcomb.testing.Trees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A plain analyze with a warehouse, and the commands that read or change what it keeps. */
class KeptModelTest {
  private static final String ADDRESS = "198.51.100.77";
  private static final String LINE =
      "%s - - [14/May/2024:09:15:42 +0000] \"GET %s HTTP/1.1\" 200 5 \"-\" \"Mozilla/5.0 (X11; Linux x86_64; rv:125.0) Gecko/20100101 Firefox/125.0\"\n";

  @TempDir Path directory;

  private Path log() throws IOException {
    return Files.writeString(
        directory.resolve("a.log"),
        LINE.formatted(ADDRESS, "/")
            + LINE.formatted("192.0.2.1", "/whois?ip=" + ADDRESS)
            + LINE.formatted("10.1.1.1", "/")
            + LINE.formatted("192.0.2.2", "/admin/x")
            + ADDRESS
            + " - cut short\n");
  }

  @Test
  void keptFilesHaveTheReportsFiguresAndTheViewsThePlainStepsRows() throws Exception {
    KnownData.Log site = KnownData.site();
    Path kept = directory.resolve("kept");
    JsonNode figures =
        Command.run(
                "analyze",
                "--json",
                KnownData.BY_ADDRESS,
                KnownData.DISTINCT,
                "--jobs=4",
                "--warehouse",
                kept,
                "--export",
                directory,
                site.files().get(0),
                site.files().get(1))
            .json();
    Json.assertHas(figures, site.figures());
    Duck.assertHasFigures(kept.resolve("warehouse/clickcomb.db"), figures);
    assertThat(Duck.rows("SELECT count(*) FROM '" + directory.resolve("visits.parquet") + "'"))
        .containsExactly(figures.at("/people/sessions").asText());

    if (SharedData.isPresent()) {
      // With no rule on assets, 181 sessions come from the addresses that load one.
      assertThat(
              Duck.rows(
                  "SELECT count(*) FILTER (loads) >= 0.85 * 181, avg(loads::INT) >= 0.9 FROM (SELECT visitor IN (SELECT ip FROM %s WHERE regexp_matches(path, '[.](css|js|png|jpg|gif|ico)$')) AS loads FROM %s)"
                      .formatted(
                          Duck.table(kept.resolve("warehouse/clickcomb.db"), "hits"),
                          Duck.table(kept.resolve("warehouse/clickcomb.db"), "visits"))))
          .containsExactly("true true");
    }

    String sums =
        "SELECT count(*), sum(hash(*)) FROM sessions; SELECT count(*), sum(hash(visitor, epoch_ms, path, status, bytes, copies)) FROM requests";
    List<JsonNode> rows =
        Command.run(
                "sql",
                "--output=json",
                "--warehouse",
                kept,
                "--database=clickcomb",
                "-e",
                sums + "; SELECT count(*) AS bots FROM requests WHERE is_bot")
            .rows();
    Hive.scripts(
        Map.of("logs", Hive.days(site.files())),
        "raw_logs",
        "request_tables",
        "deduplicate",
        "sessionize");
    assertThat(Stream.of(sums.split("; ")).map(sum -> Json.of(Hive.query(sum).get(0)).toString()))
        .isEqualTo(rows.subList(0, 2).stream().map(JsonNode::toString).toList());
    assertThat(rows.get(2).get("bots").asLong())
        .isEqualTo(
            StreamSupport.stream(figures.get("bots").spliterator(), false)
                .mapToLong(JsonNode::asLong)
                .sum());
  }

  @Test
  void aReportForAnotherSiteFindsTheSourcesAnew() throws IOException {
    Path kept = directory.resolve("kept");
    Path log =
        Files.writeString(
            directory.resolve("referred.log"),
            Model.line(ADDRESS, "14/May/2024:09:00:00", "GET /", Model.BROWSER)
                .replace("\"-\"", "\"https://shop.example/\""));
    Command.run("analyze", "--site=example.com", "--warehouse", kept, log).succeeded();

    for (String site : List.of("example.com", "shop.example")) {
      assertThat(
              Command.run(
                      "report",
                      "--site",
                      site,
                      "--where=channel = 'referral'",
                      "--json",
                      "--warehouse",
                      kept)
                  .json()
                  .at("/people/sessions")
                  .asInt())
          .isEqualTo(site.equals("example.com") ? 1 : 0);
    }
  }

  @Test
  void unlabelledTablesNameTheirRemedyAndAUsersOwnTableStays() throws IOException {
    Path kept = directory.resolve("kept");
    String unlabelled =
        "CREATE TABLE requests (visitor STRING, epoch_ms BIGINT, counted BOOLEAN, copies BIGINT)";
    Command.run(
            "sql",
            "--warehouse",
            kept,
            "-e",
            "CREATE DATABASE clickcomb; USE clickcomb; " + unlabelled)
        .succeeded();
    Command.run("report", "--warehouse", kept)
        .failed(1, "earlier release", "analyze on the logs again");
    Command.run("erase", "--warehouse", kept, "--visitor", ADDRESS)
        .failed(1, "analyze on the logs again");
    Command.run("sql", "--warehouse", kept, "-e", "CREATE TABLE visits AS SELECT 7 AS own")
        .succeeded();
    Command.run("analyze", "--warehouse", kept, "--database=default", log())
        .failed(1, "visits that the model did not make");
    Path failing =
        Files.writeString(directory.resolve("rules.hql"), "SET hivevar:forwarded=no_such_column;");
    Command.run("analyze", "--warehouse", kept, "--rules", failing, log())
        .failed(1, "no_such_column");
    Object[] listTables = {"sql", "--warehouse", kept, "-e", "SHOW TABLES IN clickcomb"};
    assertThat(Command.run(listTables).succeeded().out()).contains("clickcomb_replaced_requests");
    Json.assertHas(
        Command.run("analyze", "--json", "--warehouse", kept, log()).json(),
        Json.of(Map.of("lines", 5)));
    assertThat(Command.run(listTables).succeeded().out()).doesNotContain("replaced");
    Command.run(
            "sql",
            "--warehouse",
            kept,
            "--database=clickcomb",
            "-f",
            Clickcomb.HOME.resolve("scripts/hql/request_tables.hql"))
        .failed(1, "a database of their own");
  }

  @Test
  void anEmptyPeriodExportsEmptyFiles() throws Exception {
    Command.run("analyze", "--since=2030-01-01", "--export", directory, log()).succeeded();

    assertThat(Duck.rows("SELECT id FROM '" + directory.resolve("visits.parquet") + "'")).isEmpty();
  }

  /** The sample's databases hold the same 60 lines: one from a plain run, and one incremental. */
  @Test
  void movesAModelOfVersion1ThatIsInANewPlace() throws Exception {
    Path kept = Samples.unpack("model-v1", directory);
    assertThat(
            Command.run(
                    "sql",
                    "--output=csv",
                    "--warehouse",
                    kept,
                    "-e",
                    "SELECT count(*) AS n FROM plain.visits; SELECT count(*) AS n FROM clickcomb.sessions")
                .succeeded()
                .out())
        .containsSubsequence("n\n6\n", "n\n8\n");
    JsonNode figures = Command.run("report", "--json", "--warehouse", kept).json();
    Json.assertHas(figures, Json.of(Map.of("lines", 60, "bytes", 1538950, "sessions", 8)));
    Json.assertHas(
        figures.get("people"), Json.of(Map.of("visitors", 4, "sessions", 6, "pageviews", 24)));
    Duck.assertHasFigures(kept.resolve("warehouse/plain.db"), figures);
    assertThat(Trees.filesBelow(kept)).noneMatch(file -> file.toString().contains("block"));
  }

  /**
   * 643e734 made the sample's model from the first 600 lines of its log, with --incremental,
   * --anonymize, --visitor cookie_uid, --gap 10m and --exclude. Its figures are what that release
   * then gave for all lines. It had no rule on assets.
   */
  @Test
  void aMovedModelGoesOnWithItsLedgerAndSettings() throws IOException {
    Path sample = Samples.unpack("live-model-v1", directory);
    JsonNode figures =
        Command.run(
                "analyze",
                "--incremental",
                "--json",
                "--warehouse",
                sample.resolve("kept"),
                "--key",
                sample.resolve("key"),
                "--rules",
                Files.writeString(
                    directory.resolve("rules.hql"), "SET hivevar:assets_expected=false;"),
                sample.resolve("live"))
            .json();
    Json.assertHas(figures, Json.read(Files.readString(sample.resolve("figures.json"))));
    String guessable = Hive.rows("SELECT pseudonym('198.18.0.23')").get(0);
    assertThat(
            Command.run(
                    "sql",
                    "--warehouse",
                    sample.resolve("kept"),
                    "-e",
                    "SHOW TBLPROPERTIES clickcomb.hits",
                    "--output=csv")
                .succeeded()
                .out())
        .as("the excluded address")
        .contains("keyed")
        .doesNotContain(guessable, "198.18.0.23");
  }

  /** A kill has left the sample's second day committed, and not published. */
  @Test
  void opensAModelOfVersion2WithAPendingChange() throws IOException {
    JsonNode figures =
        Command.run(
                "report",
                "--json",
                "--warehouse",
                Samples.unpack("model-v2", directory),
                "--database=default")
            .json();
    Json.assertHas(figures, Json.of(Map.of("lines", 3, "sessions", 1)));
    Json.assertHas(figures.get("people"), Json.of(Map.of("sessions", 1, "pageviews", 3)));
  }
}
