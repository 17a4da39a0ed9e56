package io.clickcomb.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import static java.nio.charset.StandardCharsets.UTF_8;

/** Sample logs, made once and kept in bench/target. */
final class Inputs {
  static final Path DIRECTORY = Path.of("bench/target/inputs").toAbsolutePath();

  private Inputs() {}

  /** The file is alone in its directory. */
  static Path log(int lines) throws IOException {
    Path file = Files.createDirectories(DIRECTORY.resolve("lines-" + lines)).resolve("access.log");
    if (!Files.exists(file)) {
      Path aside = DIRECTORY.resolve("unfinished");
      run(new ProcessBuilder("./clickcomb", "sample", "--lines=" + lines).redirectOutput(aside.toFile()));
      Files.move(aside, file);
    }
    return file;
  }

  /** Returns what the command wrote to standard error. */
  static String run(ProcessBuilder command) throws IOException {
    Process process = command.start();
    String errors = new String(process.getErrorStream().readAllBytes(), UTF_8);
    if (process.onExit().join().exitValue() != 0) {
      throw new IOException(errors);
    }
    return errors;
  }
}
