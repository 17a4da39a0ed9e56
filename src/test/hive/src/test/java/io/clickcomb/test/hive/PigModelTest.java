package io.clickcomb.test.hive;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.clickcomb.testing.Json;
import io.clickcomb.testing.KnownData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** model.pig against the tables of analyze. */
class PigModelTest {
  private static final String AGENT =
      "Mozilla/5.0 (X11; Linux x86_64; rv:125.0) Gecko/20100101 Firefox/125.0";
  private static final String SITE = "hurence.com";

  @TempDir Path directory;
  private Path logs;

  @BeforeEach
  void makeLogs() throws IOException {
    logs = Files.createDirectory(directory.resolve("logs"));
  }

  @Test
  void givesTheCommandsPageViewsAndVisits() throws IOException {
    for (Path file : KnownData.site().files()) {
      Files.copy(file, logs.resolve(file.getFileName()));
    }
    List<String> lines =
        new ArrayList<>(
            List.of(
                line("2001:db8:0:1::a", "-", "10:00:00", "GET /added/six"),
                line("2001:db8:0:1::b", "-", "10:00:10", "GET /added/neighbour"),
                line("10.0.0.1", "-", "10:00:00", "GET /added/proxied")
                    + " \"203.0.113.1, 10.0.0.2\"",
                line("192.0.2.1", "-", "10:00:00", "GET /added/trusted") + " \"203.0.113.2\"",
                line("203.0.113.3", "-", "10:00:00", "GET /added/twice"),
                line("203.0.113.3", "-", "10:00:00", "GET /added/twice"),
                line("203.0.113.3", "-", "10:00:00", "GET /added/twice?utm_source=mail"),
                line("203.0.113.3", "-", "10:00:01", "GET /added/twice"),
                line("203.0.113.4", "-", "23:59:00", "GET /added/late"),
                line("203.0.113.4", "-", "00:01:00", "GET /added/early")
                    .replace("04/Nov", "05/Nov"),
                line("203.0.113.5", "-", "10:00:00", "GET /added/login"),
                line("203.0.113.5", "-", "10:00:02", "POST /added/login"),
                referred(line("203.0.113.7", "-", "10:00:00", "GET /added/found"), "google.com"),
                referred(line("203.0.113.7", "-", "11:00:00", "GET /added/resumed"), SITE)));
    for (int minute = 10; minute < 20; minute++) {
      lines.add(line("203.0.113.8", "-", "10:" + minute + ":00", "GET /added/polled"));
    }
    // Counted each time that it comes, this line would make its client a crawler.
    for (int i = 0; i < 20; i++) {
      lines.add(line("203.0.113.6", "-", "10:00:00", "GET /added/resent") + " " + "0a".repeat(16));
    }
    lines.add(line("203.0.113.9", "-", "10:00:00", "GET /added/bare").replace(AGENT, "-"));
    for (String path : List.of("/added/traefik", "/style.css")) {
      lines.add(
          line("203.0.113.10", "-", "10:00:00", "GET " + path).replace(AGENT, "-")
              + " 7 \"web\" \"-\" 3ms");
    }
    Files.write(logs.resolve("added.log"), lines);
    Files.writeString(
        logs.resolve("worker.log"),
        """
        {"ClientIP":"203.0.113.11","ClientRequestURI":"/added/worker","EdgeStartTimestamp":1383559200,"WorkerSubrequest":true}
        {"ClientIP":"203.0.113.11","ClientRequestURI":"/style.css","EdgeStartTimestamp":1383559200}
        """);

    assertThat(compare(Map.of("trusted_proxies", "192.0.2.0/24"), "--trusted-proxies=192.0.2.0/24"))
        .containsExactlyInAnyOrder(
            "2001:db8:0:1::/64 six",
            "2001:db8:0:1::/64 neighbour",
            "203.0.113.1 proxied",
            "203.0.113.2 trusted",
            "203.0.113.3 twice",
            "203.0.113.3 twice",
            "203.0.113.3 twice",
            "203.0.113.4 late",
            "203.0.113.4 early",
            "203.0.113.6 resent",
            "203.0.113.10 - traefik",
            "203.0.113.7 found",
            "203.0.113.7 resumed");
  }

  @Test
  void tellsVisitorsApartByAnId() throws IOException {
    Files.write(
        logs.resolve("ids.log"),
        List.of(
            line("203.0.113.1", "-", "09:49:59", "GET /added/beyond"),
            line("203.0.113.1", "-", "09:50:00", "GET /added/within"),
            line("203.0.113.1", "-", "10:00:00", "GET /added/first"),
            line("203.0.113.1", "ann", "10:00:00", "GET /added/style.css"),
            line("203.0.113.1", "bob", "10:00:00", "GET /added/own"),
            line("203.0.113.1", "-", "10:01:00", "GET /added/between"),
            line("203.0.113.1", "bob", "10:02:00", "GET /added/again"),
            line("203.0.113.1", "-", "10:03:00", "GET /added/after"),
            line("203.0.113.2", "ann", "10:04:00", "GET /added/moved"),
            line("203.0.113.3", "-", "23:59:00", "GET /added/late"),
            line("203.0.113.3", "cy", "00:01:00", "GET /added/early").replace("04/Nov", "05/Nov")));

    assertThat(
            compare(
                Map.of("visitor_id", "remote_user", "gap", "10m"),
                "--visitor=remote_user",
                "--gap=10m"))
        .containsExactlyInAnyOrder(
            "203.0.113.1 beyond",
            "ann within",
            "ann first",
            "bob own",
            "bob between",
            "bob again",
            "203.0.113.1 after",
            "ann moved",
            "203.0.113.3 late",
            "cy early");
  }

  private static String line(String ip, String user, String time, String request) {
    return "%s - %s [04/Nov/2013:%s +0000] \"%s HTTP/1.1\" 200 9 \"-\" \"%s\""
        .formatted(ip, user, time, request, AGENT);
  }

  private static String referred(String line, String host) {
    return line.replace("\"-\"", "\"https://www." + host + "/\"");
  }

  /** Runs both, and returns the visitor and the name of each added page view. */
  private List<String> compare(Map<String, ?> parameters, String... flags) throws IOException {
    Path kept = directory.resolve("kept");
    Path output = directory.resolve("output");
    Map<String, Object> all = new HashMap<>(parameters);
    all.putAll(Map.of("input", logs, "output", output, "own_hosts", SITE));
    Pig.run("local", Pig.script("model"), all).succeeded();
    List<Object> analyze =
        new ArrayList<>(List.of("analyze", logs, "--site", SITE, "--warehouse", kept));
    analyze.addAll(List.of(flags));
    Command.run(analyze.toArray()).succeeded();

    List<JsonNode> tables =
        Command.run(
                "sql",
                "--output=json",
                "--warehouse",
                kept,
                "--database=clickcomb",
                "-e",
                "SELECT * FROM pageviews; SELECT * FROM visits")
            .rows();
    List<JsonNode> stored = new ArrayList<>();
    for (String table : List.of("pageviews", "visits")) {
      Pig.stored(output.resolve(table)).forEach(row -> stored.add(Json.read(row)));
    }
    assertThat(stored.stream().map(PigModelTest::text).sorted())
        .containsExactlyInAnyOrderElementsOf(
            tables.stream().map(PigModelTest::text).sorted().toList());
    return stored.stream()
        .filter(row -> row.path("path").asText().startsWith("/added/"))
        .map(
            row ->
                row.get("visitor").asText().replace(AGENT, "").strip()
                    + row.get("path").asText().replace("/added/", " "))
        .toList();
  }

  /** The columns in their order, with times in one spelling. */
  private static String text(JsonNode row) {
    List<String> columns = new ArrayList<>();
    for (Map.Entry<String, JsonNode> column : row.properties()) {
      Object value =
          column.getKey().matches("(.*_)?ts")
              ? Instant.parse(column.getValue().asText().replace(' ', 'T').replaceFirst("Z?$", "Z"))
              : column.getValue();
      columns.add(column.getKey() + "=" + value);
    }
    return columns.toString();
  }
}
