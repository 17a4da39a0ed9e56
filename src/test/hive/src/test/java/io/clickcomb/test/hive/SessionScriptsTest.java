package io.clickcomb.test.hive;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.clickcomb.cli.sample.SampleLog;
import io.clickcomb.testing.Json;
import io.clickcomb.testing.KnownData;
import io.clickcomb.testing.SharedData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SessionScriptsTest {
  private static JsonNode stats(List<Path> logs) throws IOException {
    return Json.of(
        Hive.scripts(
                Map.of("logs", Hive.days(logs)),
                "raw_logs",
                "request_tables",
                "deduplicate",
                "sessionize",
                "session_stats")
            .get(0));
  }

  @Test
  void passTheSessionCases() throws IOException {
    for (JsonNode each : SharedData.cases("session")) {
      Path log = Hive.directoryOf(each.get("input").asText()).resolve("data");
      Json.assertHas(stats(List.of(log)), each.get("expected"));
    }
  }

  /**
   * Visitor a's last line fills the gap between two others. Visitor b pauses for exactly the gap,
   * and then for a second more. Visitor c's line comes twice, and d makes two requests at once.
   */
  @Test
  void lateLinesExactGapsAndDuplicates() throws IOException {
    String log =
        """
        a 08:00:00 /
        a 08:40:00 /
        b 08:00:00 /
        b 08:30:00 /
        b 09:00:01 /
        c 08:00:00 /
        c 08:00:00 /
        d 08:00:00 /
        d 08:00:00 /other
        a 08:20:00 /
        """
            .replaceAll(
                "(.) (\\S+) (\\S+)", "$1 - - [14/May/2024:$2 +0000] \"GET $3 HTTP/1.1\" 200 5");
    Json.assertHas(
        stats(List.of(Hive.directoryOf(log).resolve("data"))),
        Json.of(Map.of("sessions", 5, "avg_session_seconds", 840, "bounce_rate_percent", 40)));
  }

  @Test
  void bothWaysToSessionizeGiveTheSameIds() throws IOException {
    assertThat(stats(KnownData.site().files()).get("sessions").asInt())
        .isEqualTo(KnownData.site().figures().get("sessions").asInt());
    Hive.script("sessionize_requests");
    assertThat(
            Hive.rows(
                "SELECT session_id, count(*) FROM session_requests GROUP BY session_id ORDER BY 1"))
        .isEqualTo(Hive.rows("SELECT id, events FROM sessions ORDER BY 1"));
  }

  @Test
  void aRunForOneDayLeavesTheOthers() throws IOException {
    Path logs = Hive.newDirectory();
    SampleLog sample = new SampleLog(1, 10);
    for (String day : List.of("2024-05-13", "2024-05-14")) {
      Files.write(
          Files.createDirectory(logs.resolve("day=" + day)).resolve("log"), List.of(sample.next()));
    }
    Hive.query("DROP TABLE IF EXISTS log_lines");
    Path late = Files.writeString(logs.resolve("day=2024-05-14/late"), "cut short\n");
    String counts = "SELECT count(*) FROM requests UNION ALL SELECT 10 * count(*) FROM bad_lines";
    Map<String, ?> second = Map.of("logs", logs, "days", "day > '2024-05-13'");
    Hive.scripts(second, "raw_logs", "request_tables", "keep_duplicates");
    assertThat(Hive.rows(counts)).containsExactlyInAnyOrder("1", "10");
    Hive.scripts(Map.of("days", "day = '2024-05-13'"), "deduplicate");
    assertThat(Hive.rows(counts)).containsExactlyInAnyOrder("2", "10");
    Files.delete(late);
    Hive.scripts(second, "deduplicate");
    assertThat(Hive.rows(counts)).containsExactlyInAnyOrder("2", "0");
    Hive.query("DROP TABLE log_lines");
  }
}
