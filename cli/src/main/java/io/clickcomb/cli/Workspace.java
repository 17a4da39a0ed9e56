package io.clickcomb.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.apache.hadoop.fs.FileUtil;
import org.jspecify.annotations.Nullable;

/**
 * This run's temporary directory and log file. Both go at the end, unless a failure keeps the log.
 */
final class Workspace {
  private static @Nullable Workspace current;

  private final Path directory;
  private final Path logFile;
  private final PrintStream log;
  private final Deque<Runnable> closers = new ConcurrentLinkedDeque<>();
  private volatile boolean keepLog;

  private Workspace() throws IOException {
    directory = Files.createTempDirectory("clickcomb-").toRealPath();
    logFile = Files.createTempFile("clickcomb-", ".log");
    log = new PrintStream(Files.newOutputStream(logFile, StandardOpenOption.APPEND), true, UTF_8);
  }

  static Workspace open() throws IOException {
    Workspace workspace = new Workspace();
    current = workspace;
    // Tez prints straight to standard output, and libraries leave files in the temporary directory.
    System.setOut(workspace.log);
    System.setErr(workspace.log);
    System.setProperty("java.io.tmpdir", workspace.directory.toString());
    System.setProperty("log4j2.configurationFile", "classpath:io/clickcomb/cli/log4j2.properties");
    Runtime.getRuntime().addShutdownHook(new Thread(workspace::close));
    return workspace;
  }

  static Path directory() {
    return requireNonNull(current).directory;
  }

  /** Runs before the directory is deleted, on a signal too. */
  static void onClose(Runnable closer) {
    requireNonNull(current).closers.push(closer);
  }

  /** Waits for a signal, which runs the closers. */
  static void serve() throws InterruptedException {
    Thread.currentThread().join();
  }

  /** Keeps the log of an endless command from growing. */
  static void emptyLog() throws IOException {
    Files.write(requireNonNull(current).logFile, new byte[0]);
  }

  static String readLog() throws IOException {
    return new String(Files.readAllBytes(requireNonNull(current).logFile), UTF_8);
  }

  Path keepLog(Exception failure) {
    failure.printStackTrace(log);
    keepLog = true;
    return logFile;
  }

  synchronized void close() {
    while (!closers.isEmpty()) {
      closers.pop().run();
    }
    // This deletes the links to the user's files without following them.
    FileUtil.fullyDelete(directory.toFile());
    if (!keepLog) {
      FileUtil.fullyDelete(logFile.toFile());
    }
  }
}
