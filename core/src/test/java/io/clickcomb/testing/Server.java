package io.clickcomb.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;

/** A command of the launcher that keeps running. */
public final class Server implements AutoCloseable {
  private final Process process;
  private final Path out = Files.createTempFile("out", null);
  private final Path err = Files.createTempFile("err", null);

  private Server(ProcessBuilder command) throws IOException {
    process = command.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
  }

  public static Server start(Object... arguments) throws IOException {
    return start(Clickcomb.command(arguments));
  }

  public static Server start(ProcessBuilder command) throws IOException {
    return new Server(command);
  }

  /** Returns once the command has printed "ready". */
  public Server ready() throws Exception {
    return printed("ready");
  }

  public Server printed(String text) throws Exception {
    return awaitOrShowOutput(() -> output().contains(text));
  }

  public Server awaitOrShowOutput(Callable<Boolean> condition) throws Exception {
    try {
      await(() -> !process.isAlive() || condition.call());
      assertThat(condition.call()).isTrue();
    } catch (AssertionError e) {
      process.destroyForcibly();
      throw new AssertionError(output(), e);
    }
    return this;
  }

  public void type(String keys) throws IOException {
    process.getOutputStream().write(keys.getBytes(UTF_8));
    process.getOutputStream().flush();
  }

  /** Both streams. */
  public String output() throws IOException {
    return Files.readString(out) + Files.readString(err);
  }

  public void kill() {
    process.destroyForcibly().onExit().join();
  }

  /** For a server whose own processes would outlive it. */
  public void killDescendants() {
    process.descendants().forEach(ProcessHandle::destroyForcibly);
  }

  /** Sends SIGTERM, and returns the exit status. */
  public int stop() {
    process.destroy();
    return awaitEnd();
  }

  /** Returns the exit status. */
  public int awaitEnd() {
    return process.onExit().orTimeout(3, TimeUnit.MINUTES).join().exitValue();
  }

  @Override
  public void close() throws IOException {
    try {
      stop();
    } finally {
      kill();
      Files.deleteIfExists(out);
      Files.deleteIfExists(err);
    }
  }

  public static int freePort() {
    try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static void await(Callable<Boolean> condition) throws Exception {
    for (long end = System.nanoTime() + TimeUnit.MINUTES.toNanos(3);
        !condition.call();
        Thread.sleep(20)) {
      assertThat(System.nanoTime() < end).as("the condition came true in time").isTrue();
    }
  }
}
