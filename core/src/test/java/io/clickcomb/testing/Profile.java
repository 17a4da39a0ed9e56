package io.clickcomb.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** What the page of {@code --profile} says. */
public record Profile(String html) {
  /** A row of a step's table. */
  public record Stage(
      String name,
      String does,
      String state,
      String time,
      String tasks,
      String rowsIn,
      String rowsOut,
      String bytesIn) {}

  public static Profile read(Path page) throws IOException {
    return new Profile(Files.exists(page) ? Files.readString(page) : "");
  }

  private static List<String> all(String pattern, String text) {
    return Pattern.compile(pattern).matcher(text).results().map(match -> match.group(1)).toList();
  }

  public String state() {
    return String.join("", all("id=\"state\" class=\"(\\w+)\"", html));
  }

  public boolean reloads() {
    return html.contains("http-equiv=\"refresh\"");
  }

  public List<Stage> stages() {
    return all("<tr>(<td.*)</tr>", html).stream()
        .map(row -> all("<td[^>]*>(?:<details><summary>)?([^<]*)", row))
        .map(
            cells ->
                new Stage(
                    cells.get(0),
                    cells.get(1),
                    cells.get(2),
                    cells.get(3),
                    cells.get(4),
                    cells.get(7),
                    cells.get(8),
                    cells.get(9)))
        .toList();
  }

  /** The only stage that does this. */
  public Stage stageWith(String operator) {
    List<Stage> found = stages().stream().filter(stage -> stage.does().contains(operator)).toList();
    assertThat(found).hasSize(1);
    return found.get(0);
  }
}
