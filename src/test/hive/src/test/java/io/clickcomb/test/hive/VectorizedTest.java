package io.clickcomb.test.hive;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.clickcomb.cli.sample.SampleLog;
import io.clickcomb.testing.Clickcomb;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** With the jar on Hive's own class path, batches give the same rows as the SerDe. */
class VectorizedTest {
  private static final List<String> COLUMNS =
      List.of(
          "ip",
          "ts",
          "epoch_ms",
          "path",
          "query",
          "status",
          "bytes",
          "referrer",
          "line_hash",
          "error",
          "file_offset",
          "took",
          "upstream_status",
          "day");

  @Test
  void agreesWithRowModeForAnyColumns() throws IOException {
    Path logs = Hive.newDirectory();
    SampleLog sample = new SampleLog(1, 5000);
    for (String day : List.of("a", "b")) {
      Files.write(
          Files.createDirectory(logs.resolve("day=" + day)).resolve("log"),
          IntStream.range(0, 2500)
              .mapToObj(
                  i ->
                      i % 97 == 0
                          ? "bad " + i
                          : sample.next() + (i % 5 == 0 ? " - -" : " 0." + i + " 200"))
              .toList());
    }
    Random random = new Random(1);
    List<String> choices = new ArrayList<>(List.of("1", String.join(", ", COLUMNS)));
    for (int i = 0; i < 4; i++) {
      choices.add(
          COLUMNS.stream()
              .filter(column -> random.nextInt(3) == 0)
              .collect(joining(", ", "0, ", "")));
    }
    String queries =
        choices.stream()
                .map("SELECT count(*), sum(hash(%s)) FROM raw_logs WHERE day <> 'c';"::formatted)
                .collect(joining())
            + "SELECT min(ts), max(took), count(*) FROM raw_logs WHERE status = 404 AND ts > '2024-05-14 00:00:00';";
    // Command has the jar on Hive's own class path, which batches need.
    Clickcomb.Run run =
        Command.run(
            "sql",
            "--output",
            "json",
            "-d",
            "logs=" + logs,
            "-d",
            "format=$remote_addr - - [$time_local] \"$request\" $status $body_bytes_sent \"$http_referer\" \"$http_user_agent\" $took $upstream_status",
            "-d",
            "more_columns=, took DECIMAL(9, 4), upstream_status INT",
            "-f",
            Clickcomb.HOME.resolve("scripts/hql/raw_logs.hql"),
            "-e",
            queries
                + "EXPLAIN SELECT sum(hash("
                + choices.get(1)
                + ")) FROM raw_logs; SET hive.vectorized.execution.enabled=false;"
                + queries);
    List<JsonNode> rows = run.rows();
    assertThat(rows.toString()).containsPattern("Map 1 \\S+ vectorized");
    List<JsonNode> results = rows.stream().filter(row -> row.has("_c1")).toList();
    assertThat(results).hasSize(14);
    assertThat(results.get(0).get("_c0").asInt()).isEqualTo(5000);
    assertThat(results.subList(0, 7)).isEqualTo(results.subList(7, 14));
  }
}
