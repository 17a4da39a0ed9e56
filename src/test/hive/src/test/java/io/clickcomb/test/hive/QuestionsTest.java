package io.clickcomb.test.hive;

import static io.clickcomb.test.hive.Model.BROWSER;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.clickcomb.testing.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The questions after the first: some sessions only, a panel of one's own, an earlier period. */
class QuestionsTest {
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("dd/MMM/yyyy:HH:mm:ss", Locale.US);
  private static final LocalDateTime MONDAY = LocalDateTime.parse("2024-05-13T00:00");
  private static final String GOOGLE = "https://www.google.com/";

  @TempDir Path directory;
  private final StringBuilder log = new StringBuilder();

  private void add(
      int client, LocalDateTime time, String url, int status, String referrer, String agent) {
    log.append(
        "10.0.%d.%d - - [%s +0000] \"GET %s HTTP/1.1\" %d 5 \"%s\" \"%s\"\n"
            .formatted(
                client / 250, client % 250, TIME.format(time), url, status, referrer, agent));
  }

  private void view(int client, LocalDateTime time, String page, String referrer) {
    add(client, time, page, 200, referrer, BROWSER);
  }

  private Path file(String name, CharSequence text) throws IOException {
    return Files.writeString(directory.resolve(name), text);
  }

  @Test
  void aConditionAndPanelsOfOnesOwnAnswerForTheChosenSessions() throws IOException {
    for (int client = 0; client < 6; client++) {
      view(client, MONDAY.plusHours(client), client < 2 ? "/a" : "/b", client < 5 ? GOOGLE : "-");
      view(client, MONDAY.plusHours(client).plusMinutes(1), client == 4 ? "/c" : "/cart", "-");
      view(client, MONDAY.plusHours(client).plusMinutes(2), "/list.pdf", "-");
    }
    view(9, MONDAY.minusDays(1), "/a", GOOGLE);
    Path page = directory.resolve("page.html");

    JsonNode figures =
        Command.run(
                "analyze",
                "--json",
                "--report",
                page,
                "--since=2024-05-13",
                "--goal=/cart",
                "--where=source = 'Google' AND id IN (SELECT session_id FROM pageviews WHERE page = '/cart')",
                "--panel",
                file(
                    "by page.hql",
                    """
                    \uFEFF-- Saved on Windows.\r
                    with seen as (select page from pageviews)\r
                    select page, count(*) / (select count(*) from visits) as each_visit, '<b>' as note from seen group by page order by page desc;\r
                    """),
                "--panel",
                file("all.sql", "SELECT count(*) AS n FROM requests"),
                file("log", log))
            .json();

    Json.assertHas(
        figures,
        Json.read(
            """
        {"requests": 18, "channels": {"search": 4}, "goals": {"/cart": 4}}"""));
    Json.assertHas(
        figures.get("panels"),
        Json.read(
            """
        {"by page": [{"page": "/cart", "each_visit": 1, "note": "<b>"}, {"page": "/b", "each_visit": 0.5, "note": "<b>"},
           {"page": "/a", "each_visit": 0.5, "note": "<b>"}],
         "all": [{"n": 18}],
         "downloads": [{"file": "/list.pdf", "people": 4, "downloads": 4}],
         "campaigns": []}"""));
    assertThat(figures.at("/panels/sources/0/entry_pages"))
        .isEqualTo(
            Json.read(
                """
        [{"name": "/b", "sessions": 2}, {"name": "/a", "sessions": 2}]"""));
    assertThat(figures.at("/panels/pages/0/sources"))
        .isEqualTo(
            Json.read(
                """
        [{"name": "Google", "pageviews": 4}]"""));
    assertThat(page)
        .content()
        .contains("<bdi>by page</bdi>", "<th>Each visit", "&lt;b&gt;", "sessions where source");
  }

  @Test
  void aLongFunnelAndOddValuesAreShown() throws IOException {
    List<String> steps = IntStream.rangeClosed(1, 11).mapToObj(step -> "/step" + step).toList();
    for (int step = 0; step < 10; step++) {
      view(1, MONDAY.plusMinutes(step), steps.get(step), "-");
    }
    String query =
        "SELECT NULL AS a, array(CAST('NaN' AS DOUBLE)) AS b, map('to', '/?key=hunter2') AS c, -0.000012345 AS d, 1e30 AS d LIMIT ${hivevar:most_rows}";
    Path page = directory.resolve("page.html");

    String text =
        Command.run(
                "analyze",
                "--report",
                page,
                "--funnel",
                String.join(",", steps),
                "--panel",
                file("odd.hql", query),
                file("log", log))
            .succeeded()
            .out();

    assertThat(text).containsPattern("/step10 +1 +0 ").containsPattern("/step11 +0 +1 +100.0%");
    assertThat(List.of(text, Files.readString(page)))
        .allSatisfy(
            shown -> assertThat(shown).contains("NaN", "-0.0000123").doesNotContain("hunter2"));
  }

  @Test
  void wrongSqlIsRefusedByName() throws IOException {
    view(1, MONDAY, "/", "-");
    Path logs = file("log", log);
    Command.run("analyze", logs, "--where=sorce = 'a'").failed(1, "--where", "sorce", "entry_page");
    Command.run("analyze", logs, "--panel", file("a.hql", "SELECT nope FROM visits"))
        .failed(1, "nope", "a.hql");
    Command.run("analyze", logs, "--panel", file("b.hql", "DROP TABLE hits"))
        .failed(1, "one query");
    Command.run("analyze", logs, "--panel", file("c.hql", "SELECT 1; SELECT 2"))
        .failed(1, "2 statements");
    Command.run("analyze", logs, "--panel", file("d.hql", "WITH sessions AS (SELECT 1) SELECT 2"))
        .failed(1, "another name");
    Command.run("analyze", logs, "--panel", file("pages.hql", "SELECT 1")).failed(2, "already has");
  }

  @Test
  void flatTrafficIsFlatWhereverTheLogStartsAndEnds() throws IOException {
    for (int hour = 12; hour < 90; hour++) {
      view(hour, MONDAY.plusHours(hour), "/", "-");
    }
    view(1, LocalDateTime.parse("1970-01-01T00:00"), "/", "-");
    view(2, LocalDateTime.parse("2099-01-01T00:00"), "/", "-");
    Path page = directory.resolve("page.html");

    JsonNode figures =
        Command.run(
                "analyze",
                "--json",
                "--report",
                page,
                "--since=2024-05-15",
                "--compare",
                file("log", log))
            .json();

    assertThat(
            Stream.of("", "/compared", "/previous")
                .map(span -> figures.at(span + "/people/sessions").asInt()))
        .containsExactly(42, 30, 30);
    assertThat(figures.at("/axis/bucket_ms").asInt()).isEqualTo(3_600_000);
    assertThat(page)
        .content()
        .contains(
            "15 May 2024, 12:00 to 16 May 2024, 17:01 against 13 May 2024, 12:00 to 14 May 2024, 17:01",
            "+0.0%",
            "30 against 30",
            "1 request dated 1 Jan 2099. They are left out");
  }

  @Test
  void aKeptModelHasEveryCohortAndChartsNoStrayDate() throws Exception {
    for (int week = 0; week < 30; week++) {
      for (int later = 0; later <= 8 && week + later < 30; later++) {
        view(week, MONDAY.plusWeeks(week + later), "/", "-");
      }
    }
    view(99, LocalDateTime.parse("1970-01-01T00:00"), "/", "-");
    Path page = directory.resolve("page.html");

    JsonNode figures =
        Command.run(
                "analyze",
                "--json",
                "--report",
                page,
                "--warehouse",
                directory.resolve("kept"),
                file("log", log))
            .json();

    assertThat(figures.at("/people/visitors").asInt()).isEqualTo(31);
    assertThat(figures.at("/axis/start").asText()).isEqualTo("2024-05-13T00:00");
    assertThat(figures.get("stray_dates"))
        .isEqualTo(
            Json.read(
                """
        [{"first_ms": 0, "last_ms": 0, "requests": 1}]"""));
    try (Browser browser = new Browser(page, 1280)) {
      browser.focus("#retention summary");
      browser.press("Enter");
      assertThat(browser.rowsOf("retention")).hasSize(30).noneMatch(row -> row.contains("\t0.0%"));
    }
  }

  @Test
  void eachMissingAddressIsABrokenLinkAProbeOrAnIcon() throws IOException {
    String crawler = "Mozilla/5.0 (compatible; Googlebot/2.1; +http://www.google.com/bot.html)";
    add(1, MONDAY, "/gone", 404, "https://a.example/one", BROWSER);
    add(2, MONDAY, "/gone", 404, "https://a.example/two", BROWSER);
    add(3, MONDAY, "/gone", 404, "https://a.example/two", crawler);
    add(3, MONDAY, "/old.php", 410, "-", crawler);
    add(3, MONDAY, "/wp-content/badminton.jpg", 404, "-", crawler);
    add(4, MONDAY, "/tool.zip", 404, "-", "Wget/1.21");
    add(5, MONDAY, "http://other-host/", 404, GOOGLE, BROWSER);
    add(6, MONDAY, "/webdav/", 404, "-", BROWSER);
    add(7, MONDAY, "/wp-login.php", 404, "https://a.example/wp-login.php", BROWSER);
    add(1, MONDAY, "/favicon.ico?v=2", 404, "https://a.example/gone", BROWSER);

    JsonNode panels = Command.run("analyze", "--panels", file("log", log)).json().get("panels");

    assertThat(panels.get("broken_links"))
        .isEqualTo(
            Json.read(
                """
        [{"address": "/gone", "people": 2, "requests": 3, "linked_from": ["https://a.example/two", "https://a.example/one"]},
         {"address": "/old.php", "people": 0, "requests": 1, "linked_from": []},
         {"address": "/tool.zip", "people": 0, "requests": 1, "linked_from": []},
         {"address": "/wp-content/badminton.jpg", "people": 0, "requests": 1, "linked_from": []}]"""));
    assertThat(panels.get("probes").findValuesAsText("address"))
        .containsExactly("/", "/webdav/", "/wp-login.php");
    assertThat(panels.get("missing_icons").findValuesAsText("address"))
        .containsExactly("/favicon.ico");
  }
}
