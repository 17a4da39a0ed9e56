package io.clickcomb.core.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.clickcomb.testing.Clickcomb;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import org.junit.jupiter.api.Test;

class TrafficSourcesTest {
  private static void check(String table, Function<String[], Object> function) throws IOException {
    List<String> lines =
        Files.readAllLines(Clickcomb.HOME.resolve("src/test/cases/" + table + ".tsv"));
    assertThat(lines)
        .filteredOn(line -> !line.startsWith("#"))
        .isNotEmpty()
        .allSatisfy(
            line -> {
              String[] cells =
                  Stream.of(line.split("\t", -1))
                      .map(cell -> cell.equals("\\N") ? null : cell)
                      .toArray(String[]::new);
              assertThat(cells[0] == null ? null : Objects.toString(function.apply(cells), null))
                  .isEqualTo(cells[cells.length - 1]);
            });
  }

  private static String describe(TrafficSources sources, String url, String referrer, String own) {
    return sources.describe(url, referrer, Objects.toString(own, "")).stream()
        .map(field -> Objects.toString(field, ""))
        .collect(joining("|"));
  }

  private static TrafficSources with(String rules) throws IOException {
    return TrafficSources.withRules("mine.txt", new ByteArrayInputStream(rules.getBytes(UTF_8)));
  }

  @Test
  void tablesOfCases() throws IOException {
    check("url_param", row -> row[1] == null ? null : Urls.parameter(row[0], row[1]));
    check("in_network", row -> new Networks(row[1]).contains(row[0]));
    check("traffic_source", row -> describe(TrafficSources.builtIn(), row[0], row[1], ""));
    check("traffic_source.2", row -> describe(TrafficSources.builtIn(), row[0], row[1], row[2]));
  }

  @Test
  void aParameterWithNoValueIsEmpty() {
    assertThat(Urls.parameter("/?a&b=", "a")).isEmpty();
    assertThat(Urls.parameter("/?a&b=", "b")).isEmpty();
  }

  @Test
  void findsHosts() {
    assertThat(Urls.hostOf("https://ann:pw@WWW.Example.com:8443?a@b")).isEqualTo("www.example.com");
    assertThat(Stream.of("", "-", "/a", "https://", "a=b").map(Urls::hostOf)).containsOnlyNulls();
  }

  @Test
  void aUsersRulesComeFirst() throws IOException {
    TrafficSources sources =
        with(
            "\uFEFFSocial, Our Forum, Forum.example, t.co\r\n\r\n# note\r\npaid,,medium=affiliate\r\n");
    assertThat(describe(sources, "/", "https://eu.forum.example/", ""))
        .isEqualTo("social|Our Forum||||");
    assertThat(describe(sources, "/", "https://t.co/", "")).isEqualTo("social|Our Forum||||");
    assertThat(describe(sources, "/?utm_medium=Affiliate", "https://bing.com/", ""))
        .isEqualTo("paid|Bing|Affiliate|||");
  }

  @Test
  void aRuleMayNameAChannelOfItsOwn() throws IOException {
    assertThat(with("Partners, A, a.example").describe("/", "https://a.example/", ""))
        .startsWith("partners", "A");
  }

  @Test
  void refusesWhatIsNoRulesFile() {
    for (String line :
        List.of(
            ", A, a.example", "social a.example", "social, A,", "social, A, https://a.example/b")) {
      assertThatThrownBy(() -> with("\n" + line)).hasMessageContaining("line 2 of mine.txt");
    }
    assertThatThrownBy(() -> with("#".repeat(SourceRules.MAX_BYTES + 1)))
        .hasMessageContainingAll("mine.txt", "1 MiB");
  }

  @Property(seed = "1", tries = 300)
  void decodesWhatAFormEncodes(@ForAll String value) {
    assertThat(Urls.parameter("/?a=1&q=" + URLEncoder.encode(value, UTF_8), "q"))
        .isEqualTo(new String(value.getBytes(UTF_8), UTF_8));
  }

  @Property(seed = "1", tries = 2000)
  void anyTextHasAChannel(
      @ForAll @Chars({'%', 'C', '3', '.', ':', '/', '@', '[', ']', '?', '#', '&', '=', 'm'})
          String text) {
    assertThat(TrafficSources.builtIn().describe(text, "http://" + text, text).get(0))
        .isIn("direct", "internal", "referral");
  }
}
