package io.clickcomb.test.hive;

import static io.clickcomb.test.hive.Model.BROWSER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import io.clickcomb.testing.Clickcomb;
import io.clickcomb.testing.Json;
import io.clickcomb.testing.SharedData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Who counts as a person, what as a page view, and where a visit came from. */
class AnswersTest {
  private static final String FORMAT =
      "$time_iso8601 $host $remote_addr $request_method $request_uri $status $http_referer"
          + " $http_sec_fetch_dest $http_sec_purpose $sent_http_content_type $http_user_agent";

  @TempDir Path directory;
  private final StringBuilder log = new StringBuilder();

  /** The request is a method, a URL, a status and a referrer, and then perhaps three headers. */
  private void add(int day, int second, String host, int client, String... requests) {
    for (String request : requests) {
      log.append(
          "2024-05-%02dT09:%02d:%02dZ %s 192.0.2.%d %s%s %s\n"
              .formatted(
                  day,
                  second / 60,
                  second % 60,
                  host,
                  client,
                  request,
                  request.split(" ", -1).length == 4 ? " - - -" : "",
                  BROWSER.replace("125", "1" + day)));
    }
  }

  private void addReaders(
      int day, String host, int first, int count, String referrer, String asset) {
    for (int client = first; client < first + count; client++) {
      add(
          day,
          0,
          host,
          client,
          "GET / 200 " + referrer,
          "GET " + asset + " 200 https://" + host + "/");
    }
  }

  @Test
  void aClientWithNoAssetIsABotOnlyWhereOthersLoadThem() throws IOException {
    String google = "https://www.google.com/";
    addReaders(1, "own.example", 1, 9, google, "/site.css");
    add(1, 0, "own.example", 20, "GET /a 200 https://own.example/", "GET /config.js 404 -");
    add(1, 0, "own.example", 21, "GET /a 200 -", "GET /api/me 200 https://own.example/a");
    add(1, 0, "own.example", 22, "GET / 200 -", "GET /site.css 200 -", "GET /.env 200 -");
    // A site on a CDN still serves its icon, and the few styles that the CDN has missed.
    addReaders(1, "cdn.example", 30, 12, google, "/favicon.ico");
    addReaders(1, "cdn.example", 50, 3, google, "/site.css");
    add(1, 0, "cdn.example", 60, "GET /a 200 -");
    // The cache is warm, though the browser has had an update.
    for (int day : List.of(15, 16)) {
      addReaders(day, "own.example", 5 * day, 10, "-", "/site.css");
      add(day, 0, "own.example", day - 14, "GET / 200 -");
    }
    // The site has moved its assets away.
    for (int client = 100; client < 105; client++) {
      add(17, 0, "own.example", client, "GET / 200 " + google);
    }
    try (Model model = new Model()) {
      model.run("update", Map.of("logs", Hive.directoryOf(log.toString()), "format", FORMAT));
      assertThat(Hive.rows("SELECT day, ip, bot, bot_rule FROM clients WHERE bot IS NOT NULL"))
          .containsExactlyInAnyOrder(
              "2024-05-01 192.0.2.20 undeclared no_assets",
              "2024-05-01 192.0.2.22 scanner probes",
              "2024-05-16 192.0.2.2 undeclared no_assets");
      assertThat(Hive.rows("SELECT DISTINCT page FROM pageviews"))
          .containsExactlyInAnyOrder(
              "own.example/", "own.example/a", "cdn.example/", "cdn.example/a");
    }
  }

  @Test
  void aLateAssetChangesTheVerdictsOfTheDaysAfterIt() throws IOException {
    addReaders(1, "own.example", 1, 10, "-", "/site.css");
    addReaders(15, "own.example", 1, 10, "-", "/site.css");
    add(15, 0, "own.example", 20, "GET / 200 -");
    Path logs = Hive.directoryOf(log.toString());
    try (Model model = new Model()) {
      model.run("update", Map.of("logs", logs, "format", FORMAT));
      assertThat(Hive.rows("SELECT count(*) FROM visits")).containsExactly("20");
      add(1, 9, "own.example", 20, "GET /site.css 200 -");
      Files.writeString(logs.resolve("data"), log);
      model.run("update", Map.of("logs", logs, "format", FORMAT));
      assertThat(Hive.rows("SELECT count(*) FROM visits")).containsExactly("21");
    }
  }

  @Test
  void viewsSourcesAndGoalsAreThoseOfATracker() throws IOException {
    String host = "shop.example";
    String from = "https://shop.example";
    add(
        1,
        0,
        host,
        1,
        "GET /go?utm_source=Weekly&amp;utm_medium=Email&amp;utm_campaign=May 302 -",
        "GET /z/index.html 200 - document - text/html",
        "GET /a;jsessionid=1 200 " + from + "/z/index.html document - text/html",
        "GET /thanks 200 " + from + "/a empty prefetch text/html",
        "GET /avatar/7 200 " + from + "/a image - image/png",
        "GET /basket 200 " + from + "/a empty - application/json");
    add(1, 9, host, 1, "POST /checkout 422 " + from + "/a");
    add(
        1,
        0,
        host,
        2,
        "GET /?p=12&fbclid=1 200 http://203.0.113.9/",
        "POST /checkout 303 " + from + "/?p=12");
    add(1, 5, host, 2, "GET /thanks/?total=19.90 200 " + from + "/?p=12");
    add(1, 9, host, 2, "GET /thanks/?total=19.90 200 " + from + "/?p=12", "GET /a.pdf 206 -");
    add(1, 0, host, 3, "GET /thanks?total=5 200 https://www.paypal.com/");
    add(1, 0, host, 4, "GET /z 200 http://203.0.113.9:8080/");
    for (int client = 10; client < 15; client++) {
      add(1, 0, host, client, "GET /vase.jpg 200 https://forum.example/");
    }
    add(
        1,
        99,
        host,
        4,
        "GET /vase.jpg 200 https://forum.example/",
        "GET /jug.jpg 200 https://forum.example/");
    add(
        1,
        99,
        host,
        4,
        "GET /cup.jpg 200 https://forum.example/",
        "GET /pot.jpg 200 https://forum.example/");
    Path page = directory.resolve("page.html");

    Clickcomb.Run run =
        Command.run(
            "analyze",
            "--json",
            "--report",
            page,
            "--format=" + FORMAT,
            "--goal=/thanks",
            "--goal=post /checkout",
            "--goal=*.pdf",
            "--goal=/?p=12",
            "--goal=/thank",
            "--goal=/",
            "--goal=Shop.example/thanks/?total=5",
            "--goal=other.example/thanks",
            "--goal-value=url_param(query, 'total')",
            "--funnel=POST /checkout,/thanks/,/a.pdf",
            Files.writeString(directory.resolve("log"), log));

    JsonNode figures = run.json();
    Json.assertHas(
        figures,
        Json.read(
            """
            {"site": ["shop.example"], "channels": {"email": 1, "social": 1, "direct": 2},
             "goals": {"/thanks": 2, "post /checkout": 1, "*.pdf": 1, "/?p=12": 1, "/thank": 0,
               "/": 0, "Shop.example/thanks/?total=5": 1, "other.example/thanks": 0},
             "goal_values": {"/thanks": 24.9, "post /checkout": 0, "*.pdf": 0, "/?p=12": 0, "/thank": 0,
               "/": 0, "Shop.example/thanks/?total=5": 5, "other.example/thanks": 0}}
            """));
    assertThat(figures.at("/funnel/2/sessions").asInt()).isOne();
    assertThat(figures.at("/panels/pages").findValuesAsText("page"))
        .containsExactly("/thanks", "/z", "/?p=12", "/a");
    assertThat(figures.at("/panels/exits").findValuesAsText("exit_page"))
        .containsExactly("/thanks", "/a", "/z");
    assertThat(figures.at("/panels/sources").findValuesAsText("source"))
        .containsExactly("Facebook", "weekly");
    assertThat(figures.at("/panels/campaigns/0/campaign").asText()).isEqualTo("may");
    Json.assertHas(
        figures.get("rules"), Json.of(Map.of("probes", 1, "no_assets", 0, "headers", 1)));
    assertThat(run.err()).contains("the goal /thank. The nearest pages are /thanks, ");
    assertThat(page).content().contains("24.90", "Nearest pages: <bdi>/thanks", "no_assets is off");
  }

  @TestFactory
  Stream<DynamicTest> givesTheSharedCasesAnswers() throws IOException {
    return SharedData.cases("answers").stream()
        .map(each -> dynamicTest(each.get("kind").asText(), () -> check(each)));
  }

  private void check(JsonNode each) throws IOException {
    Path logs = Files.createDirectory(directory.resolve(each.get("id").asText()));
    for (Map.Entry<String, JsonNode> file : each.get("files").properties()) {
      Files.writeString(logs.resolve(file.getKey()), file.getValue().asText());
    }
    List<Object> arguments = new ArrayList<>(List.of("analyze", "--panels", logs));
    each.get("args").forEach(argument -> arguments.add(argument.asText()));
    JsonNode figures = Command.run(arguments.toArray()).json();
    for (Map.Entry<String, JsonNode> expected : each.get("expected").properties()) {
      assertThat(figures.at("/" + expected.getKey().replace("/", "~1").replace('.', '/')))
          .as(expected.getKey())
          .isEqualTo(expected.getValue());
    }
  }
}
