package io.clickcomb.test.hive;

import static org.assertj.core.api.Assertions.assertThat;

import io.clickcomb.testing.Clickcomb;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Types what docs/tutorial.md says, in a directory that looks like a checkout. */
class TutorialTest {
  @TempDir Path directory;

  private static List<String> blocks(String page, String language) {
    return Pattern.compile("(?s)```" + language + "\n(.*?)```")
        .matcher(page)
        .results()
        .map(block -> block.group(1))
        .toList();
  }

  @Test
  void givesWhatItPromises() throws Exception {
    String page = Files.readString(Clickcomb.HOME.resolve("docs/tutorial.md"));
    for (String name : List.of("clickcomb", "scripts")) {
      Files.createSymbolicLink(directory.resolve(name), Clickcomb.HOME.resolve(name));
    }
    ProcessBuilder shell = Clickcomb.command().directory(directory.toFile());
    // A failure must not leave the agent running.
    shell.command(
        "bash",
        "-ec",
        "trap 'kill $(jobs -p) 2>/dev/null || true' EXIT\n" + String.join("", blocks(page, "sh")));

    assertThat(Clickcomb.run(shell).succeeded().out())
        .contains("day=2024-05-13", "day=2024-05-21", "checkout_percent");

    assertThat(directory.resolve("shop/report.html"))
        .content()
        .contains("/products/:id")
        .containsIgnoringCase("layouts");
    List<String> rows =
        Duck.rows(blocks(page, "sql").get(0).replace("'shop/", "'" + directory + "/shop/"));
    assertThat(rows).hasSize(2).isEqualTo(blocks(page, "text").get(1).lines().toList());
    // The page's figures lie between all requests for products, and those of clients that load
    // styles.
    List<String[]> day =
        Files.readAllLines(directory.resolve("shop/access.log")).stream()
            .filter(line -> line.contains("13/May/2024") && !line.contains("bot"))
            .map(line -> line.split(" ", -1))
            .toList();
    List<String> loaders =
        day.stream().filter(line -> line[6].endsWith(".css")).map(line -> line[0]).toList();
    List<String> viewers =
        day.stream().filter(line -> line[6].startsWith("/products/")).map(line -> line[0]).toList();
    assertThat(rows.stream().mapToLong(row -> Long.parseLong(row.split(" ", -1)[2])).sum())
        .isBetween(viewers.stream().filter(loaders::contains).count(), (long) viewers.size());
  }
}
