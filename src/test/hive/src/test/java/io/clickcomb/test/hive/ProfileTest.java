package io.clickcomb.test.hive;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.clickcomb.testing.Clickcomb;
import io.clickcomb.testing.Json;
import io.clickcomb.testing.Profile;
import io.clickcomb.testing.Server;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The page of --profile, against what plain SQL counts. */
class ProfileTest {
  @TempDir Path directory;

  private static Path logs;
  private static int images;
  private static int high;
  private static int joined;

  @BeforeAll
  static void count() throws IOException {
    logs = Hive.directoryOf(Command.run("sample", "--lines=900").out());
    String[] counts =
        Hive.rows(
                """
                CREATE TEMPORARY EXTERNAL TABLE profiled (ip STRING, method STRING, path STRING)
                ROW FORMAT SERDE 'io.clickcomb.hive.serde.AccessLogSerDe' LOCATION '%s';
                SELECT sum(image), sum(high), sum(image * high) FROM (
                  SELECT max(if(method = 'GET' AND path LIKE '/images/%%', 1, 0)) AS image, if(hash_score(ip) >= 60, 1, 0) AS high
                  FROM profiled GROUP BY ip) addresses
                """
                    .formatted(logs))
            .get(0)
            .split(" ", -1);
    images = Integer.parseInt(counts[0]);
    high = Integer.parseInt(counts[1]);
    joined = Integer.parseInt(counts[2]);
  }

  private Path page() {
    return directory.resolve("job.html");
  }

  private Profile assertBranchesAndJoins() throws Exception {
    Profile profile = Profile.read(page());
    assertThat(profile.state()).isEqualTo("succeeded");
    assertThat(profile.reloads()).isFalse();
    assertThat(profile.stageWith("branch").rowsIn()).isEqualTo("900");
    assertThat(profile.stageWith("branch").bytesIn()).endsWith("kB");
    assertThat(profile.stageWith("join").tasks()).isEqualTo("1");
    assertThat(profile.stageWith("join").time()).endsWith(" s");
    assertThat(profile.stageWith("sort").rowsOut()).isEqualTo("" + joined);
    assertThat(
            profile.stages().stream()
                .filter(stage -> stage.does().startsWith("group"))
                .mapToInt(stage -> Integer.parseInt(stage.rowsOut()))
                .sum())
        .isEqualTo(images + high);

    assertThat(profile.stageWith("join").rowsOut()).isEqualTo("" + joined);
    try (Browser browser = new Browser(page(), 340)) {
      JsonNode seen = browser.look();
      Json.assertHas(seen, Json.of(Map.of("requests", 0, "overflow", 0)));
      assertThat(seen.get("operators"))
          .extracting(JsonNode::asText)
          .contains("input", "branch", "filter", "checkpoint", "join", "sort");
      browser.focus("#step-1 .scrolls");
      browser.press("Tab");
      browser.press("Enter");
      assertThat(browser.textOf("#step-1 details")).containsPattern("method ==? 'GET'");
      browser.ask("document.querySelector('.scrolls').scrollLeft = 999");
      assertThat(browser.ask("document.querySelector('td').getBoundingClientRect().left").asInt())
          .isPositive();
      browser.showAsPrinted();
      assertThat(
              browser
                  .ask(
                      "Math.max(...[...document.querySelectorAll('svg, table')].map(each => each.getBoundingClientRect().right))")
                  .asInt())
          .isLessThanOrEqualTo(700);
    }
    return profile;
  }

  @Test
  void showsTheBranchAndJoinJobOfHive() throws Exception {
    String script = Files.readString(Clickcomb.HOME.resolve("scripts/hql/etl.hql"));
    Command.run(
            "sql",
            "--profile",
            page(),
            "-dinput=" + logs,
            "-dcheckpoint=" + directory.resolve("checkpoint"),
            "-dformat=combined",
            "-f",
            Files.writeString(
                directory.resolve("etl.hql"),
                script.substring(0, script.lastIndexOf("SELECT * FROM etl_scores"))))
        .succeeded();
    Profile.Stage join = assertBranchesAndJoins().stageWith("join");
    assertThat(List.of(join.rowsIn(), join.rowsOut()))
        .containsExactly("" + (images + high), "" + joined);
  }

  @ParameterizedTest
  @ValueSource(strings = {"local", "tez_local"})
  void showsTheBranchAndJoinJobOfPig(String mode) throws Exception {
    Command.run(
            "pig",
            "-x",
            mode,
            "--profile",
            page(),
            "-pinput=" + logs,
            "-poutput=" + directory.resolve("out"),
            Pig.script("etl"))
        .succeeded();
    assertBranchesAndJoins();
  }

  @Test
  void followsARunningJobAndShowsWhereItFailed() throws Exception {
    // The first step's reducer waits until the test opens the pipe.
    Path pipe = directory.resolve("pipe");
    Clickcomb.run(new ProcessBuilder("mkfifo", pipe.toString())).succeeded();
    String sql =
        """
        SELECT TRANSFORM(n) USING 'cat %s' AS line FROM (SELECT count(*) AS n FROM logs) counted;
        SELECT fail_if(count(*) > 0, '<img src=x>') FROM logs
        """
            .formatted(pipe);
    try (Server job = Server.start("sql", "--logs", logs, "--profile", page(), "-e", sql)) {
      job.awaitOrShowOutput(
          () ->
              Profile.read(page()).stages().stream()
                  .map(Profile.Stage::state)
                  .toList()
                  .equals(List.of("succeeded", "running")));
      try (Browser browser = new Browser(page(), 340)) {
        // The page is paused, so that no load falls between these.
        browser.ask("follow.checked = false");
        browser.focus("td summary");
        browser.press("Enter");
        browser.ask("document.querySelector('.scrolls').scrollLeft = 40; scrollTo(0, 9999)");
        String place =
            "JSON.stringify([document.activeElement.parentElement.open, document.querySelector('.scrolls').scrollLeft, Math.round(document.activeElement.getBoundingClientRect().top)])";
        JsonNode before = browser.ask(place);
        browser.ask("window.isOld = follow.checked = true");
        browser.await("!window.isOld && (follow.checked = false, true)");
        assertThat(browser.ask(place)).isEqualTo(before);
        browser.ask("follow.checked = true");

        Files.writeString(pipe, "go\n");
        assertThat(job.awaitEnd()).isEqualTo(1);
        browser.await("document.getElementById('state').innerText === 'failed'");
        JsonNode seen = browser.look();
        assertThat(seen.get("text").asText())
            .contains("It failed in step 2, Reducer 2.", "<img src=x>");
        assertThat(seen.get("active").asInt()).isZero();
      }
    }
  }

  @Test
  void showsAPlainScanAndNoSalt() throws IOException {
    String sql = "SELECT ip FROM logs WHERE method != 'PUT' AND md5(concat(path, 'pepper')) > '0'";
    Command.run("sql", "--logs", logs, "--profile", page(), "-e", sql).succeeded();

    assertThat(Profile.read(page()).stageWith("filter").rowsIn()).isEqualTo("900");
    assertThat(page()).content().contains("PUT").doesNotContain("pepper");
  }

  @Test
  void aPageThatIsNoProfileIsNotReplaced() throws IOException {
    Files.writeString(page(), "mine");
    Command.run("sql", "--profile", page(), "-e", "SELECT 1").failed(1, "is not a profile");
    assertThat(page()).hasContent("mine");
  }
}
