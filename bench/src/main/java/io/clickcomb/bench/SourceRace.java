package io.clickcomb.bench;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** traffic_source beside its own list of rules, written with parse_url and CASE. */
final class SourceRace {
  private static final int ROWS = 2_000_000;
  private static final Path RULES =
      Path.of("core/src/main/resources/io/clickcomb/core/web/traffic-sources.txt");
  private static final List<String> QUERIES =
      List.of(
          "page=2",
          "q=red+shoes&sort=price",
          "gclid=Cj0KCQ",
          "fbclid=IwAR3",
          "utm_source=chatgpt.com",
          "utm_source=weekly&utm_medium=email&utm_campaign=may",
          "utm_source=fb&utm_medium=Paid_Social",
          "utm_source=partner");
  private static final List<String> HOSTS =
      List.of(
          "www.google.com",
          "www.google.co.uk",
          "www.bing.com",
          "duckduckgo.com",
          "search.yahoo.co.jp",
          "mail.google.com",
          "docs.google.com",
          "gemini.google.com",
          "t.co",
          "l.facebook.com",
          "news.ycombinator.com",
          "notgoogle.com");

  private final List<String> rules;

  private SourceRace(List<String> rules) {
    this.rules = rules;
  }

  static void report() throws IOException {
    // The sum changes if any row gets another channel.
    String sum = "SELECT count(*), sum(id * hash(%s) %% 1000003) FROM %s";
    String parsed =
        """
        (SELECT id, lower(parse_url(referrer, 'HOST')) AS host, parse_url(url, 'QUERY') AS query,
          lower(parse_url(url, 'QUERY', 'utm_source')) AS source,
          translate(lower(parse_url(url, 'QUERY', 'utm_medium')), '-_+', '') AS medium FROM hits) parsed
        """;
    new HiveRace()
        .setUp(
            "CREATE EXTERNAL TABLE hits (id BIGINT, url STRING, referrer STRING) ROW FORMAT DELIMITED FIELDS TERMINATED BY ' ' LOCATION '"
                + hits().getParent()
                + "'")
        .add(
            "channels",
            "traffic_source",
            sum.formatted("traffic_source(url, referrer, 'shop.example').channel", "hits"))
        .add(
            "channels",
            "parse_url and CASE",
            sum.formatted(new SourceRace(Files.readAllLines(RULES)).channel(), parsed))
        .run(false)
        .compare("traffic_source", "parse_url and CASE", 1);
  }

  /**
   * A quarter of the URLs have a query. A third of the referrers are own, and a third are absent.
   */
  private static Path hits() throws IOException {
    Path file = Files.createDirectories(Inputs.DIRECTORY.resolve("sources")).resolve("hits");
    Random random = new Random(1);
    try (Writer out = Files.newBufferedWriter(file)) {
      for (int id = 0; id < ROWS; id++) {
        String query =
            random.nextInt(4) == 0 ? "?" + QUERIES.get(random.nextInt(QUERIES.size())) : "";
        String referrer =
            switch (random.nextInt(6)) {
              case 0, 1 -> "-";
              case 2, 3 -> "https://shop.example/item/" + random.nextInt(5000);
              case 4 -> "https://" + HOSTS.get(random.nextInt(HOSTS.size())) + "/";
              default -> "https://blog" + random.nextInt(5000) + ".example/post";
            };
        out.write(
            id
                + " https://shop.example/item/"
                + random.nextInt(5000)
                + query
                + " "
                + referrer
                + "\n");
      }
    }
    return file;
  }

  private String channel() {
    StringBuilder mediums = new StringBuilder();
    StringBuilder sources = new StringBuilder();
    StringBuilder hosts = new StringBuilder();
    for (String channel : List.of("paid", "email", "ai", "social", "search")) {
      String then = " THEN '" + channel + "'";
      mediums
          .append(" WHEN medium IN ")
          .append(
              list(
                  matches(channel, match -> match.startsWith("medium="))
                      .map(match -> match.substring("medium=".length()))))
          .append(then);
      sources
          .append(" WHEN source IN ")
          .append(list(matches(channel, match -> match.matches("[\\w-]+"))))
          .append(" OR source")
          .append(isHostOf(channel))
          .append(then);
      hosts.append(" WHEN host").append(isHostOf(channel)).append(then);
    }
    return """
        CASE WHEN query%s THEN 'paid' %s
          WHEN medium RLIKE 'cp|^paid|^ppc$|^retargeting$' THEN 'paid'
          WHEN source IS NOT NULL THEN CASE %s ELSE 'referral' END
          WHEN host IS NULL THEN if(query%s, 'social', 'direct')
          WHEN host = 'shop.example' OR host LIKE '%%.shop.example' THEN 'internal'
          %s ELSE 'referral' END
        """
        .formatted(hasClickId("paid"), mediums, sources, hasClickId("social"), hosts);
  }

  private String hasClickId(String channel) {
    return matches(channel, match -> match.startsWith("?"))
        .map(match -> match.substring(1))
        .collect(joining("|", " RLIKE '(^|&)(", ")=[^&]'"));
  }

  private String isHostOf(String channel) {
    return " RLIKE '^(?:(?:www[.]|m[.])?"
        + anyOf(matches(channel, match -> match.startsWith("=")).map(match -> match.substring(1)))
        + "|(?:[^.]++[.])*"
        + anyOf(matches(channel, match -> match.contains(".") && !match.startsWith("=")))
        + ")$'";
  }

  private static String anyOf(Stream<String> hosts) {
    return hosts
        .map(host -> host.replace(".", "[.]").replace("*", "(?:com|(?:com?[.])?[a-z]{2})"))
        .collect(joining("|", "(?:", ")"));
  }

  private static String list(Stream<String> words) {
    return words.collect(joining("', '", "('", "')"));
  }

  private Stream<String> matches(String channel, Predicate<String> wanted) {
    return rules.stream()
        .filter(rule -> rule.startsWith(channel + ","))
        .flatMap(rule -> Stream.of(rule.split(",", 3)[2].trim().split(" ", -1)))
        .filter(wanted);
  }
}
