package io.clickcomb.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;

/** Sample logs, made once and kept in bench/target. */
final class Inputs {
  static final Path DIRECTORY = Path.of("bench/target/inputs").toAbsolutePath();

  private Inputs() {}

  /** The file is alone in its directory. */
  static Path log(int lines) throws IOException {
    Path file = Files.createDirectories(DIRECTORY.resolve("lines-" + lines)).resolve("access.log");
    if (!Files.exists(file)) {
      Path aside = DIRECTORY.resolve("unfinished");
      run(
          new ProcessBuilder("./clickcomb", "sample", "--lines=" + lines)
              .redirectOutput(aside.toFile()));
      Files.move(aside, file);
    }
    return file;
  }

  /** The same log, with every second line from one address. */
  static Path skewedLog(int lines) throws IOException {
    Path file = Files.createDirectories(DIRECTORY.resolve("skewed-" + lines)).resolve("access.log");
    try (BufferedReader in = Files.newBufferedReader(log(lines));
        Writer out = Files.newBufferedWriter(file)) {
      for (int i = 0; i < lines; i++) {
        String line = in.readLine();
        out.write((i % 2 == 0 ? line : "192.0.2.1" + line.substring(line.indexOf(' '))) + "\n");
      }
    }
    return file;
  }

  /** What a process has read so far from files and sockets, as Linux counts it. */
  static long bytesRead(ProcessHandle process) throws IOException {
    return Long.parseLong(
        Files.readAllLines(Path.of("/proc/" + process.pid() + "/io"))
            .get(0)
            .replace("rchar: ", ""));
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
