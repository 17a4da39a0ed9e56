package io.clickcomb.test.hive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.data.Percentage.withPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import io.clickcomb.test.hive.TrackedSite.Beacon;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The figures from nginx's log, against those of a tracker in the pages that Chromium shows. */
@Tag("slow")
class TrackerTest {
  private static final int GAP_SECONDS = 40;
  private static final String RICH_FORMAT =
      "--format=$remote_addr - $remote_user [$time_local] \"$request\" $status $body_bytes_sent"
          + " \"$http_referer\" \"$http_user_agent\" \"$http_sec_fetch_dest\" \"$http_sec_purpose\""
          + " \"$sent_http_content_type\"";

  /** Each is a visitor, where it starts, and its steps. */
  private static final String COLD_VISITS =
      """
      0 shop.localhost/board/ linger /guide/
      1 shop.localhost/
      2 www.baidu.com/#/ /pricing/ order
      3 www.baidu.com/#/guide/ /guide.zip /terms/
      4 www.sogou.com/#/old /pricing/ back /board/ /
      5 forum.example/#/ /guide/ /old
      6 forum.example/#/pricing/
      7 shop.localhost/offer?utm_source=Weekly&utm_medium=email /pricing/ order
      8 shop.localhost/offer/?utm_source=weekly&utm_medium=email
      9 www.baidu.com/#/ /terms/ / /guide/
      """;

  private static final String WARM_VISITS =
      """
      1 www.sogou.com/#/guide/ /pricing/
      2 shop.localhost/
      3 shop.localhost/offer?utm_source=weekly&utm_medium=email /terms/ /guide/
      5 www.baidu.com/#/board/ /
      6 shop.localhost/pricing/ order
      9 forum.example/#/ /pricing/ back
      """;

  @TempDir Path directory;

  @Test
  void theLogGivesTheTrackersVisitorsSessionsAndSources() throws Exception {
    List<Beacon> beacons;
    try (TrackedSite site = new TrackedSite(directory)) {
      browse(site, COLD_VISITS);
      for (int script = 20; script < 23; script++) {
        site.fetch(script, "", "/");
        site.fetch(script + 3, "http://shop.localhost/", "/guide/", "/pricing/", "/thanks/");
      }
      site.fetch(26, "https://www.google.com/", "/guide/");
      site.fetch(27, "", "/", "/site.css", "/.env", "/.git/config");
      Thread.sleep(1000L * GAP_SECONDS);
      browse(site, WARM_VISITS);
      beacons = site.beacons;
    }

    Map<String, Long> lastSeen = new HashMap<>();
    Map<String, Integer> sources = new TreeMap<>();
    for (Beacon view : beacons) {
      Long before = lastSeen.put(view.id(), view.millis());
      if (before == null || view.millis() - before > 1000 * GAP_SECONDS) {
        sources.merge(source(view), 1, Integer::sum);
      }
    }
    int sessions = sources.values().stream().mapToInt(count -> count).sum();
    assertThat(lastSeen).hasSize(10);
    assertThat(Files.readAllLines(directory.resolve("plain.log")))
        .as("a warm cache spares the style")
        .filteredOn(line -> line.contains("GET /site.css HTTP/1.1"))
        .hasSizeLessThan(16);

    for (String log : List.of("plain.log", "rich.log")) {
      JsonNode figures =
          Command.run(
                  "analyze",
                  "--panels",
                  "--gap=" + GAP_SECONDS + "s",
                  "--goal=POST /order",
                  "--goal=*.zip",
                  log.equals("rich.log") ? RICH_FORMAT : "--format=auto",
                  directory.resolve(log))
              .json();
      Map<String, Integer> found =
          new TreeMap<>(Map.of("direct", figures.at("/channels/direct").asInt()));
      for (JsonNode row : figures.at("/panels/sources")) {
        found.put(row.get("source").asText().toLowerCase(Locale.ROOT), row.get("sessions").asInt());
      }
      System.out.printf(
          "%s: %s %s%nThe tracker: %d visitors, %d sessions, %d page views, %s%n",
          log, figures.get("people"), found, lastSeen.size(), sessions, beacons.size(), sources);
      assertThat(figures.at("/people/visitors").asInt())
          .isCloseTo(lastSeen.size(), withPercentage(5));
      assertThat(figures.at("/people/sessions").asInt()).isCloseTo(sessions, withPercentage(5));
      assertThat(found).isEqualTo(sources);
      assertThat(figures.at("/people/pageviews").asInt())
          .isCloseTo(beacons.size(), withPercentage(20));
      assertThat(figures.get("goals").toString()).isEqualTo("{\"POST /order\":3,\"*.zip\":1}");
    }
  }

  private static String source(Beacon view) {
    String query = Objects.toString(view.url().getQuery(), "");
    if (query.startsWith("utm_source=")) {
      return query.split("[=&]", -1)[1].toLowerCase(Locale.ROOT);
    }
    String host = Objects.toString(view.referrer().getHost(), "shop.localhost");
    return host.equals("shop.localhost") ? "direct" : host.replaceAll("^www[.]|[.]com$", "");
  }

  private static void browse(TrackedSite site, String visits) throws Exception {
    List<Callable<Object>> jobs = new ArrayList<>();
    for (String visit : visits.lines().toList()) {
      List<String> words = List.of(visit.split(" ", -1));
      jobs.add(
          () -> {
            site.browse(
                Integer.parseInt(words.get(0)), words.get(1), words.subList(2, words.size()));
            return visit;
          });
    }
    ExecutorService browsers = Executors.newFixedThreadPool(3);
    try {
      for (Future<Object> job : browsers.invokeAll(jobs)) {
        job.get();
      }
    } finally {
      browsers.shutdown();
    }
  }
}
