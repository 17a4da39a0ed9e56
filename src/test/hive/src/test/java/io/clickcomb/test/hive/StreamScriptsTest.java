package io.clickcomb.test.hive;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.clickcomb.testing.KnownData;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;

/** The scripts of scripts/hql/stream give what one batch query gives. */
class StreamScriptsTest {
  private static void run(String script, Path input, Object... more) throws IOException {
    Map<String, Object> parameters =
        new HashMap<>(Map.of("input", input, "begin_options", "fold_every=3"));
    for (int i = 0; i < more.length; i += 2) {
      parameters.put((String) more[i], more[i + 1]);
    }
    Hive.scripts(parameters, "stream/" + script);
    Hive.query("SELECT incremental_expire()");
  }

  private static String line(String time) {
    return "192.0.2.1 - - [" + time + " +0000] \"GET / HTTP/1.1\" 200 5\n";
  }

  @Test
  void wordCountHasThreeModesAndSurvivesAnEmptyBatch() throws IOException {
    Path input = Hive.directoryOf("to be\n# or\n");
    run("word_count", input);
    run("word_count", input);
    assertThat(Hive.rows("SELECT * FROM words_append")).isEmpty();
    Files.writeString(input.resolve("more"), "not to\r\n");
    run("word_count", input);
    assertThat(Hive.rows("SELECT * FROM words_append")).containsExactlyInAnyOrder("not 1", "to 1");
    assertThat(Hive.rows("SELECT * FROM words_update")).containsExactlyInAnyOrder("not 1", "to 2");
    assertThat(Hive.rows("SELECT * FROM words_complete"))
        .containsExactlyInAnyOrder("not 1", "to 2", "be 1", "or 1", "# 1");
  }

  @Test
  void compactionKeepsTheTotalsInOnePartition() throws IOException {
    Path input = Hive.newDirectory();
    for (int i = 0; i < 5; i++) {
      Files.writeString(input.resolve("f" + i), line("14/May/2024:09:00:00"));
      run("totals", input);
    }
    assertThat(
            Hive.rows(
                "SELECT DISTINCT run FROM totals_runs WHERE incremental_committed('totals', run)"))
        .hasSize(2);
    Hive.script("stream/compact");
    assertThat(Hive.rows("SHOW PARTITIONS totals_runs")).as("in the grace period").hasSize(6);
    Hive.query("SELECT incremental_expire('force=true')");
    assertThat(Hive.rows("SHOW PARTITIONS totals_runs")).hasSize(1);
    assertThat(Hive.rows("SELECT * FROM path_totals")).containsExactly("/ 5 25");

    assertThatThrownBy(() -> run("totals", Hive.newDirectory()))
        .hasMessageContainingAll(input.toString(), "this run was given");
    Files.writeString(input.resolve("g1"), "example.com:80 " + line("14/May/2024:09:00:00"));
    Files.writeString(input.resolve("error.log"), "example.com:80 " + line("14/May/2024:09:00:00"));
    assertThatThrownBy(() -> run("totals", input, "format", "vhost_combined"))
        .hasMessageContaining("drop the input table");
    Hive.query("DROP TABLE totals_logs");
    run("totals", input, "format", "vhost_combined", "glob", "g*");
    assertThat(Hive.rows("SELECT * FROM path_totals")).containsExactly("/ 6 30");
    Files.writeString(input.resolve("g2"), "junk\n");
    assertThat(
            Hive.scripts(Map.of("input", input, "format", "vhost_combined"), "stream/totals")
                .toString())
        .contains("committed", "every line of default.totals_logs", "g2");
  }

  @Test
  void windowsCloseBehindTheWatermark() throws IOException {
    Path input = Hive.newDirectory();
    List<String> batches =
        List.of(
            line("14/May/2024:09:01:00") + line("14/May/2099:09:00:00"),
            line("14/May/2024:11:00:00") + line("14/May/2024:09:06:00"),
            line("14/May/2024:09:02:00") + line("14/May/2024:10:59:00"),
            "bad\n");
    for (int i = 0; i < batches.size(); i++) {
      Files.writeString(input.resolve("f" + i), batches.get(i));
      run("windows", input);
    }
    assertThat(
            Hive.rows(
                "SELECT window_start DIV 60000 % 1440, requests, is_final FROM request_windows WHERE window_start < 1800000000000"))
        .containsExactlyInAnyOrder(
            "535 1 true", "540 2 true", "545 1 true", "650 1 false", "655 2 false", "660 1 false");
    assertThat(Hive.rows("SELECT line FROM window_rejects"))
        .containsExactlyInAnyOrder("bad", line("14/May/2024:09:02:00").strip());

    assertThatThrownBy(() -> run("windows", input, "timezone", "Asia/Tokyo"))
        .hasMessageContaining("timezone is \"UTC\", and this run was given \"Asia/Tokyo\"");
  }

  @Test
  void theSiteLogOutOfOrderGivesTheSessionsOfOneQuery() throws IOException {
    List<String> lines =
        new ArrayList<>(Files.readAllLines(KnownData.site().files().get(0), ISO_8859_1));
    try (InputStream in =
        new GZIPInputStream(Files.newInputStream(KnownData.site().files().get(1)))) {
      lines.addAll(new String(in.readAllBytes(), ISO_8859_1).lines().toList());
    }
    // Each line is up to five hours late, and one in ten comes twice.
    Random random = new Random(1);
    DateTimeFormatter stamp = DateTimeFormatter.ofPattern("dd/MMM/yyyy:HH:mm:ss Z", Locale.US);
    List<Map.Entry<Long, String>> arrivals = new ArrayList<>();
    for (String line : lines) {
      long time =
          OffsetDateTime.parse(line.substring(line.indexOf('[') + 1, line.indexOf(']')), stamp)
              .toEpochSecond();
      random
          .longs(random.nextInt(10) == 0 ? 2 : 1, 0, 5 * 3600)
          .forEach(delay -> arrivals.add(Map.entry(time + delay, line)));
    }
    arrivals.sort(Map.Entry.comparingByKey());
    Path input = Hive.newDirectory();
    int runs = 10;
    for (int i = 0; i < runs; i++) {
      Files.write(
          input.resolve("f" + i),
          arrivals.subList(i * arrivals.size() / runs, (i + 1) * arrivals.size() / runs).stream()
              .map(Map.Entry::getValue)
              .toList(),
          ISO_8859_1);
      run("clickstream", input, "lateness_minutes", 300);
    }
    Hive.logTable("logs", "", "'format' = 'combined'", input);
    List<String> batch =
        Hive.rows(
            "SELECT s.id, s.events, s.entry_page FROM (SELECT sessions(ip, epoch_ms, '', if(is_page(path), path, NULL)) AS found FROM (SELECT DISTINCT ip, epoch_ms, path, line FROM logs) once GROUP BY ip) v LATERAL VIEW inline(found) s ORDER BY id");
    Files.writeString(input.resolve("late"), line("01/Jan/2001:00:00:00") + "bad\n");
    run("clickstream", input, "lateness_minutes", 300);

    assertThat(
            Hive.rows(
                "SELECT id, events, entry_page FROM published_sessions UNION ALL SELECT id, events, entry_page FROM open_sessions ORDER BY id"))
        .isEqualTo(batch);
    assertThat(Hive.rows("SELECT id FROM open_sessions").size()).isBetween(1, batch.size() / 4);
    assertThat(Hive.rows("SELECT line FROM late_requests"))
        .containsExactly(line("01/Jan/2001:00:00:00").strip());
    assertThat(Hive.rows("SELECT line FROM bad_clicks")).containsExactly("bad");
  }

  @Test
  void aJobLeavesNoScratchFileToPileUp() throws IOException {
    Hive.sampleLogs(100);
    String job = "SELECT status, count(*) FROM logs GROUP BY status";
    Hive.query(job);
    long before = Hive.scratchFiles();
    Hive.query(job);
    assertThat(Hive.scratchFiles()).isEqualTo(before);
  }
}
