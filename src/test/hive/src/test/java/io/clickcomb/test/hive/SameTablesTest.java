package io.clickcomb.test.hive;

import static io.clickcomb.test.hive.NaiveModel.DAY;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static org.assertj.core.api.Assertions.assertThat;

import io.clickcomb.test.hive.NaiveModel.Line;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * One pass, nightly runs in any order, and updates with late files and kills give the same tables.
 */
class SameTablesTest {
  private static final long FIRST_DAY = 19_856;
  private static final int DAYS = 4;

  @TempDir Path directory;
  private Random random;
  private final Map<String, Object> parameters = new HashMap<>();

  /** Two, or as many as -Dseeds=N says. Odd ones tell visitors apart by a cookie. */
  static LongStream seeds() {
    return LongStream.range(0, Integer.getInteger("seeds", 2));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void giveTheSameTables(long seed) throws Exception {
    random = new Random(seed);
    boolean byCookie = seed % 2 == 1;
    List<Line> lines = lines();
    Command.run(
            "analyze",
            "--site=example.com",
            "--visitor=" + (byCookie ? "remote_user" : "ip+agent"),
            "--warehouse",
            directory.resolve("kept"),
            append(directory.resolve("all.log"), lines))
        .succeeded();
    Path onePass = directory.resolve("kept/warehouse/clickcomb.db");
    NaiveModel naive = new NaiveModel(lines, byCookie);
    assertThat(
            Duck.rows(
                "SELECT visitor, number, start_ms, end_ms, pageviews, entry_page, exit_page FROM "
                    + Duck.table(onePass, "visits")))
        .containsExactlyInAnyOrderElementsOf(naive.visits);
    assertThat(
            Duck.rows(
                "SELECT visitor, epoch_ms, session_start_ms FROM " + Duck.table(onePass, "events")))
        .hasSameElementsAs(naive.events);

    parameters.put("own_hosts", "example.com");
    if (byCookie) {
      parameters.putAll(Map.of("visitor_id", "remote_user", "visitor", "${hivevar:visitor_by_id}"));
    }
    assertThat(tables(nightly(lines))).isEqualTo(tables(onePass));
    assertThat(tables(updates(lines))).isEqualTo(tables(onePass));
  }

  /** Visits crowd around midnight, one lasts for days, and some lines come twice. */
  private List<Line> lines() {
    List<Line> lines = new ArrayList<>();
    for (int burst = 0; burst < 70; burst++) {
      String ip = pick("192.0.2.1", "192.0.2.2", "192.0.2.3", "2001:db8::1", "2001:db8::2");
      String agent =
          pick(Model.BROWSER, Model.BROWSER.replace("125", "126"), Model.BROWSER, "Googlebot/2.1");
      long time =
          (FIRST_DAY + 1 + random.nextInt(DAYS - 1)) * DAY
              + 1000L * (random.nextInt(burst % 2 == 0 ? 9000 : 60_000) - 6000);
      for (int left = 1 + random.nextInt(7); left > 0; left--) {
        Line line =
            new Line(
                time,
                ip,
                pick("-", "u1", "u2"),
                agent,
                pick("GET", "GET", "GET", "POST"),
                random.nextInt(50) == 0 ? "/robots.txt" : pick("/", "/a", "/b", "/a.png"),
                random.nextInt(9) == 0 ? 404 : 200,
                random.nextBoolean() ? "" : "%032x".formatted(lines.size()));
        lines.addAll(Collections.nCopies(random.nextInt(8) == 0 ? 2 : 1, line));
        time += 1000L * Integer.parseInt(pick("0", "7", "600", "1800", "1801"));
      }
    }
    for (long time = FIRST_DAY * DAY + DAY / 2;
        time < (FIRST_DAY + 3) * DAY;
        time += 1000L * (900 + random.nextInt(900))) {
      lines.add(
          new Line(time, "192.0.2.9", "u9", Model.BROWSER, "GET", "/" + lines.size(), 200, ""));
      lines.add(new Line(time, "192.0.2.9", "u9", Model.BROWSER, "GET", "/a.png", 200, ""));
    }
    return lines;
  }

  private String pick(String... choices) {
    return choices[random.nextInt(choices.length)];
  }

  private static Path append(Path file, List<Line> lines) throws IOException {
    Files.createDirectories(file.getParent());
    return Files.write(file, lines.stream().map(Line::text).toList(), CREATE, APPEND);
  }

  /** Each directory has an hour of the next day, as where Flume's zone is not UTC. */
  private Path nightly(List<Line> lines) throws IOException {
    parameters.put("logs", directory.resolve("days"));
    List<LocalDate> days = new ArrayList<>();
    for (Line line : lines) {
      LocalDate day = LocalDate.ofEpochDay((line.time() - 3_600_000) / DAY);
      append(directory.resolve("days/day=" + day + "/log"), List.of(line));
      if (!days.contains(day)) {
        days.add(day);
      }
    }
    days.add(days.get(0));
    Collections.shuffle(days, random);
    try (Model model = new Model()) {
      for (LocalDate day : days) {
        parameters.put("day", day);
        if (random.nextInt(3) == 0) {
          model.runUpTo(random.nextDouble(), "daily", parameters);
        }
        model.run("daily", parameters);
      }
      return model.directory();
    }
  }

  /** A killed run is not run again before more lines come. */
  private Path updates(List<Line> lines) throws IOException {
    Path live = directory.resolve("live");
    parameters.put("logs", live);
    try (Model model = new Model()) {
      List<Line> late = new ArrayList<>();
      for (long day = FIRST_DAY; day < FIRST_DAY + DAYS; day++) {
        List<Line> timely = new ArrayList<>();
        for (Line line : lines) {
          if (line.time() / DAY == day) {
            // The lines of one second stay in one file, as their order counts.
            (day > FIRST_DAY + 1 && line.time() % 13_000 == 0 ? late : timely).add(line);
          }
        }
        append(live.resolve("access.log"), timely);
        model.runUpTo(
            random.nextBoolean() ? 1 : 0.3 + 0.7 * random.nextDouble(), "update", parameters);
      }
      append(live.resolve("other-server.log"), late);
      model.run("update", parameters);
      return model.directory();
    }
  }

  /** Without the two columns that say where a line was found. */
  private static List<String> tables(Path database) throws SQLException {
    List<String> rows = new ArrayList<>();
    for (String table :
        List.of("hits", "clients", "tallies", "session_parts", "pageviews", "events", "visits")) {
      String columns = table.equals("hits") ? "* EXCLUDE (file_offset, log_day)" : "*";
      rows.addAll(
          Duck.rows(
              "SELECT '%s', %s FROM %s ORDER BY ALL"
                  .formatted(table, columns, Duck.table(database, table))));
    }
    return rows;
  }
}
