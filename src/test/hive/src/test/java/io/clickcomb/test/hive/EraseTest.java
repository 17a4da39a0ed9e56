package io.clickcomb.test.hive;

import static io.clickcomb.test.hive.Model.BROWSER;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.clickcomb.testing.Clickcomb;
import io.clickcomb.testing.Json;
import io.clickcomb.testing.MmdbFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** erase and --anonymize leave no trace in any file. */
class EraseTest {
  private static final String ADDRESS = "198.51.100.77";
  private static final String EXCLUDED = "198.51.100.99";

  @TempDir Path directory;

  private static String line(String ip, String user, String url, String agent) {
    return Model.line(ip, "14/May/2024:09:15:42", "GET " + url, agent).replace("- -", "- " + user);
  }

  private Path log() throws IOException {
    return Files.writeString(
        directory.resolve("a.log"),
        line(ADDRESS, "cookie-of-ann", "/", BROWSER)
            + line("2001:DB8:0::77", "42", "/", BROWSER)
            + line("192.0.2.1", "bob", "/whois?ip=" + ADDRESS + "&six=2001%3adb8%3a%3a77", BROWSER)
            + line(
                "192.0.2.2",
                "eve",
                "/?utm_source=news&gclid=s3cr3t&u=cookie-of-ann&to=ann%40example.com",
                BROWSER + " for/" + ADDRESS)
            + line(EXCLUDED, "me", "/", BROWSER)
            + line("10.1.1.1", "me", "/", BROWSER)
            + line("192.0.2.3", "me", "/admin/x", BROWSER)
            + "192.0.2.4 - - [14/May/2024:09:1"
            + line(ADDRESS, "cookie-of-ann", "/", BROWSER)
            + "cut at 09:42:00\n");
  }

  @Test
  void eraseLeavesNoTraceAndTheRestIsWhole() throws Exception {
    Path log = log();
    Path kept = directory.resolve("kept");
    Path countries =
        new MmdbFile(4)
            .add("192.0.2.0/24", Map.of("country_code", "FR"))
            .write(directory.resolve("country.mmdb"));
    Command.run(
            "analyze",
            "--warehouse",
            kept,
            "--exclude=10.0.0.0/8",
            "--exclude=/admin/*",
            "--exclude=" + EXCLUDED,
            "--geoip",
            countries,
            log)
        .succeeded();
    assertThat(Duck.allText(kept)).contains(ADDRESS);
    assertThat(Command.run("erase", "--warehouse", kept, "--visitor", ADDRESS).succeeded().out())
        .contains("Erased 1 request");
    assertThat(Duck.allText(kept)).doesNotContain(ADDRESS, EXCLUDED);
    assertThat(log).content().startsWith(ADDRESS);

    Files.delete(log);
    JsonNode left = Command.run("report", "--panels", "--warehouse", kept).json();
    Json.assertHas(left, Json.of(Map.of("requests", 3, "malformed", 1)));
    assertThat(left.at("/panels/countries/0/country").asText()).isEqualTo("FR");
  }

  @Test
  void anIpv6AddressGoesInAnySpelling() throws Exception {
    Path kept = directory.resolve("kept");
    Command.run("analyze", "--warehouse", kept, log()).succeeded();
    Command.run("erase", "--warehouse", kept, "--visitor=utm_source").succeeded();
    assertThat(Duck.allText(kept)).as("a word that names nobody").contains("utm_source=news");
    assertThat(
            Command.run("erase", "--warehouse", kept, "--visitor=2001:db8::77").succeeded().out())
        .contains("Erased 1 request");
    assertThat(Duck.allText(kept.resolve("warehouse"))).doesNotContainPattern("(?i)2001(:|%3a)db8");
  }

  @Test
  void anonymizeStoresAndShowsNothingPersonal() throws Exception {
    Path out = Files.createDirectory(directory.resolve("out"));
    Path key = directory.resolve("key");
    String kept = "--warehouse=" + out.resolve("kept");
    Clickcomb.Run run =
        Command.run(
            "analyze",
            "--anonymize",
            "--key",
            key,
            "--visitor=remote_user",
            "--exclude=" + EXCLUDED,
            "--json",
            kept,
            "--export",
            out,
            "--report",
            out.resolve("a.html"),
            log());
    Json.assertHas(run.json(), Json.of(Map.of("visitors", 5, "requests", 6, "malformed", 2)));
    assertThat(run.json().at("/channels/paid").asInt()).isOne();
    assertThat(run.out() + run.err() + Duck.allText(out))
        .contains("utm_source=news")
        .doesNotContain(
            ADDRESS,
            EXCLUDED,
            "192.0.2.",
            "cookie-of-ann",
            "ann%40",
            "s3cr3t",
            "09:42:00",
            Files.readString(key).strip())
        .doesNotContainPattern("(?i)2001(:|%3a)db8");
    Command.run("analyze", "--anonymize", "--key", out.resolve("kept/key"), kept, log())
        .failed(1, "outside the warehouse");
  }

  @Test
  void erasesFromAnAnonymizedModelByAddressOrIdAndOnlyWithItsKey() throws IOException {
    String kept = "--warehouse=" + directory.resolve("kept");
    String key = "--key=" + directory.resolve("key");
    Command.run("analyze", kept, key, "--anonymize", "--visitor=remote_user", log()).succeeded();
    Path other = Files.writeString(directory.resolve("other"), "another secret, long enough");
    Command.run("erase", kept, "--key", other, "--visitor=42").failed(1, "not its key");
    for (String id : List.of(ADDRESS, "42")) {
      assertThat(Command.run("erase", kept, key, "--visitor", id).succeeded().out())
          .isEqualTo("Erased 1 request.\n");
    }
    Json.assertHas(
        Command.run("report", kept, "--json").json(),
        Json.of(Map.of("requests", 5, "malformed", 2)));
  }
}
