package io.clickcomb.core.log;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.clickcomb.testing.Json;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Parses a whole text, as the engines do. */
final class Rows {
  private Rows() {}

  static List<JsonNode> of(String format, String text) {
    return of(LogFormat.of(format), text.getBytes(UTF_8));
  }

  static List<JsonNode> of(LogFormat format, byte[] bytes) {
    LogParser parser = format.newParser();
    WholeLines lines = lines(bytes);
    List<JsonNode> rows = new ArrayList<>();
    try {
      LogLine line = new LogLine();
      line.setFormat(format.isAuto() ? guess(format, bytes).best().orElse(null) : null);
      while (lines.next(line)) {
        if (line.followHeaderOrIsData()) {
          Map<String, Object> row = new LinkedHashMap<>(Map.of("malformed", !parser.parse(line)));
          parser.columnNames().forEach(name -> row.put(name, parser.column(name).value()));
          rows.add(Json.of(row));
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return rows;
  }

  private static WholeLines lines(byte[] bytes) {
    return new WholeLines(
        new ByteArrayInputStream(bytes), 0, new LogSettings(unused -> null, file -> file));
  }

  /** The value of a column that a table has only if it declares it. */
  static Object declared(String format, String line, String column) {
    LogParser parser = LogFormat.of(format).newParser();
    LogColumn declared = parser.column(column);
    assertThat(parser.parse(new LogLine().set(line))).as(parser.error()).isTrue();
    return declared.value();
  }

  static FormatGuess guess(LogFormat format, byte[] bytes) throws IOException {
    FormatGuess guess = format.newGuess();
    WholeLines lines = lines(bytes);
    LogLine line = new LogLine();
    for (boolean more = true; more && lines.next(line); ) {
      more = !line.followHeaderOrIsData() || guess.add(line);
    }
    return guess;
  }

  /** Checks the one line against names and values in turn. */
  static void assertReads(String format, String line, Object... expected) {
    List<JsonNode> rows = of(format, line);
    assertThat(rows).hasSize(1);
    assertHas(rows.get(0), expected);
  }

  static void assertHas(JsonNode row, Object... expected) {
    Map<String, Object> wanted = new LinkedHashMap<>();
    wanted.put("error", null);
    for (int i = 0; i < expected.length; i += 2) {
      wanted.put((String) expected[i], expected[i + 1]);
    }
    Json.assertHas(row, Json.of(wanted));
  }
}
