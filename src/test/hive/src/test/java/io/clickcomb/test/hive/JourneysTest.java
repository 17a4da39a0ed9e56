package io.clickcomb.test.hive;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.clickcomb.testing.Clickcomb;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Sequences, weeks, percentages and salts in both engines, and the scripts that question a log. */
class JourneysTest {
  private static final String BROWSER =
      "Mozilla/5.0 (X11; Linux x86_64; rv:126.0) Gecko/20100101 Firefox/126.0";
  private static final String FORMAT = "%h %u %t \"%r\" %>s \"%{Referer}i\" \"%{User-Agent}i\" %D";

  /** The time is a day and a minute of May 2024, such as "14 09:00". */
  private static String line(
      String ip, String user, String time, String url, int status, String referrer, int micros) {
    return "%s %s [%s:00 +0000] \"GET %s HTTP/1.1\" %s \"%s\" \"%s\" %s\n"
        .formatted(
            ip, user, time.replace(" ", "/May/2024:"), url, status, referrer, BROWSER, micros);
  }

  private static String view(String ip, String time, String url, String referrer) {
    return line(ip, "-", time, url, 200, referrer, 1);
  }

  private static List<String> run(String script, Map<String, ?> parameters, String... lines)
      throws IOException {
    Path logs = Hive.directoryOf(String.join("", lines) + "bad line\n");
    try (Model model = new Model()) {
      model.run("update", Map.of("logs", logs, "format", FORMAT, "own_hosts", "shop.example"));
      return Hive.text(Hive.scripts(parameters, script));
    }
  }

  @Test
  void attributesConversionsInThreeWays() throws IOException {
    String own = "https://www.shop.example/";
    assertThat(
            run(
                "attribution",
                Map.of("goal", "path = '/thanks'", "attribution_days", 7),
                view("tooLongAgo", "01 09:00", "/", "https://www.bing.com/"),
                view("tooLongAgo", "14 09:00", "/thanks", own),
                view("a", "10 09:00", "/", "https://www.google.com/"),
                view("a", "11 09:00", "/?utm_source=letter&utm_medium=email&utm_campaign=may", "-"),
                view("a", "12 09:00", "/", "-"),
                view("a", "12 09:01", "/thanks", own),
                view("a", "12 09:02", "/thanks", own),
                view("a", "13 09:00", "/", "https://www.bing.com/"),
                view("neverBuys", "12 09:00", "/", "https://www.google.com/"),
                view("bot", "12 09:00", "/thanks", "-").replace(BROWSER, "Googlebot/2.1")))
        .containsExactly(
            "direct null null 1 1 1.333",
            "email letter may 0 1 0.333",
            "search Google null 1 0 0.333");
  }

  @Test
  void countsNextPagesWithinSessions() throws IOException {
    assertThat(
            run(
                "next_pages",
                Map.of("from_page", "path = '/cart'"),
                view("a", "14 09:00", "/cart", "-"),
                view("a", "14 09:01", "/logo.png", "-"),
                line("a", "-", "14 09:02", "/missing", 404, "-", 1),
                view("a", "14 09:03", "/pay", "-"),
                view("b", "14 09:00", "/cart", "-"),
                view("b", "14 09:01", "/pay", "-"),
                view("b", "14 09:02", "/cart", "-"),
                view("b", "14 12:00", "/help", "-")))
        .containsExactly("/pay 2 66.7", "null 1 33.3");
  }

  @Test
  void entriesFunnelsAndRetentionCountPeoplesPageViews() throws IOException {
    assertThat(
            run(
                "entry_exit_pages",
                Map.of(),
                view("a", "13 00:00", "/", "-"),
                view("a", "13 00:01", "/cart", "-"),
                view("b", "19 23:00", "/", "-"),
                view("b", "19 23:01", "/logo.png", "-"),
                view("a", "27 10:00", "/help", "-"),
                view("c", "20 00:00", "/cart", "-"),
                view("bot", "20 00:00", "/", "-").replace(BROWSER, "Googlebot/2.1")))
        .containsExactly("/ 2 1 1", "/cart 1 2 1", "/help 1 1 1");
    Hive.query("USE " + Model.last());
    try {
      assertThat(Hive.text(Hive.scripts(Map.of("steps", "path = '/', path = '/cart'"), "funnel")))
          .containsExactly("1 2 2", "2 1 1");
      assertThat(Hive.text(Hive.script("retention")))
          .containsExactly("2024-05-13 0 2 100.0", "2024-05-13 2 1 50.0", "2024-05-20 0 1 100.0");
    } finally {
      Hive.query("USE default");
    }
  }

  @Test
  void stitchesAnIdToItsLastUser() throws IOException {
    String log =
        String.join(
            "",
            view("own", "14 09:00", "/", "-"),
            line("own", "ann", "14 09:01", "/", 200, "-", 1),
            line("own", "guess", "14 09:02", "/", 401, "-", 1),
            line("shared", "zoe", "14 09:00", "/", 200, "-", 1),
            line("shared", "bob", "15 09:00", "/", 200, "-", 1),
            view("stranger", "14 09:00", "/", "-"));
    Hive.scripts(
        Map.of("anonymous_id", "ip", "format", FORMAT, "logs", Hive.directoryOf(log)),
        "raw_files",
        "stitch_users");
    assertThat(Hive.rows("SELECT * FROM stitched_users"))
        .containsExactlyInAnyOrder(
            "own ann 1 2024-05-14 09:01:00", "shared bob 2 2024-05-14 09:00:00");
  }

  @Test
  void ranksEndpointsByPercentile() throws IOException {
    assertThat(
            run(
                "slow_endpoints",
                Map.of(),
                IntStream.rangeClosed(0, 100)
                    .mapToObj(i -> line("a", "-", "14 09:00", "/orders/" + i, 200, "-", i * 1000))
                    .collect(joining()),
                line("a", "-", "14 09:00", "/2fa", 200, "-", 60_500).repeat(10),
                line("a", "-", "14 09:00", "/rare", 200, "-", 9_000_000)))
        .containsExactly("GET /orders/:id 101 50.0 95.0 99.0", "GET /2fa 10 60.5 60.5 60.5");
  }

  @Test
  void matchesAsARegularExpressionOverSortedRowsDoes() throws IOException {
    Hive.sampleLogs(3000);
    String ours =
        """
        SELECT ip, match_sequence(ts, 'pattern=1 !3* 2', path LIKE '/products/%', path = '/cart', path = '/')
        FROM logs WHERE path LIKE '/products/%' OR path IN ('/cart', '/') GROUP BY ip
        """;
    List<String> expected =
        Hive.rows(
            """
            SELECT ip, size(split(concat_ws('', sorted.step), '1[^3]*?2')) - 1 FROM (
              SELECT sort_array(collect_list(named_struct('ms', epoch_ms,
                'step', CASE path WHEN '/cart' THEN '2' WHEN '/' THEN '3' ELSE '1' END))) AS sorted, ip
              FROM logs WHERE path LIKE '/products/%' OR path IN ('/cart', '/') GROUP BY ip) visitors
            """);
    assertThat(expected).anyMatch(row -> !row.endsWith(" 0"));
    assertThat(Hive.rows(ours)).containsExactlyInAnyOrderElementsOf(expected);
    assertThat(Hive.rowsWith(ours, "hive.map.aggr=false"))
        .containsExactlyInAnyOrderElementsOf(expected);
    Hive.assertRefused(
        "SELECT match_sequence(ts, 'pattern=1 2', true) FROM logs",
        "match_sequence: the pattern names step 2");
  }

  @Test
  void startsWeeksOnMondayInTheZone() {
    assertThat(
            Hive.rows(
                "SELECT time_windows(TIMESTAMP '2024-03-31 12:00:00', 'size=7d, start=Monday, zone=Europe/Paris')"))
        .containsExactly("2024-03-24 23:00:00 2024-03-31 22:00:00");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SELECT sessions('a', 0L, 'salt=hush, gap=x')",
        "SELECT sessionize('a', 0L, 'salt=hush, gaps=1m')",
        "SELECT session_id('a', 0L, 'gap=1m salt=hush') OVER (ORDER BY 1)",
        "SELECT sessions('a', 5L, 'salt=hush')",
        "SELECT sessionize('a', 5L, 'salt=hush')"
      })
  void keepsTheSaltOutOfErrors(String query) {
    assertThatThrownBy(() -> Hive.query(query))
        .hasMessageContaining("session")
        .hasMessageNotContaining("hush");
  }

  @Test
  void keepsTheSaltOutOfPigsErrors() throws IOException {
    Path script =
        Pig.text(
            """
            DEFINE Sessions io.clickcomb.pig.Sessions('salt=hush, gap=x');
            events = LOAD '$input' AS (id:chararray, ms:long);
            found = FOREACH (GROUP events BY id) GENERATE Sessions(events.(id, ms));
            DUMP found;
            """);
    Clickcomb.Run run = Pig.run("local", script, Map.of("input", Hive.directoryOf("")));
    assertThat(run.err()).contains("option gap").doesNotContain("hush");
  }

  @Test
  void givesTheSameInPig() throws IOException {
    String events =
        """
        a,1715677200000,10
        a,1715677260000,100
        a,1715677320000,85
        a,1715677380000,100
        a,1715677440000,10
        """;
    Hive.csvTable("readings", "id STRING, ms BIGINT, level INT", events);
    Path output = Hive.newDirectory().resolve("out");
    Path script =
        Pig.text(
            """
            DEFINE Occurrences io.clickcomb.pig.MatchSequence('pattern=(1|2) !1* 1, within=1h');
            DEFINE Sessions io.clickcomb.pig.Sessions('salt=Pepper=');
            DEFINE Sessionize io.clickcomb.pig.Sessionize('salt=Pepper=');
            DEFINE Pivots io.clickcomb.pig.PivotPoints('prominence=20%');
            DEFINE Weeks io.clickcomb.pig.TimeWindows('size=7d, start=monday');
            events = LOAD '$input' USING PigStorage(',') AS (id:chararray, ms:long, level:int);
            steps = FOREACH events GENERATE id, ms, (level == 100 ? true : false) AS high, (level == 10 ? true : false) AS low;
            counts = FOREACH (GROUP steps BY id) GENERATE Occurrences(steps.(ms, high, low));
            STORE counts INTO '$output/matches';
            others = FOREACH (GROUP events BY id) {
              sorted = ORDER events BY ms;
              GENERATE Sessions(sorted.(id, ms)) AS found, Sessionize(sorted.(id, ms)) AS marked,
                Pivots(sorted.(id, ms, level)) AS pivots, FLATTEN(Weeks(1715677200000L));
            }
            picked = FOREACH others GENERATE MAX(found.id), MAX(marked.session_id), pivots.position, $3;
            STORE picked INTO '$output/others';
            """);
    Pig.run("local", script, Map.of("input", Hive.directoryOf(events), "output", output))
        .succeeded();
    String id = "25b7d047dd020bfa7dbe60ba93d22921";
    assertThat(Pig.stored(output.resolve("matches")))
        .containsExactly("1")
        .isEqualTo(
            Hive.rows(
                "SELECT match_sequence(ms, 'pattern=(1|2) !1* 1, within=1h', level = 100, level = 10) FROM readings"));
    assertThat(Pig.stored(output.resolve("others")))
        .containsExactly(id + " " + id + " {(2),(4)} 1715558400000");
    String sorted = " FROM noopstreaming(ON readings PARTITION BY id ORDER BY ms)";
    assertThat(Hive.rows("SELECT pivot_points(id, ms, level, 'prominence=20%')" + sorted))
        .containsExactly("a 2 1715677260000 100 peak", "a 4 1715677380000 100 peak");
    for (String query :
        List.of(
            "SELECT sessions(id, ms, 'salt=Pepper=')[0].id FROM readings",
            "SELECT merge_sessions('a', found[0], 'salt=Pepper=')[0].id FROM (SELECT sessions(id, ms) AS found FROM readings) s",
            "SELECT session_id(id, ms, 'salt=Pepper=') OVER (PARTITION BY id ORDER BY ms) FROM readings",
            "SELECT session_id FROM (SELECT sessionize(id, ms, 'salt=Pepper=')" + sorted + ") s")) {
      assertThat(Hive.rows(query)).containsOnly(id);
    }
  }
}
