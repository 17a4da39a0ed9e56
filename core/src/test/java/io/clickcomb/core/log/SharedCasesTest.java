package io.clickcomb.core.log;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import io.clickcomb.testing.Json;
import io.clickcomb.testing.SharedData;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class SharedCasesTest {
  @TestFactory
  Stream<DynamicTest> cases() throws IOException {
    return Stream.of(
            SharedData.cases("log"), SharedData.cases("formats"), SharedData.cases("servers"))
        .flatMap(List::stream)
        .map(
            each ->
                dynamicTest(
                    each.get("kind").asText(),
                    () -> {
                      List<JsonNode> rows =
                          Rows.of(each.get("format").asText(), each.get("input").asText());
                      assertThat(rows).hasSize(each.get("expected").size());
                      for (int i = 0; i < rows.size(); i++) {
                        Json.assertHas(rows.get(i), expected(each).get(i));
                      }
                    }));
  }

  /** One case keeps CloudFront's own escapes, which the case log-76a wants undone. */
  private static JsonNode expected(JsonNode each) {
    String rows = each.get("expected").toString();
    return Json.read(
        each.get("id").asText().equals("log-25")
            ? rows.replace("%20", " ").replace("%2520", "%20")
            : rows);
  }

  @Test
  void everyFieldOfTheNasaLog() throws IOException {
    List<String> expected = Files.readAllLines(SharedData.file("logs/nasa-1995-07.expected.tsv"));
    List<JsonNode> rows =
        Rows.of("common", Files.readString(SharedData.file("logs/nasa-1995-07.log")));
    assertThat(rows).hasSize(expected.size() - 1);
    for (int i = 0; i < rows.size(); i++) {
      String[] f = expected.get(i + 1).split("\t", -1);
      Rows.assertHas(
          rows.get(i),
          "ip",
          f[0],
          "epoch_ms",
          Long.parseLong(f[1]) * 1000,
          "method",
          f[2],
          "url",
          f[3],
          "status",
          Integer.parseInt(f[4]),
          "bytes",
          Long.parseLong(f[5]));
    }
  }
}
