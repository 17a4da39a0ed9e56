package io.clickcomb.test.flume;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.clickcomb.testing.Clickcomb;
import io.clickcomb.testing.Server;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Runs the files of scripts/flume, with all their directories under one. */
record Agents(Path directory) {
  static final String LINE =
      "192.0.2.10 - - [31/Dec/2023:23:59:59 -0100] \"GET /a HTTP/1.1\" 200 5 \"-\" \"Demo\"";

  static Path file(String configuration) {
    return Clickcomb.HOME.resolve("scripts/flume/" + configuration + ".conf");
  }

  Path output() {
    return directory.resolve("output");
  }

  Server start(String configuration, String name, String... parameters) throws IOException {
    List<Object> arguments =
        new ArrayList<>(
            List.of(
                "flume",
                file(configuration),
                "--param=name=" + name,
                "--param=state=" + directory.resolve(name),
                "--param=output=file://" + output()));
    Stream.concat(Stream.of("roll=1"), Stream.of(parameters))
        .forEach(parameter -> arguments.add("--param=" + parameter));
    return Server.start(arguments.toArray());
  }

  /** Each line of the files whose names match, after the name of its directory. */
  List<String> lines(String names) throws IOException {
    List<String> lines = new ArrayList<>();
    for (File day :
        Objects.requireNonNullElse(output().toFile().listFiles(File::isDirectory), new File[0])) {
      for (File file : day.listFiles((unused, name) -> name.matches(names))) {
        try {
          Files.readAllLines(file.toPath(), ISO_8859_1)
              .forEach(line -> lines.add(day.getName() + " " + line));
        } catch (NoSuchFileException renamed) {
          // The next look finds it.
        }
      }
    }
    return lines;
  }

  List<String> finishedLines() throws IOException {
    return lines("\\w.*\\d");
  }

  List<String> awaitLines(int count) throws Exception {
    Server.await(() -> new HashSet<>(finishedLines()).size() >= count);
    return finishedLines();
  }
}
