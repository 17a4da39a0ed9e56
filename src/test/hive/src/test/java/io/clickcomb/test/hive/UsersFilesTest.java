package io.clickcomb.test.hive;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.clickcomb.testing.Clickcomb;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** No table, and no sample, takes anything of the user's with it. */
class UsersFilesTest {
  private static final String LINE =
      "192.0.2.1 - - [14/May/2024:09:15:42 +0000] \"GET /%s HTTP/1.1\" 200 999999999999999999\n";

  @TempDir Path directory;

  @Test
  void aDropLeavesTheFilesWhereTheServerPurgesByDefault() throws IOException {
    Path log = Files.writeString(directory.resolve("log"), LINE.formatted("a"));
    Path days = Hive.days(List.of(log));
    Hive.query("CREATE DATABASE purging; USE purging; SET hive.external.table.purge.default=true");
    try {
      // As an earlier release declared them.
      for (String table : List.of("raw_logs", "series_text")) {
        Hive.query("CREATE EXTERNAL TABLE " + table + " (line STRING) LOCATION '" + days + "'");
      }
      Hive.scripts(Map.of("logs", days, "csv", days.resolve("day=all")), "raw_logs", "csv_series");
    } finally {
      Hive.query(
          "SET hive.external.table.purge.default=false; USE default; DROP DATABASE purging CASCADE");
    }
    assertThat(days.resolve("day=all/log")).exists();
  }

  @ParameterizedTest
  @CsvSource({"077, rw-------", "002, rw-rw-r--"})
  void aNewWarehouseIsPrivateAndOtherFilesFollowTheUmask(
      String umask, String mode, @TempDir Path place) throws IOException {
    ProcessBuilder command =
        Clickcomb.command(
            "sql",
            "--warehouse",
            place.resolve("kept"),
            "-e",
            "INSERT OVERWRITE DIRECTORY '%s/out' SELECT 1".formatted(place));
    command.command().addAll(0, List.of("sh", "-c", "umask " + umask + " && exec \"$@\"", "sh"));

    Clickcomb.run(command).succeeded();

    assertThat(Files.getPosixFilePermissions(place.resolve("kept")))
        .isEqualTo(PosixFilePermissions.fromString("rwx------"));
    assertThat(Files.getPosixFilePermissions(place.resolve("out/000000_0")))
        .isEqualTo(PosixFilePermissions.fromString(mode));
  }

  @Test
  void everyTableThatWeShowOverFilesOptsOutOfPurging() throws IOException {
    List<String> declarations = new ArrayList<>();
    for (String place : List.of("README.md", "docs", "scripts", "cli/src/main")) {
      try (Stream<Path> files = Files.walk(Clickcomb.HOME.resolve(place))) {
        for (Path file :
            files.filter(each -> each.toString().matches(".*\\.(md|hql|java)")).toList()) {
          Pattern.compile("(?<!-)CREATE (%s |TEMPORARY )?EXTERNAL TABLE[^;]*LOCATION[^;]*")
              .matcher(Files.readString(file).replaceAll("(?m)^-LOCATION.*", ""))
              .results()
              .forEach(match -> declarations.add(match.group()));
        }
      }
    }
    assertThat(declarations)
        .hasSizeGreaterThan(10)
        .anyMatch(sql -> sql.startsWith("CREATE TEMPORARY"))
        .allMatch(sql -> sql.contains("'external.table.purge' = 'false'"));
  }

  @Test
  void neitherTheSampleNorAFailedRunReplacesKeptTables() throws IOException {
    Path logs =
        Hive.directoryOf(IntStream.range(0, 10).mapToObj(LINE::formatted).collect(joining()));
    Files.writeString(logs.resolve("_access.log"), LINE.formatted("hidden"));
    Path kept = directory.resolve("kept");
    Clickcomb.Run first = Command.run("analyze", "--json", "--warehouse", kept, logs).succeeded();
    assertThat(first.out()).contains("\"bytes\" : 9999999999999999990");
    assertThat(first.err()).contains("skipped", "_access.log");

    Command.run("analyze", "--warehouse", kept).failed(1, "the sample would replace");
    Command.run(
            "analyze", "--warehouse", kept, Files.writeString(directory.resolve("junk"), "junk\n"))
        .failed(1, "no line");
    assertThat(
            Command.run(
                    "sql",
                    "--warehouse",
                    kept,
                    "--output=csv",
                    "-e",
                    "SELECT count(*) AS n FROM clickcomb.raw_logs UNION ALL SELECT count(*) FROM clickcomb.requests")
                .succeeded()
                .out())
        .isEqualTo("n\n10\n10\n");
  }

  /** An ls of our own counts the times that Hadoop starts it. */
  @Test
  @Tag("slow")
  void manyPathsNeedFewOpenFilesAndManyFilesNoProcesses() throws IOException {
    Path logs =
        Hive.directoryOf(IntStream.range(0, 300_000).mapToObj(LINE::formatted).collect(joining()));
    for (int i = 0; i < 200; i++) {
      Files.writeString(logs.resolve("small" + i), LINE.formatted("small" + i));
    }
    Path calls = directory.resolve("calls");
    Path ls =
        Files.writeString(
            directory.resolve("ls"), "#!/bin/sh\necho >> '" + calls + "'\nexec /bin/ls \"$@\"\n");
    assertThat(ls.toFile().setExecutable(true)).isTrue();
    Files.createFile(calls);
    ProcessBuilder command =
        Clickcomb.command("analyze", "--json", "--report", directory.resolve("page.html"), logs);
    command.command().addAll(0, List.of("sh", "-c", "ulimit -n 600 && exec \"$@\"", "sh"));
    command.environment().merge("PATH", directory + ":", (path, first) -> first + path);
    assertThat(Clickcomb.run(command).json().get("requests").asInt()).isEqualTo(300_200);
    assertThat(Files.readAllLines(calls)).hasSizeLessThan(20);
  }
}
