package io.clickcomb.testing;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Real logs and cases, which lie beside the checkout. A test that lacks them is skipped. */
public final class SharedData {
  private SharedData() {}

  public static Path file(String name) {
    Path data = Clickcomb.HOME.resolveSibling("shared/data");
    assumeTrue(Files.isDirectory(data), data + " is absent");
    return data.resolve(name);
  }

  public static List<JsonNode> cases(String name) throws IOException {
    return Json.lines(Files.readString(file("cases/" + name + ".jsonl")));
  }

  public static List<Path> siteLogs() {
    return List.of(file("logs/site-2013.log.1"), file("logs/site-2013.log.2.gz"));
  }
}
