package io.clickcomb.test.hive;

import static io.clickcomb.test.hive.Model.BROWSER;
import static org.assertj.core.api.Assertions.assertThat;

import io.clickcomb.testing.Clickcomb;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The same traffic gives the same people, whichever server has logged it. */
class SamePeopleTest {
  private static final Pattern IF_SENT = Pattern.compile("<([^|>]*)\\|([^>]*)>");
  private static final DateTimeFormatter COMMON_LOG =
      DateTimeFormatter.ofPattern("dd/MMM/yyyy:HH:mm:ss", Locale.ROOT);

  /**
   * For each client that is a person: its number, how many visitors it is, and their page views.
   */
  private static final Map<String, List<String>> PEOPLE_BY_HEADERS =
      Map.of(
          "both", List.of("1 2 3"),
          "agent", List.of("1 2 3", "4 1 20"),
          "none", List.of("1 1 3", "2 1 1", "3 1 1", "4 1 20"));

  private record Request(int client, int second, String path, String referrer, String agent) {
    String loggedBy(String template, String network, int day) {
      LocalDateTime time = LocalDateTime.of(2024, 5, day, 9, 0).plusSeconds(second);
      return IF_SENT
          .matcher(template)
          .replaceAll(
              part ->
                  Matcher.quoteReplacement(
                      part.group(
                          (part.group(1).contains("@agent") ? agent : referrer).isEmpty() ? 2 : 1)))
          .replace("@ip", network + client)
          .replace("@clf", COMMON_LOG.format(time))
          .replace("@iso", "@dayT@clock")
          .replace("@day", time.toLocalDate().toString())
          .replace("@clock", DateTimeFormatter.ISO_LOCAL_TIME.format(time))
          .replace("@epoch", Long.toString(time.toEpochSecond(ZoneOffset.UTC)))
          .replace("@path", path)
          .replace("@referrer", referrer)
          .replace("@agent%20", agent.replace(" ", "%20"))
          .replace("@agent+", agent.replace(' ', '+'))
          .replace("@agent", agent)
          .replace("\\n", "\n");
    }
  }

  /**
   * Two people at one address, a client with no agent, a declared bot and an undeclared crawler.
   */
  private static List<Request> traffic() {
    List<Request> requests =
        new ArrayList<>(
            List.of(
                new Request(2, 0, "/", "", ""),
                new Request(1, 0, "/", "https://www.google.com/", BROWSER),
                new Request(1, 40, "/a", "https://a.example/", BROWSER),
                new Request(1, 90, "/b", "", BROWSER.replace("Linux", "FreeBSD")),
                new Request(3, 0, "/", "", "Mozilla/5.0 (compatible; Googlebot/2.1)")));
    IntStream.range(0, 20)
        .forEach(page -> requests.add(new Request(4, 3 * page * page, "/p" + page, "", BROWSER)));
    return requests;
  }

  /** All logs share one directory and two days. Traefik keeps the headers only on the first. */
  private static List<String> writeLogs(Path logs) throws IOException {
    List<String[]> servers =
        Files.readAllLines(Clickcomb.HOME.resolve("src/test/hive/src/test/resources/servers.txt"))
            .stream()
            .filter(line -> !line.startsWith("#"))
            .map(line -> line.split(" ", 3))
            .toList();
    String presets =
        Command.run("parse", "--format=unknown").err().replaceAll("(?s).*one of |\\..*", "");
    assertThat(servers.stream().map(server -> server[0])).contains(presets.split(", | and | or "));
    List<String> people = new ArrayList<>();
    for (int i = 0; i < servers.size(); i++) {
      String[] server = servers.get(i);
      String network = "198.18." + i + ".";
      int day = server[0].equals("traefik") && server[1].equals("both") ? 13 : 14;
      Files.write(
          logs.resolve(server[0] + i),
          traffic().stream().map(request -> request.loggedBy(server[2], network, day)).toList());
      PEOPLE_BY_HEADERS.get(server[1]).forEach(person -> people.add(network + person));
    }
    return people;
  }

  @Test
  void everyPresetGivesThePeopleThatItsHeadersAllow() throws IOException {
    Path logs = Hive.newDirectory();
    List<String> people = writeLogs(logs);
    try (Model model = new Model()) {
      model.run("update", Map.of("logs", logs, "format", "auto", "own_hosts", "a.example"));
      assertThat(Hive.rows("SELECT error FROM bad_lines")).isEmpty();
      assertThat(
              Hive.rows(
                  "SELECT substring_index(visitor, ' ', 1), count(DISTINCT visitor), count(*) FROM pageviews GROUP BY substring_index(visitor, ' ', 1)"))
          .containsExactlyInAnyOrderElementsOf(people);
    }
  }

  @Test
  void aQuietDayOfBotsIsNoLogWithoutAgents() throws IOException {
    StringBuilder log =
        new StringBuilder(Model.line("192.0.2.1", "14/May/2024:09:00:00", "GET /", BROWSER));
    for (String day : List.of("13", "15")) {
      log.append(Model.line("192.0.2.2", day + "/May/2024:09:00:00", "GET /", "-"));
    }
    try (Model model = new Model()) {
      model.run("update", Map.of("logs", Hive.directoryOf(log.toString())));
      assertThat(Hive.rows("SELECT day FROM visits")).containsExactly("2024-05-14");
    }
  }
}
