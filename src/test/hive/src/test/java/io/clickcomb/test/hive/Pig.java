package io.clickcomb.test.hive;

import io.clickcomb.testing.Clickcomb;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Runs scripts on the real Pig. */
final class Pig {
  private Pig() {}

  static Path script(String name) {
    return Clickcomb.HOME.resolve("scripts/pig/" + name + ".pig");
  }

  static Path text(String script) throws IOException {
    return Hive.directoryOf(script).resolve("data");
  }

  static Clickcomb.Run run(String mode, Path script, Map<String, ?> parameters) throws IOException {
    List<Object> arguments = new ArrayList<>(List.of("pig", "-x", mode, script));
    parameters.forEach((name, value) -> arguments.addAll(List.of("-p", name + "=" + value)));
    return Command.run(arguments.toArray());
  }

  /** The lines that a STORE wrote, with spaces for tabs. */
  static List<String> stored(Path directory) throws IOException {
    List<String> lines = new ArrayList<>();
    try (Stream<Path> files = Files.list(directory)) {
      for (Path part :
          files
              .filter(file -> file.getFileName().toString().startsWith("part-"))
              .sorted()
              .toList()) {
        Files.readAllLines(part).forEach(line -> lines.add(line.replace('\t', ' ')));
      }
    }
    return lines;
  }
}
