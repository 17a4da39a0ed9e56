package io.clickcomb.test.hive;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.clickcomb.testing.Json;
import io.clickcomb.testing.Server;
import io.clickcomb.testing.Trees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.commons.codec.digest.DigestUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The history of a warehouse. */
class RunsTest {
  @TempDir Path directory;

  private static void record(Path history, int number, String script, String fields)
      throws IOException {
    Files.writeString(
        history.resolve(
            "%013d-%.12s-00000000.json".formatted(number, DigestUtils.sha256Hex(script))),
        "{\"version\":1,\"script\":\"%s\",\"started\":\"2024-05-14 09:%02d:%02d.000\",%s}\n"
            .formatted(script, number / 60, number % 60, fields));
  }

  private static String succeeded(int seconds, int rows) {
    return "\"outcome\":\"succeeded\",\"seconds\":%d,\"rows_in\":%d,\"rows_out\":1"
        .formatted(seconds, rows);
  }

  @Test
  void recordsEveryEndingKeepsFewAndFlagsTheUnusual() throws Exception {
    Path kept = directory.resolve("kept");
    Command.run(
            "pig", "--warehouse", kept, Files.writeString(directory.resolve("bad.pig"), "hunter2;"))
        .failed(1, "hunter2");
    Path history = kept.resolve("clickcomb-runs");
    for (Path run :
        Trees.filesBelow(Samples.unpack("model-v1", directory).resolve("clickcomb-runs"))) {
      Files.copy(run, history.resolve(run.getFileName()));
    }
    Path job =
        Files.writeString(directory.resolve("job.hql"), "SELECT count(path) FROM logs")
            .toRealPath();
    for (int number = 0; number < 110; number++) {
      record(history, number, job.toString(), succeeded(600, 7));
    }
    List<String> nightly =
        List.of(
            succeeded(10, 1000),
            succeeded(12, 900),
            "\"outcome\":\"failed\",\"seconds\":1",
            succeeded(11, 1100),
            succeeded(40, 1000),
            succeeded(11, 200),
            succeeded(20, 400));
    for (int i = 0; i < nightly.size(); i++) {
      record(history, 200 + i, "nightly", nightly.get(i));
    }

    Path logs = Hive.directoryOf(Command.run("sample", "--lines=7").out());
    Command.run("sql", "--warehouse", kept, "--logs", logs, "-f", job, "-dpassword=hunter2")
        .succeeded();
    String sleep = "SELECT 'hunter2', reflect('java.lang.Thread', 'sleep', 3600000L)";
    try (Server killed = Server.start("sql", "--warehouse", kept, "-e", sleep)) {
      killed.awaitOrShowOutput(() -> !Trees.filesWith("\"running\"", history).isEmpty());
      killed.kill();
    }

    Map<String, List<JsonNode>> runs =
        Command.run("runs", "--warehouse", kept, "--last=999", "--output=json").rows().stream()
            .collect(
                Collectors.groupingBy(
                    run -> run.get("script").asText().replaceAll(".*/|(?<=^-e) .*", "")));
    assertThat(runs.get("job.hql")).hasSize(100);
    Json.assertHas(
        runs.get("job.hql").get(0),
        Json.of(Map.of("rows_in", 7, "rows_out", 1, "outcome", "succeeded", "flag", "")));
    assertThat(runs.get("bad.pig").get(0).get("outcome").asText()).isEqualTo("failed");
    assertThat(runs.get("-e").get(0).get("outcome").asText()).isEqualTo("killed");
    assertThat(runs.get("nightly"))
        .extracting(run -> run.get("flag").asText())
        .containsExactly("", "few rows: usually 1000", "slow: usually 11.0 s", "", "", "", "");
    assertThat(runs).as("the runs of the sample").containsKeys("analyze", "analyze --incremental");
    assertThat(Trees.filesWith("hunter2", history)).isEmpty();

    assertThat(Command.run("runs", "--warehouse", kept, "--script=night").succeeded().out())
        .containsPattern("nightly +7 +1 +2 +17.3 +▃▃x▃█▃▅ +▇▇x█▇▂▄");
  }
}
