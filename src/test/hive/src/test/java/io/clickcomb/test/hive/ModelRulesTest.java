package io.clickcomb.test.hive;

import static io.clickcomb.test.hive.Model.BROWSER;
import static io.clickcomb.test.hive.Model.line;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.clickcomb.testing.Clickcomb;
import io.clickcomb.testing.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The usual rules of the model, and a user's own. */
class ModelRulesTest {
  private static final String NINE = "14/May/2024:09:00:00";

  @TempDir Path directory;

  private static String at(int second) {
    return "14/May/2024:09:%02d:%02d".formatted(second / 60, second % 60);
  }

  private static String with(String line, String more) {
    return line.strip() + " " + more + "\n";
  }

  /** The manual's code block that starts so. */
  private static String example(String start) throws IOException {
    return Pattern.compile("(?s)```\\w+\n(" + Pattern.quote(start) + ".*?)```")
        .matcher(Files.readString(Clickcomb.HOME.resolve("docs/model.md")))
        .results()
        .findFirst()
        .orElseThrow()
        .group(1);
  }

  @Test
  void theManualsColumnAndRulesReachSqlAndTheReport() throws Exception {
    Path live = Files.createDirectory(directory.resolve("logs"));
    Files.writeString(
        live.resolve("access.log"),
        with(line("192.0.2.1", NINE, "GET /products/17?partner=acme", BROWSER), "b")
            + with(line("192.0.2.2", NINE, "GET /products/42", BROWSER), "a")
            + with(line("192.0.2.3", NINE, "GET /", BROWSER + " AcmeWatch"), "a")
            + with(line("192.0.2.4", NINE, "GET /", BROWSER), "a").repeat(501));
    Files.writeString(directory.resolve("bots.txt"), example("monitor:"));
    // As an editor on Windows saves it.
    Files.writeString(
        directory.resolve("my-rules.hql"),
        "\uFEFF" + example("-- my-rules.hql").replace("\n", "\r\n"));
    ProcessBuilder commands =
        new ProcessBuilder(
            "bash",
            "-ec",
            example("./clickcomb analyze --incremental")
                .replace("./clickcomb", Clickcomb.HOME.resolve("clickcomb").toString()));

    assertThat(Clickcomb.run(commands.directory(directory.toFile())).succeeded().out())
        .containsPattern("b +affiliate +/products/:id +1")
        .containsPattern("a +direct +/products/:id +1")
        .containsPattern("monitor +agent +1")
        .containsPattern("undeclared +greedy +501");
    assertThat(directory.resolve("site.html"))
        .content()
        .contains("affiliate", "/products/:id", "AcmeWatch", "greedy", "own rules for");
  }

  @Test
  void aKeptModelRemembersItsRulesAndTakesAColumnLater() throws Exception {
    Path log =
        Files.writeString(
            Files.createDirectory(directory.resolve("logs")).resolve("access.log"),
            line("192.0.2.1", NINE, "GET /a/1", BROWSER));
    Path rules = Files.writeString(directory.resolve("rules.hql"), "SET hivevar:pgae='all';");
    String kept = "--warehouse=" + directory.resolve("kept");
    Command.run("analyze", "--incremental", kept, "--rules", rules, log)
        .failed(1, "pgae", "is no rule");
    Command.run(
            "analyze",
            "--incremental",
            kept,
            "--rules",
            Files.writeString(rules, "SET hivevar:page='all';"),
            log)
        .succeeded();
    Command.run(
            "analyze",
            "--incremental",
            kept,
            "--rules",
            Files.writeString(rules, "SET hivevar:page=nonsense;"),
            log)
        .failed(1, "nonsense");
    Files.writeString(log, Files.readString(log) + line("192.0.2.1", at(9), "GET /a/2", BROWSER));
    Command.run("analyze", "--incremental", kept, "--column=protocol", log).succeeded();
    assertThat(
            Command.run(
                    "sql",
                    kept,
                    "--database=clickcomb",
                    "--output=json",
                    "-e",
                    "SELECT page, protocol FROM pageviews ORDER BY ts")
                .rows())
        .extracting(row -> row.get("page").asText() + " " + row.get("protocol").asText())
        .containsExactly("all null", "all HTTP/1.1");
  }

  @Test
  void theUsualRulesKnowBotsProxiesAndVisitors() throws IOException {
    String log =
        IntStream.range(0, 12)
                .mapToObj(i -> line("198.51.100.1", at(60 * i), "GET /", BROWSER))
                .collect(joining())
            + IntStream.range(0, 20)
                .mapToObj(i -> line("198.51.100.2", at(i * i), "GET /" + i, BROWSER))
                .collect(joining())
            + line("198.51.100.3", at(2), "POST /login", BROWSER)
            + line("198.51.100.3", at(0), "GET /login", BROWSER)
            + line("198.51.100.4", NINE, "GET /", "-")
            + with(
                line("10.0.0.1", at(0), "GET /login", BROWSER),
                "\"192.0.2.66, 203.0.113.1, 10.0.0.2\"")
            + with(line("127.0.0.1", at(9), "POST /login", BROWSER), "\"203.0.113.1\"")
            + with(line("203.0.113.2", NINE, "GET /", BROWSER), "\"192.0.2.66\"")
            + with(line("10.0.0.1", NINE, "GET /", BROWSER), "\"-\"")
            + line("2001:db8::1", at(0), "GET /", BROWSER)
            + line("2001:db8::2", at(5), "GET /a.pdf", BROWSER);
    try (Model model = new Model()) {
      model.run("update", Map.of("logs", Hive.directoryOf(log)));
      assertThat(Hive.rows("SELECT ip, bot, bot_rule FROM clients WHERE bot IS NOT NULL"))
          .containsExactlyInAnyOrder(
              "198.51.100.1 undeclared polls",
              "198.51.100.2 undeclared crawls",
              "198.51.100.3 undeclared posts",
              "198.51.100.4 other agent");
      assertThat(
              Hive.rows(
                  "SELECT substring_index(visits.visitor, ' ', 1), method FROM visits LEFT JOIN events ON id = session_id"))
          .containsExactlyInAnyOrder(
              "203.0.113.1 POST", "203.0.113.2 null", "10.0.0.1 null", "2001:db8::/64 GET");
    }
  }

  @Test
  void onlyAResendIsADuplicateAndALoadBalancerGetsAdvice() throws IOException {
    String twice = line("10.0.0.1", NINE, "GET /", BROWSER).repeat(2);
    String others =
        IntStream.range(0, 4)
            .mapToObj(i -> line("10.0.0.1", at(i), "GET /", BROWSER + "." + i))
            .collect(joining());
    Files.writeString(directory.resolve("a.log"), twice + others);
    Files.writeString(directory.resolve("beginning.log"), twice);
    Files.writeString(
        directory.resolve("flume.log"),
        with(line("10.0.0.1", at(7), "GET /b", BROWSER), "0123456789abcdef".repeat(2)).repeat(2));
    Clickcomb.Run run = Command.run("analyze", "--json", directory);
    JsonNode figures = run.json();
    Json.assertHas(figures, Json.of(Map.of("lines", 10, "duplicates", 3, "requests", 7)));
    Json.assertHas(figures.get("people"), Json.of(Map.of("visitors", 5, "pageviews", 6)));
    assertThat(run.err()).contains("X-Forwarded-For");
  }
}
