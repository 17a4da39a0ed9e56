package io.clickcomb.cli.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.clickcomb.cli.terminal.Failure;
import io.clickcomb.cli.terminal.Terminal;
import io.clickcomb.cli.terminal.WrongUsage;
import io.clickcomb.cli.workspace.Installation;
import io.clickcomb.cli.workspace.Workspace;
import java.io.BufferedReader;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "sandbox",
    sortOptions = false,
    description = "Starts a real one-node server on loopback, and prints ready when it is.")
public final class SandboxCommand implements Callable<Integer> {
  /** A server is another process, so its exceptions reach us only as the text of its log. */
  private static final Pattern CAUSE =
      Pattern.compile("(?m)^(?:Caused by:|Exception in thread \\S+) \\S+ (.+)$");

  enum Server {
    HBASE("HBaseSandbox", 2181),
    CASSANDRA("CassandraSandbox", 9042),
    KAFKA("KafkaSandbox", 9092);

    private final String mainClass;
    private final int usualPort;

    Server(String mainClass, int usualPort) {
      this.mainClass = mainClass;
      this.usualPort = usualPort;
    }
  }

  @Parameters(paramLabel = "SERVER", description = "hbase, cassandra or kafka.")
  Server server = Server.KAFKA;

  @Option(names = "--port", paramLabel = "N", description = "Default: the server's usual one.")
  @Nullable Integer port;

  @Option(
      names = "--dir",
      paramLabel = "DIR",
      description = "Keep the data in DIR. By default it goes at the end.")
  @Nullable Path kept;

  private volatile boolean stopping;

  @Override
  public Integer call() throws IOException, InterruptedException {
    int wanted = port == null ? server.usualPort : port;
    if (wanted < 1 || wanted > 65_535) {
      throw new WrongUsage("--port must be from 1 to 65535.");
    }
    Path directory =
        Files.createDirectories(kept == null ? Workspace.directory().resolve("sandbox") : kept)
            .toRealPath();
    Path log = directory.resolve("server.log");
    Process process =
        new ProcessBuilder(javaCommand(wanted, directory))
            .directory(directory.toFile())
            .redirectError(log.toFile())
            .start();
    Workspace.onClose(() -> stop(process));
    try (BufferedReader lines = process.inputReader()) {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        if (line.equals("ready")) {
          Terminal.say(name() + " listens on 127.0.0.1:" + wanted + ". Stop it with Ctrl-C.");
          Terminal.printIfRead("ready\n");
        }
      }
    }
    if (stopping) {
      Workspace.serve();
    }
    String reason =
        CAUSE
            .matcher(new String(Files.readAllBytes(log), UTF_8))
            .results()
            .map(match -> match.group(1))
            .reduce((earlier, later) -> later)
            .orElse("exit status " + process.waitFor());
    throw new Failure(name() + " has stopped: " + reason);
  }

  private String name() {
    return server.name().toLowerCase(Locale.ROOT);
  }

  /** Each server needs a JVM of its own, for its class path and its options. */
  private List<String> javaCommand(int wanted, Path directory)
      throws IOException, InterruptedException {
    String libraries = Installation.serverClassPath(name());
    List<String> words =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "@" + Installation.serverOptions(name()),
                "-Djava.io.tmpdir=" + Workspace.directory(),
                "-Duser.language=en",
                "-cp",
                libraries));
    // Cassandra measures its objects with this agent.
    Stream.of(libraries.split(":", -1))
        .filter(jar -> jar.matches(".*/jamm-[^/]*"))
        .forEach(jar -> words.add("-javaagent:" + jar));
    try (ServerSocket asked = listen(wanted);
        ServerSocket spare = listen(0);
        ServerSocket another = listen(0)) {
      words.addAll(
          List.of(
              "io.clickcomb.sandbox." + server.mainClass,
              String.valueOf(asked.getLocalPort()),
              directory.toString(),
              String.valueOf(spare.getLocalPort()),
              String.valueOf(another.getLocalPort())));
    } catch (BindException e) {
      throw new Failure(
          "cannot listen on port "
              + wanted
              + ": "
              + e.getMessage()
              + ". Choose another with --port.");
    }
    return words;
  }

  private static ServerSocket listen(int port) throws IOException {
    return new ServerSocket(port, 1, InetAddress.getLoopbackAddress());
  }

  /** A server stops when its input ends, so it does not outlive even a killed command. */
  private void stop(Process process) {
    stopping = true;
    try {
      process.getOutputStream().close();
      process.waitFor(1, TimeUnit.MINUTES);
    } catch (IOException | InterruptedException e) {
      Terminal.say(name() + " did not stop cleanly: " + e.getMessage());
    }
    process.destroyForcibly();
  }
}
