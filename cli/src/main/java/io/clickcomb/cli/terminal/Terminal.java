package io.clickcomb.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.clickcomb.core.text.Messages;
import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;

/** The process's real streams. {@code System.out} and {@code System.err} lead to the log file. */
public final class Terminal {
  private static OutputStream standardOutput = new FileOutputStream(FileDescriptor.out);
  private static OutputStream standardError = new FileOutputStream(FileDescriptor.err);

  public static final Writer OUT =
      new BufferedWriter(new OutputStreamWriter(new StandardOutput(), UTF_8), 1 << 16);
  public static final PrintWriter ERR = new PrintWriter(new StandardError(), true, UTF_8);

  /** The launcher gives the width when standard error is a terminal. Otherwise it is 0. */
  static final int COLUMNS = Integer.getInteger("clickcomb.columns", 0);

  /** The launcher tells whether standard input and standard error are a terminal. */
  public static final boolean IS_INTERACTIVE = Boolean.getBoolean("clickcomb.interactive");

  private Terminal() {}

  /** For a caller that runs commands in its own process. */
  public static void redirect(OutputStream out, OutputStream err) {
    standardOutput = out;
    standardError = err;
  }

  public static void say(String message) {
    ERR.println("clickcomb: " + message.lines().map(Messages::printable).collect(joining("\n")));
  }

  /** Prints at once. If the reader has left, the command goes on with its other work. */
  public static void printIfRead(String text) throws IOException {
    try {
      OUT.write(text);
      OUT.flush();
    } catch (ReaderGone expected) {
      // A reader such as head has read all that it wants.
    }
  }

  /** The reader of standard output, such as head, has closed it. */
  @SuppressWarnings("serial")
  public static final class ReaderGone extends IOException {
    ReaderGone(IOException cause) {
      super("standard output was closed", cause);
    }
  }

  /** Standard output, with failures that cannot be mistaken for those of a file or a socket. */
  public static final class StandardOutput extends OutputStream {
    @Override
    public void write(int b) throws IOException {
      write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int from, int length) throws IOException {
      try {
        standardOutput.write(bytes, from, length);
      } catch (IOException e) {
        throw isBrokenPipe(e)
            ? new ReaderGone(e)
            : new IOException("cannot write to standard output: " + e.getMessage(), e);
      }
    }
  }

  private static final class StandardError extends OutputStream {
    @Override
    public void write(int b) throws IOException {
      standardError.write(b);
    }

    @Override
    public void write(byte[] bytes, int from, int length) throws IOException {
      standardError.write(bytes, from, length);
    }
  }

  /**
   * Java has no exception class for EPIPE, only the system's text. The launcher fixes its language.
   */
  private static boolean isBrokenPipe(IOException failure) {
    return "Broken pipe".equals(failure.getMessage());
  }
}
