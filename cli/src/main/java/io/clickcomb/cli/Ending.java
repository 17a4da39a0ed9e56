package io.clickcomb.cli;

import io.clickcomb.cli.engine.EngineFailure;
import io.clickcomb.cli.engine.Shortage;
import io.clickcomb.cli.terminal.Failure;
import io.clickcomb.cli.terminal.Terminal;
import io.clickcomb.cli.workspace.Workspace;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.apache.hadoop.util.StringUtils;
import org.jspecify.annotations.Nullable;

/** Reports a failure from any thread in one message. */
final class Ending {
  private final Workspace workspace;

  /** Memory that is freed on a failure, so that it can be reported even when the heap is full. */
  private final AtomicReference<byte @Nullable []> reserve =
      new AtomicReference<>(new byte[1 << 20]);

  /**
   * Set by the first failure, and by a signal, after which the engine fails for lack of its files.
   */
  private volatile boolean silent;

  Ending(Workspace workspace) {
    this.workspace = workspace;
  }

  /** Makes signals, and the deaths of other threads, end the command in good order. */
  void watchProcess() {
    Runtime.getRuntime().addShutdownHook(new Thread(this::onShutdown));
    Thread.setDefaultUncaughtExceptionHandler(this::onThreadDeath);
  }

  /** Reports the failure, if it is the first. */
  synchronized void tell(Throwable failure) {
    reserve.set(null);
    try {
      if (!silent) {
        silent = true;
        report(failure);
      }
    } catch (IOException | RuntimeException | Error e) {
      Terminal.ERR.println("clickcomb: " + failure + "\nThe log could not be kept: " + e);
    }
  }

  private void fail(Throwable failure) {
    try {
      tell(failure);
    } finally {
      Workspace.exit(1);
    }
  }

  private void report(Throwable failure) throws IOException {
    if (failure instanceof Failure || failure instanceof IOException) {
      Terminal.say(
          failure instanceof FileSystemException
              ? failure.toString()
              : String.valueOf(failure.getMessage()));
      return;
    }
    String message =
        failure instanceof EngineFailure
            ? String.valueOf(failure.getMessage())
            : failure instanceof Error
                ? EngineFailure.reason(failure)
                : "unexpected error: " + failure;
    // Tez, local MapReduce and Derby tell some causes only to the log.
    Shortage.in(StringUtils.stringifyException(failure) + Workspace.readLog())
        .filter(shortage -> !message.contains(shortage))
        .ifPresent(Terminal::say);
    Terminal.say(message);
    Terminal.ERR.println("The full log is in " + workspace.keepLog(failure));
  }

  /**
   * Fails the command if a thread dies for lack of memory or disk, since the engine would wait for
   * it for ever.
   */
  private void onThreadDeath(Thread thread, Throwable cause) {
    if (cause instanceof VirtualMachineError || cause instanceof Failure) {
      reserve.set(null);
      // Stopping the engine may wait for the dying thread.
      new Thread(() -> fail(cause)).start();
    } else {
      System.err.print(
          "The thread " + thread.getName() + " died of " + StringUtils.stringifyException(cause));
    }
  }

  /**
   * Runs as a shutdown hook. We never call System.exit, so the cause is a signal, or an engine that
   * gives up.
   */
  private void onShutdown() {
    for (StackTraceElement[] stack : Thread.getAllStackTraces().values()) {
      if (Stream.of(stack)
          .anyMatch(
              frame ->
                  frame.getClassName().equals("java.lang.Runtime")
                      && frame.getMethodName().equals("exit"))) {
        Exception exit =
            new IllegalStateException("the engine ended the process before the work was done.");
        exit.setStackTrace(stack);
        fail(new EngineFailure("", exit));
      }
    }
    silent = true;
    workspace.close();
  }
}
