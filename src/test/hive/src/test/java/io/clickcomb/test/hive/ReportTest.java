package io.clickcomb.test.hive;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.clickcomb.testing.Json;
import io.clickcomb.testing.KnownData;
import io.clickcomb.testing.SharedData;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.assertj.core.data.Percentage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportTest {
  @TempDir Path directory;

  private static List<String> section(JsonNode seen, String id) {
    List<String> rows = new ArrayList<>();
    seen.get("sections").get(id).forEach(row -> rows.add(row.asText()));
    return rows;
  }

  private static long sumOfBars(List<String> bars) {
    return bars.stream()
        .mapToLong(
            bar -> Long.parseLong(bar.replaceFirst(".*?: ([\\d,]+) .*", "$1").replace(",", "")))
        .sum();
  }

  private static void assertFitsAndIsInert(JsonNode seen) {
    Json.assertHas(
        seen,
        Json.of(
            Map.of("overflow", 0, "spilling", 0, "active", 0, "requests", 0, "barsOffScreen", 0)));
    assertThat(seen.get("tallestBar").asInt()).isGreaterThan(100);
  }

  private static JsonNode look(Path page, int width) throws Exception {
    try (Browser browser = new Browser(page, width)) {
      return browser.look();
    }
  }

  private static Map<String, Long> counts(JsonNode rows, String label, String number) {
    Map<String, Long> counts = new HashMap<>();
    rows.forEach(row -> counts.put(row.get(label).asText(), row.get(number).asLong()));
    return counts;
  }

  @Test
  void showsTheSiteOnADeskAndOnAPhone() throws Exception {
    Path page = directory.resolve("site.html");
    List<Path> logs = KnownData.site().files();
    JsonNode figures =
        Command.run(
                "analyze",
                "--json",
                "--zone=Asia/Kathmandu",
                KnownData.BY_ADDRESS,
                KnownData.DISTINCT,
                "--report",
                page,
                logs.get(0),
                logs.get(1))
            .json();

    Json.assertHas(figures, KnownData.site().figures());
    assertFitsAndIsInert(look(page, 340));
    JsonNode seen = look(page, 1280);
    assertFitsAndIsInert(seen);
    assertThat(seen.get("text").asText())
        .contains(
            "(Asia/Kathmandu)", figures.get("duplicates") + " duplicates", "--geoip", "--goal");
    long sessions = figures.at("/people/sessions").asLong();
    assertThat(sumOfBars(section(seen, "people_over_time"))).isEqualTo(sessions);
    assertThat(sumOfBars(section(seen, "heat_map"))).isEqualTo(sessions);
    assertThat(sumOfBars(section(seen, "statuses_over_time")))
        .isEqualTo(figures.get("requests").asLong());
    assertThat(section(seen, "exits"))
        .hasSize(10)
        .noneMatch(row -> row.matches("(?s)(\\*|\\S*(\\.png|rss\\.xml|robots\\.txt)).*"));
    assertThat(section(seen, "bot_names")).anyMatch(row -> row.startsWith("Baiduspider"));
    if (SharedData.isPresent()) {
      assertThat(section(seen, "sources"))
          .noneMatch(row -> row.contains("hurence") || row.contains("google."))
          .first()
          .asString()
          .startsWith("Google\t");
      assertThat(section(seen, "probes")).anyMatch(row -> row.startsWith("/cgi-bin/php"));
      assertThat(section(seen, "downloads"))
          .singleElement()
          .asString()
          .contains("What is Hadoop.pdf");
      assertThat(figures.at("/panels/broken_links").findValuesAsText("address"))
          .hasSizeLessThan(30)
          .contains("/node/hadoop.apache.org", "/node/membase.org")
          .doesNotContain("/", "/webdav/", "/wp-login.php");
    }
  }

  @Test
  void theRichSamplesPanelsAgreeWithItsLines() throws Exception {
    Path log =
        Files.writeString(
            directory.resolve("log"), Command.run("sample", "--rich").succeeded().out());
    Path page = directory.resolve("rich.html");
    JsonNode figures =
        Command.run(
                "analyze",
                "--json",
                "--since=2024-04-29",
                "--until=2024-05-12",
                "--compare",
                "--goal=/thanks",
                "--funnel=/cart,/thanks,/never",
                "--report",
                page,
                log)
            .json();

    Map<Boolean, List<JsonNode>> lines =
        Command.run("parse", log).rows().stream()
            .filter(row -> row.get("ts").asText().compareTo("2024-05-13") < 0)
            .collect(
                Collectors.partitioningBy(
                    row -> row.get("ts").asText().compareTo("2024-04-29") >= 0));
    assertThat(figures.get("requests").asInt()).isEqualTo(lines.get(true).size());
    assertThat(figures.at("/previous/requests").asInt()).isEqualTo(lines.get(false).size());
    JsonNode panels = figures.get("panels");
    assertThat(counts(panels.get("server_errors"), "path", "errors"))
        .isEqualTo(
            lines.get(true).stream()
                .filter(row -> row.get("status").asInt() >= 500)
                .collect(groupingBy(row -> row.get("path").asText(), counting())));
    List<Long> checkouts =
        lines.get(true).stream()
            .filter(row -> row.get("path").asText().equals("/checkout"))
            .map(row -> row.get("duration_us").asLong())
            .sorted()
            .toList();
    assertThat(panels.at("/slow_endpoints/0/p95_ms").asDouble())
        .isCloseTo(
            checkouts.get((95 * checkouts.size() + 99) / 100 - 1) / 1000.0,
            Percentage.withPercentage(1));
    assertThat(figures.at("/goals/~1thanks").asLong())
        .isEqualTo(
            lines.get(true).stream()
                .filter(
                    row ->
                        row.get("path").asText().equals("/thanks")
                            && row.get("status").asInt() == 200)
                .count());
    assertThat(figures.at("/funnel/2/sessions").asText()).isEqualTo("0");
    assertThat(figures.at("/funnel/2/lost")).isEqualTo(figures.at("/funnel/1/sessions"));
    assertThat(
            Stream.of("broken_links", "probes", "missing_icons")
                .flatMap(name -> panels.get(name).findValues("requests").stream())
                .mapToLong(JsonNode::asLong)
                .sum())
        .isEqualTo(figures.at("/status/404").asLong());
    Json.assertHas(
        panels.at("/broken_links/0"),
        Json.of(
            Map.of(
                "address",
                "/old/worm-bins?size=…",
                "linked_from",
                List.of("https://shop.example.com/guides/composting"))));

    try (Browser browser = new Browser(page, 1280)) {
      assertThat(browser.rowsOf("people_over_time"))
          .filteredOn(bar -> bar.contains("Peak"))
          .hasSizeLessThan(4)
          .anyMatch(bar -> bar.matches("Wed 8 May.*Hacker News.*/guides/balcony-gardens.*"));
      assertOneBarIsRead(browser);
      assertListsWorkByKeyboard(browser, panels.get("pages"));
      browser.resize(340);
      assertFitsAndIsInert(browser.look());
      browser.focus(".peak");
      assertThat(
              browser
                  .ask(
                      """
              parseFloat(getComputedStyle(document.activeElement, '::after').top)
                - document.activeElement.offsetTop - document.activeElement.offsetHeight""")
                  .asInt())
          .as("the text lies below the bars")
          .isPositive();
      browser.showAsPrinted();
      assertFitsAndIsInert(browser.look());
      assertThat(browser.textOf("#pages"))
          .contains("“/GUIDES” is in 3 of")
          .doesNotContain("All ", "Only the first");
      assertThat(browser.textOf("#paths")).contains("Only the first 10 of").doesNotContain("All ");
    }
  }

  private static void assertOneBarIsRead(Browser browser) throws Exception {
    List<String> bars = browser.rowsOf("people_over_time");
    browser.pointAt(".bars div:nth-child(20)");
    assertThat(browser.look().get("readings")).isEqualTo(Json.of(List.of(bars.get(19))));
    browser.focus(".bars div");
    browser.press("ArrowRight");
    assertThat(browser.look().get("readings")).isEqualTo(Json.of(List.of(bars.get(1))));
    browser.pointAt(".bars div:nth-child(30)");
    browser.press("ArrowRight");
    assertThat(browser.look().get("readings")).isEqualTo(Json.of(List.of(bars.get(30))));
  }

  private static void assertListsWorkByKeyboard(Browser browser, JsonNode pages) throws Exception {
    List<String> devices = browser.rowsOf("devices");
    browser.focus("#devices th:nth-child(2) button");
    browser.press("Enter");
    browser.press("Enter");
    assertThat(browser.rowsOf("devices")).startsWith(devices.get(devices.size() - 1));

    browser.focus("#sources td summary");
    browser.press("Enter");
    assertThat(browser.rowsOf("sources").get(0)).containsPattern("Entry pages\\s+/");

    browser.focus("#pages .more summary");
    String place =
        "[document.activeElement.innerText, document.activeElement.getBoundingClientRect().top]";
    JsonNode before = browser.ask(place);
    for (int rows : List.of(pages.size(), 10)) {
      browser.press("Enter");
      assertThat(browser.rowsOf("pages")).hasSize(rows);
      assertThat(browser.ask(place)).isEqualTo(before);
    }
    browser.press("Tab");
    browser.type("/GUIDES");
    assertThat(browser.rowsOf("pages")).hasSize(3);
  }

  @Test
  void textFromALogStaysTextAndThePageStaysSmall() throws Exception {
    String markup = "<img/src=x/onerror=alert(1)>{{inputs}}&amp;";
    String line =
        "192.0.%d.%d - - [14/May/2024:09:15:42 +0000] \"GET %s HTTP/1.1\" %d 5 \"http://a.example/<b>\" \"Mozilla/5.0 (X11; Linux x86_64; rv:125.0) Gecko/20100101 Firefox/125.0\"\n";
    StringBuilder text =
        new StringBuilder(
            line.formatted(9, 1, "/" + markup, 200)
                + line.formatted(9, 2, "/" + markup, 200)
                + "\n</pre><script>alert(1)</script>\n");
    for (int i = 0; i < 360; i++) {
      text.append(
          line.formatted(
              i / 250, i % 250, "/" + i + "&".repeat(5000), List.of(200, 404, 500).get(i % 3)));
    }
    Path page = directory.resolve("odd.HTML");
    Command.run(
            "analyze", "--report", page, Files.writeString(directory.resolve("<script>.log"), text))
        .succeeded();

    assertThat(Files.size(page)).isLessThan(1_000_000);
    JsonNode seen = look(page, 340);
    assertFitsAndIsInert(seen);
    assertThat(section(seen, "pages").get(0)).startsWith("/" + markup + "\t2\t2");
    assertThat(section(seen, "bad_lines").get(0)).contains("<script>.log\t4");
    assertThat(seen.get("text").asText()).contains("texts are cut");
  }

  @Test
  void aListKeepsTheRowsThatFitAndASearchSaysSo() throws Exception {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < 6000; i++) {
      text.append(
          Model.line(
              "10.0.%d.%d".formatted(i / 250, i % 250),
              "14/May/2024:09:15:42",
              "GET /article/%04d".formatted(i),
              Model.BROWSER));
    }
    Path page = directory.resolve("many.html");
    Command.run("analyze", "--report", page, Files.writeString(directory.resolve("log"), text))
        .succeeded();

    assertThat(Files.size(page)).isBetween(980_000L, 1_000_000L);
    try (Browser browser = new Browser(page, 1280)) {
      browser.focus("#pages input");
      browser.type("/0987");
      assertThat(browser.rowsOf("pages")).singleElement().asString().startsWith("/article/0987");
      assertThat(browser.textOf("#pages .found"))
          .contains("is in 1 of the first", "were not searched");
    }
  }

  @Test
  void noSecretOfTheLogIsShown() throws Exception {
    String line =
        "192.0.2.%d - - [14/May/2024:09:15:42 +0000] \"GET %s HTTP/1.1\" %d 5 \"%s\" \"Mozilla/5.0 (X11; Linux x86_64; rv:125.0) Gecko/20100101 Firefox/125.0%s\"\n";
    StringBuilder text =
        new StringBuilder("GET /login?password=hunter2 ann@example.com\n{\"key\": \"hunter2\"}\n");
    int visitor = 0;
    for (String page :
        List.of(
            "/gone?email=ann@example.com",
            "/u/ann%40example.com",
            "/?utm_campaign=spring&key=hunter2",
            "/?utm_source=ann@example.com")) {
      for (int status : List.of(200, 404, 500)) {
        for (String agent : List.of("", " (bot; ann@example.com)")) {
          text.append(
              line.formatted(
                  visitor++, page, status, "https://mail.example/reset?token=hunter2", agent));
        }
      }
    }
    Path log = Files.writeString(directory.resolve("access.log"), text);
    Path page = directory.resolve("page.html");

    String json = Command.run("analyze", "--json", "--report", page, log).succeeded().out();

    assertThat(List.of(json, Files.readString(page)))
        .allSatisfy(
            shown ->
                assertThat(shown)
                    .contains("/gone", "spring")
                    .doesNotContain("hunter2", "example.com"));
  }

  @Test
  void aPeriodThatCutsDaysIsComparedWithTheOneBefore() throws Exception {
    StringBuilder text = new StringBuilder();
    for (String time :
        List.of(
            "13/May/2024:01:00:00",
            "13/May/2024:23:50:00",
            "14/May/2024:00:10:00",
            "14/May/2024:13:00:00",
            "14/May/2024:18:00:00")) {
      text.append(Model.line("192.0.2.1", time, "GET /", Model.BROWSER));
    }
    JsonNode figures =
        Command.run(
                "analyze",
                "--panels",
                "--since=2024-05-14T09:00",
                "--compare",
                "--goal=/",
                Files.writeString(directory.resolve("log"), text))
            .json();
    Json.assertHas(figures, Json.of(Map.of("requests", 2, "sessions", 2)));
    Json.assertHas(figures.get("previous"), Json.of(Map.of("requests", 2, "sessions", 1)));
    assertThat(figures.at("/previous/goals/~1").asInt()).isOne();
  }

  @Test
  void aLogWithoutTimesStillGetsItsLists() throws Exception {
    Path page = directory.resolve("plain.html");
    Command.run(
            "analyze",
            "--format=%h %U %b",
            "--report",
            page,
            Files.writeString(directory.resolve("log"), "192.0.2.1 /only 5\n"))
        .succeeded();
    assertThat(page).content().contains("The log has no times", "<bdi>/only</bdi>");
  }

  @Test
  void aWrongPlaceIsRefusedBeforeTheWork() throws Exception {
    Path log = Files.writeString(directory.resolve("access.log"), "precious");
    Command.run("analyze", "--report", log).failed(2, ".html");
    assertThat(log).hasContent("precious");
    Command.run("analyze", "--report", directory.resolve("none/a.html")).failed(1, "no directory");
  }
}
