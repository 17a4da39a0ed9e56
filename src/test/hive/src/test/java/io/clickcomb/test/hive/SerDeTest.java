package io.clickcomb.test.hive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SerDeTest {
  private static final String COMBINED = "'format' = 'combined'";
  private static final String GOOD =
      "192.0.2.1 - - [14/May/2024:11:15:42 +0200] \"GET /a?b=1 HTTP/1.1\" 200 512 \"-\" \"Demo\"\n";
  private static final String BAD = GOOD.replace("200 512", "OK 512");

  @Test
  void columnsAreChosenByName() throws IOException {
    Hive.logTable(
        "t",
        "(STATUS BIGINT, ts TIMESTAMP, query STRING, ip STRING)",
        COMBINED,
        Hive.directoryOf(GOOD));
    assertThat(Hive.rows("SELECT * FROM t"))
        .containsExactly("200 2024-05-14 09:15:42 b=1 192.0.2.1");
  }

  @Test
  void aBadLineIsARowWhateverIsSelected() throws IOException {
    Hive.logTable("t", "", COMBINED, Hive.directoryOf(GOOD + "\n# note\n" + BAD));
    assertThat(Hive.rows("SELECT ip, error FROM t"))
        .containsExactly(
            "192.0.2.1 null", "null status at column 66: expected 3 digits, found \"OK\"");
    assertThat(Hive.rows("SELECT count(*), count(ip) FROM t")).containsExactly("2 1");
  }

  @Test
  void onErrorFailStopsTheQuery() throws IOException {
    Hive.logTable("t", "", "'on.error' = 'fail'", Hive.directoryOf(GOOD + BAD));
    Hive.assertRefused("SELECT count(*) FROM t", "bad line", "expected 3 digits");
  }

  @Test
  void aWrongColumnFailsAtCreate() throws IOException {
    Path directory = Hive.directoryOf(GOOD);
    assertThatThrownBy(() -> Hive.logTable("t", "(agent STRING)", COMBINED, directory))
        .hasMessageContainingAll("\"agent\"", "user_agent");
    assertThatThrownBy(() -> Hive.logTable("t", "(bytes INT)", COMBINED, directory))
        .hasMessageContaining("bigint");
  }

  @Test
  void walksSubdirectoriesAndSkipsUnfinishedFiles() throws IOException {
    Path directory = Hive.directoryOf(GOOD);
    Files.writeString(Files.createDirectories(directory.resolve("a/b")).resolve("deep"), GOOD);
    Files.writeString(directory.resolve("a/flume.tmp"), GOOD);
    Hive.logTable("t", "", COMBINED, directory);
    assertThat(Hive.rows("SELECT count(*) FROM t")).containsExactly("2");
    assertThat(Hive.rows("SELECT ip FROM t")).hasSize(2);
  }

  @Test
  void aPlainTextTableShowsBlankLinesAsErrors() throws IOException {
    Hive.query(
        "CREATE EXTERNAL TABLE plain (ip STRING, error STRING) ROW FORMAT SERDE 'io.clickcomb.hive.serde.AccessLogSerDe'"
            + " STORED AS TEXTFILE LOCATION '"
            + Hive.directoryOf(GOOD + "\n")
            + "'");
    assertThat(Hive.rows("SELECT * FROM plain"))
        .containsExactly("192.0.2.1 null", "null the line is blank");
  }

  @Test
  void twoTablesInOneQueryKeepTheirOwnFormats() throws IOException {
    Hive.logTable("t", "", COMBINED, Hive.directoryOf(GOOD));
    Hive.logTable(
        "u", "", "'format' = 'w3c'", Hive.directoryOf("#Fields: c-ip sc-status\n192.0.2.1 404\n"));
    assertThat(Hive.rows("SELECT t.status, u.status FROM t JOIN u ON t.ip = u.ip"))
        .containsExactly("200 404");
  }

  @Test
  void aColumnAddedLaterIsReadFromOldPartitions() throws IOException {
    Hive.scripts(
        Map.of("logs", Hive.days(List.of(Hive.directoryOf(GOOD).resolve("data")))), "raw_logs");
    assertThat(
            Hive.rows(
                "ALTER TABLE raw_logs ADD COLUMNS (http_user_agent STRING); SELECT max(http_user_agent) FROM raw_logs"))
        .containsExactly("Demo");
  }

  @Test
  void aFormatMayBePastedOrLieInAFile() throws IOException {
    String pasted = "LogFormat \"%h %l %u %t \\\"%r\\\" %>s %b\" common";
    for (String format : List.of(pasted, "@" + Hive.directoryOf(pasted + "\r\n").resolve("data"))) {
      Hive.logTable(
          "t",
          "(path STRING, extra STRING)",
          "'format' = '" + format + "'",
          Hive.directoryOf(GOOD));
      assertThat(Hive.rows("SELECT * FROM t")).containsExactly("/a \"-\" \"Demo\"");
    }
  }

  @Test
  void parseAccessLogGivesTheTablesColumns() throws IOException {
    Hive.logTable("t", "", COMBINED, Hive.directoryOf(GOOD + BAD));
    assertThat(
            Hive.rows(
                "SELECT p.ts, p.path, p.error FROM (SELECT parse_access_log(line) AS p FROM t) s"))
        .isEqualTo(Hive.rows("SELECT ts, path, error FROM t"));
    assertThat(
            Hive.rows(
                "SELECT parse_access_log('2024-05-14 11:00:00', '#Fields: date-local time-local', 'timezone=+02:00').ts, parse_access_log(NULL)"))
        .containsExactly("2024-05-14 09:00:00 null");
    Hive.assertRefused("EXPLAIN SELECT parse_access_log(line, '%h %Z') FROM t", "position 4");
  }
}
