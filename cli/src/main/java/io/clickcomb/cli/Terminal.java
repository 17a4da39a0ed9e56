package io.clickcomb.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.clickcomb.core.text.Messages;
import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.Writer;

/** The process's real streams. {@code System.out} and {@code System.err} lead to the log file. */
final class Terminal {
  static final Writer OUT =
      new BufferedWriter(
          new OutputStreamWriter(new FileOutputStream(FileDescriptor.out), UTF_8), 1 << 16);
  static final PrintStream STANDARD_OUTPUT =
      new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8);
  static final PrintWriter ERR =
      new PrintWriter(new FileOutputStream(FileDescriptor.err), true, UTF_8);

  /** The launcher gives the width when standard error is a terminal. Otherwise it is 0. */
  static final int COLUMNS = Integer.getInteger("clickcomb.columns", 0);

  private Terminal() {}

  static void say(String message) {
    ERR.println("clickcomb: " + message.lines().map(Messages::printable).collect(joining("\n")));
  }
}
