package io.clickcomb.test.hive;

import static io.clickcomb.test.hive.Model.BROWSER;
import static io.clickcomb.test.hive.Model.line;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.clickcomb.testing.Clickcomb;
import io.clickcomb.testing.Trees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What daily.hql and update.hql refuse, drop and recover from. */
class ScheduledScriptsTest {
  private static final String IP = "192.0.2.1";

  @TempDir Path logs;
  private final Model model = new Model();

  @AfterEach
  void leave() {
    model.close();
  }

  private Path append(String file, String... lines) throws IOException {
    Files.createDirectories(logs.resolve(file).getParent());
    return Files.writeString(logs.resolve(file), String.join("", lines), CREATE, APPEND);
  }

  private static String on(LocalDate day, String request) {
    return line(
        IP,
        DateTimeFormatter.ofPattern("dd/MMM/yyyy", Locale.US).format(day) + ":12:00:00",
        request,
        BROWSER);
  }

  @Test
  void theScriptsAreWhatTheStepsAssembleTo() throws IOException {
    for (String name : List.of("daily", "update", "install-permanent")) {
      assertThat(Clickcomb.HOME.resolve("scripts/hql/" + name + ".hql"))
          .as("run scripts/assemble")
          .hasContent(
              Clickcomb.run(
                      new ProcessBuilder(
                          Clickcomb.HOME.resolve("scripts/assemble").toString(), name))
                  .succeeded()
                  .out());
    }
  }

  @Test
  void aDayThatIsMissingOrHasShrunkIsRefusedAndSoIsAnotherWriter() throws IOException {
    String view = line(IP, "14/May/2024:09:00:00", "GET /", BROWSER);
    Map<String, ?> day = Map.of("logs", logs, "day", "2024-05-14");
    assertThatThrownBy(() -> model.run("daily", day)).hasMessageContaining("there are no logs");
    assertThat(logs).isEmptyDirectory();
    Path log = append("day=2024-05-14/a", view, view.replace("14/May", "13/May"), "cut\n");
    model.run("daily", day);

    Files.writeString(log, view);
    assertThatThrownBy(() -> model.run("daily", day)).hasMessageContaining("2 fewer lines");
    assertThatThrownBy(() -> model.run("update", day)).hasMessageContaining("history of daily.hql");
    assertThatThrownBy(() -> Hive.script("request_tables")).hasMessageContaining("not a view");
    assertThat(Hive.rows("SELECT count(*) FROM hits")).containsExactly("2");

    Files.delete(log);
    Files.delete(log.getParent());
    model.run("daily", Map.of("logs", logs, "day", "2024-05-14", "force", true));
    assertThat(Trees.filesBelow(model.directory()))
        .noneMatch(file -> file.toString().contains("day="));
    assertThat(Hive.rows("SHOW PARTITIONS visits")).isEmpty();
  }

  @Test
  void aUsersTableOfTheSameNameIsRefused() {
    Hive.query("CREATE TABLE events (own INT)");
    assertThatThrownBy(() -> model.run("update", Map.of("logs", logs)))
        .hasMessageContaining("events that the model did not make");
    assertThat(Hive.rows("SHOW TABLES")).containsExactly("events");
  }

  @Test
  void aChangeThatWasHalfPublishedIsFinishedAndALateLineCanEmptyADay() throws Exception {
    append("access.log", line(IP, "14/May/2024:23:59:00", "GET /", BROWSER));
    model.run("update", Map.of("logs", logs, "gap", "5m"));

    append(
        "access.log",
        line(IP, "14/May/2024:01:00:00", "GET /robots.txt", BROWSER),
        line(IP, "15/May/2024:00:01:00", "GET /a", BROWSER),
        line(IP, "15/May/2024:00:11:00", "GET /b", BROWSER));
    Path obstacle = Files.createFile(model.directory().resolve("hits/day=2024-05-15"));
    assertThatThrownBy(() -> model.run("update", Map.of("logs", logs)))
        .hasMessageContaining("day=2024-05-15");
    Files.delete(obstacle);
    model.run("update", Map.of("logs", logs));

    assertThat(Duck.rows("SELECT count(*) FROM " + Duck.table(model.directory(), "hits")))
        .containsExactly("4");
    assertThat(
            Duck.rows(
                "SELECT day, number, entry_page FROM " + Duck.table(model.directory(), "visits")))
        .as("the gap is remembered")
        .containsExactlyInAnyOrder("2024-05-15 1 /a", "2024-05-15 2 /b");
    assertThat(Hive.rows("SELECT day, bot, bot_rule FROM clients"))
        .containsExactlyInAnyOrder("2024-05-14 undeclared robots", "2024-05-15 null null");
  }

  @Test
  void visitsAreNumberedOnFromTheirCountsWhichLateLinesAndExpiryReplace() throws IOException {
    LocalDate first = LocalDate.of(2024, 5, 1);
    for (List<Integer> days : List.of(List.of(1, 3), List.of(4), List.of(5), List.of(2))) {
      for (int day : days) {
        append("access.log", on(first.withDayOfMonth(day), "GET /"));
      }
      model.run("update", Map.of("logs", logs));
      if (days.contains(5)) {
        assertThat(Hive.rows("SELECT day, number FROM visit_counts"))
            .containsExactly("2024-05-05 3");
      }
    }
    assertThat(Hive.rows("SELECT number FROM visits ORDER BY start_ms LIMIT 9"))
        .containsExactly("1", "2", "3", "4", "5");

    model.run("update", Map.of("logs", logs, "keep_days", 3));
    assertThat(Hive.rows("SELECT * FROM visit_counts")).isEmpty();
  }

  @Test
  void whatLinesWereReadByIsRememberedOfARunThatEndsEarlyAndNothingElse() throws IOException {
    append("access.log", on(LocalDate.of(2024, 5, 1), "GET /"));
    model.run("update", Map.of("logs", logs));
    append("access.log", on(LocalDate.of(2024, 5, 2), "GET /"));
    assertThatThrownBy(
            () ->
                model.run(
                    "update",
                    Map.of(
                        "logs",
                        logs,
                        "dropped",
                        "path = '/admin'",
                        "page",
                        "no_such_column",
                        "keep_days",
                        1)))
        .hasMessageContaining("no_such_column");

    append("access.log", on(LocalDate.of(2024, 5, 3), "GET /admin"));
    append("access.log", on(LocalDate.of(2024, 5, 3), "GET /"));
    model.run("update", Map.of("logs", logs));
    assertThat(Hive.rows("SELECT path FROM hits")).containsExactly("/", "/", "/");
  }

  @Test
  void aCookieThatLooksLikeFlumesIdJoinsNoRequests() throws IOException {
    String cookie = "0123456789abcdef".repeat(2);
    for (String path : List.of("/a", "/b", "/b")) {
      append(
          "access.log", on(LocalDate.of(2024, 5, 1), "GET " + path).strip() + " " + cookie + "\n");
    }
    model.run("update", Map.of("logs", logs));
    assertThat(Hive.rows("SELECT path, copies FROM hits"))
        .containsExactlyInAnyOrder("/a 1", "/b 2");
  }

  @Test
  void aStrayDateDropsNoDay() throws IOException {
    LocalDate first = LocalDate.of(2024, 5, 1);
    for (int day : new int[] {-19_000, 0, 1, 2, 3, 4, 40, 41, 30_000}) {
      append("access.log", on(first.plusDays(day), "GET /"));
    }
    model.run("update", Map.of("logs", logs, "keep_days", 2));
    for (String table :
        List.of("hits", "clients", "tallies", "session_parts", "pageviews", "visits")) {
      assertThat(Hive.rows("SHOW PARTITIONS " + table))
          .hasSize(6)
          .first()
          .isEqualTo("day=2024-05-03");
    }
  }

  @Test
  @Tag("slow")
  void threeYearsOfDaysAreBuiltAndEmptied(@TempDir Path kept) throws Exception {
    LocalDate first = LocalDate.of(2021, 1, 1);
    for (int day = 0; day < 1100; day++) {
      append("access.log", on(first.plusDays(day), "GET /"));
    }
    for (String days : List.of("1100", "1099")) {
      Command.run("analyze", "--incremental", "--warehouse", kept, logs).succeeded();
      assertThat(
              Duck.rows(
                  "SELECT count(DISTINCT day), max(number) FROM "
                      + Duck.table(kept.resolve("warehouse/clickcomb.db"), "visits")))
          .containsExactly(days + " " + days);
      append("access.log", on(first.plusDays(1000), "GET /robots.txt"));
    }
  }
}
