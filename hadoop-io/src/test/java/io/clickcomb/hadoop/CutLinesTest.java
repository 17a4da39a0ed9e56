package io.clickcomb.hadoop;

import static org.assertj.core.api.Assertions.assertThat;

import io.clickcomb.core.log.LogLine;
import io.clickcomb.core.log.LogParser;
import io.clickcomb.core.log.LogSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.LongStream;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Docker and Kubernetes cut a line after each 16 kB. */
class CutLinesTest {
  private static final Configuration CONF = new Configuration();
  private static final int PIECE = 16_384;

  @TempDir Path directory;

  private static String request(String path) {
    return "192.0.2.1 - - [14/May/2024:09:15:42 +0000] \"GET "
        + path
        + " HTTP/1.1\" 200 5 \"-\" \"Demo\"";
  }

  private static List<String> pieces(String runtime, String stream, String line) {
    List<String> pieces = new ArrayList<>();
    for (int at = 0; at <= line.length(); at += PIECE) {
      boolean last = at + PIECE > line.length();
      String text = line.substring(at, last ? line.length() : at + PIECE);
      pieces.add(
          runtime.equals("docker")
              ? "{\"log\":\"%s%s\",\"stream\":\"%s\"}"
                  .formatted(text.replace("\"", "\\\""), last ? "\\n" : "", stream)
              : "2024-05-14T09:15:42Z %s %s %s%s"
                  .formatted(
                      stream,
                      last ? "F" : "P",
                      text,
                      runtime.equals("flume") ? " " + "0a".repeat(16) : ""));
    }
    return pieces;
  }

  @ParameterizedTest
  @ValueSource(strings = {"docker", "cri", "flume"})
  void piecesAreJoinedWhereverTheFileIsSplit(String runtime) throws IOException {
    Random random = new Random(1);
    List<String> paths = new ArrayList<>();
    List<String> lines = new ArrayList<>();
    int exactly = PIECE - request("").length();
    for (int length :
        new int[] {9, exactly, exactly - 9, exactly + 9, 9, 20 * PIECE, 2 * PIECE, 9}) {
      String path = "/" + "x".repeat(length - 1);
      List<String> pieces = pieces(runtime, "stdout", request(path));
      pieces.addAll(random.nextInt(pieces.size()), pieces(runtime, "stderr", request("/between")));
      lines.addAll(pieces);
      paths.addAll(List.of(path, "/between"));
    }
    Path file = Files.write(directory.resolve("log"), lines);
    long size = Files.size(file);
    for (int round = 0; round < 20; round++) {
      long[] cuts =
          LongStream.concat(LongStream.of(0, size), random.longs(round, 0, size))
              .sorted()
              .toArray();
      assertThat(read(file, Map.of("format", "auto"), cuts).stream().map(String::length))
          .containsExactlyInAnyOrderElementsOf(paths.stream().map(String::length).toList());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"docker", "cri"})
  void aLineThatNeverEndsOrIsTooLongIsOneBadLine(String runtime) throws IOException {
    List<String> pieces = pieces(runtime, "stdout", request("/" + "x".repeat(3 * PIECE)));
    Path file = Files.write(directory.resolve("log"), pieces.subList(0, 2));
    assertThat(read(file, Map.of(), 0, 100, PIECE + 200, Files.size(file)))
        .singleElement()
        .asString()
        .contains("pieces");
    Files.write(file, pieces);
    assertThat(read(file, Map.of("max.line", "20000"), 0, Files.size(file)))
        .singleElement()
        .asString()
        .contains("max.line");
  }

  @Test
  void nothingIsJoinedWhereEnvelopesAreRuledOut() throws IOException {
    Path file =
        Files.write(directory.resolve("log"), pieces("cri", "stdout", "x".repeat(PIECE + 1)));
    assertThat(read(file, Map.of("envelope", "none"), 0, Files.size(file))).hasSize(2);
  }

  /** Each line's path, or else its error. */
  private static List<String> read(Path file, Map<String, String> properties, long... cuts)
      throws IOException {
    LogSettings settings = LogFiles.settings(CONF, properties::get);
    LogParser parser = settings.format().newParser();
    List<String> rows = new ArrayList<>();
    for (int i = 1; i < cuts.length; i++) {
      try (LogSplitReader reader =
          new LogSplitReader(
              CONF,
              new org.apache.hadoop.fs.Path(file.toUri()),
              cuts[i - 1],
              cuts[i] - cuts[i - 1],
              settings)) {
        for (LogLine line = reader.next(); line != null; line = reader.next()) {
          rows.add(parser.parse(line) ? (String) parser.column("path").value() : parser.error());
        }
      }
    }
    return rows;
  }
}
