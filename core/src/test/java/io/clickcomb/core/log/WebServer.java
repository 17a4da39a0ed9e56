package io.clickcomb.core.log;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Debian's Apache or nginx on a loopback port, writing one log for each format. */
final class WebServer implements AutoCloseable {
  private final Path directory;
  private final int port;
  private Process process;

  WebServer(Path directory) throws IOException {
    this.directory = directory;
    try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = free.getLocalPort();
    }
  }

  int port() {
    return port;
  }

  /** DIR and PORT in the configuration stand for this server's. */
  void start(String configuration, String... command) throws Exception {
    assumeTrue(Files.isExecutable(Path.of(command[0])), command[0] + " is not installed");
    Path file =
        Files.writeString(
            directory.resolve("server.conf"),
            configuration
                .replace("@DIR", directory.toString())
                .replace("@PORT", Integer.toString(port)));
    ProcessBuilder builder =
        new ProcessBuilder(Stream.concat(Stream.of(command), Stream.of(file.toString())).toList());
    builder.environment().put("TZ", "Asia/Kolkata");
    Path output = directory.resolve("output");
    process = builder.redirectErrorStream(true).redirectOutput(output.toFile()).start();
    while (!Files.exists(directory.resolve("pid"))) {
      assertThat(process.waitFor(20, TimeUnit.MILLISECONDS)).as(Files.readString(output)).isFalse();
    }
  }

  void send(String requestLine, String... headers) throws IOException {
    try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
      String head = Stream.of(headers).map(header -> header + "\r\n").collect(joining());
      socket
          .getOutputStream()
          .write((requestLine + "\r\n" + head + "Connection: close\r\n\r\n").getBytes(UTF_8));
      socket.getInputStream().readAllBytes();
    }
  }

  /** A server may log a request after it has answered. */
  List<JsonNode> rows(int log, String format, int count) throws Exception {
    List<JsonNode> rows = List.of();
    for (int tries = 0; tries < 200 && rows.size() < count; tries++) {
      Thread.sleep(tries == 0 ? 0 : 50);
      rows = Rows.of(LogFormat.of(format), Files.readAllBytes(directory.resolve(log + ".log")));
    }
    assertThat(rows).hasSize(count);
    return rows;
  }

  @Override
  public void close() {
    if (process != null) {
      process.descendants().forEach(ProcessHandle::destroy);
      process.destroy();
      process.onExit().join();
    }
  }
}
