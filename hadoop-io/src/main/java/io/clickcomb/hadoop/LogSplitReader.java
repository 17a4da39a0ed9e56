package io.clickcomb.hadoop;

import io.clickcomb.core.log.FormatGuess;
import io.clickcomb.core.log.FoundFormat;
import io.clickcomb.core.log.LineScanner;
import io.clickcomb.core.log.LogLine;
import io.clickcomb.core.log.LogSettings;
import io.clickcomb.core.log.WholeLines;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * Reads the data lines of one split of a log file. A split skips its first line, unless it starts
 * the file, and reads each line that starts at or before its end.
 *
 * <p>A file that cannot be split is read whole by its first split, and its other splits are empty.
 * So no line is lost or repeated even where an engine ignores {@code isSplitable}.
 */
public final class LogSplitReader implements Closeable {
  private final String name;
  private final long start;
  private final long length;
  private final FSDataInputStream file;
  private final boolean compressed;
  private final LogLine line = new LogLine();

  private InputStream in;
  private final LineScanner scanner;
  private final WholeLines lines;

  public LogSplitReader(
      Configuration conf, Path path, long start, long length, LogSettings settings)
      throws IOException {
    this(
        conf,
        path,
        start,
        length,
        settings,
        settings.format().isAuto() && (start == 0 || LogFiles.isSplittable(conf, path))
            ? findFormat(conf, path, settings)
            : null);
  }

  private LogSplitReader(
      Configuration conf,
      Path path,
      long start,
      long length,
      LogSettings settings,
      @Nullable FoundFormat found)
      throws IOException {
    this.name = LogFiles.displayName(path);
    this.start = start;
    this.length = length;
    this.file = LogFiles.fileSystem(path, conf).open(path);
    this.in = file;
    Compression compression = Compression.of(conf, path);
    this.compressed = compression != null;
    line.setFile(name);
    line.setFormat(found);
    boolean unsplittable =
        compressed
            || settings.format().followsHeaders()
            || (found != null && found.followsHeaders());
    boolean empty = length == 0 || (unsplittable && start > 0);
    // The split's first lines may be the rest of one that a container's runtime has cut.
    long from = empty ? start : Math.max(0, start - WholeLines.LONGEST_PIECE);
    try {
      if (!empty) {
        file.seek(from);
        in = compression == null ? file : compression.decode(file);
      }
      scanner = new LineScanner(in, from, settings.maxLine());
      if (!empty && from > 0) {
        scanner.skipLine();
      }
      long last = empty ? -1 : unsplittable ? Long.MAX_VALUE : start + length;
      lines = new WholeLines(scanner, start == 0 ? 0 : start + 1, last, settings);
    } catch (IOException | RuntimeException e) {
      IOUtils.closeStream(file);
      throw unreadable(e);
    }
  }

  /** Each split looks at the file's first lines, so all come to the same result. */
  private static @Nullable FoundFormat findFormat(
      Configuration conf, Path path, LogSettings settings) throws IOException {
    try {
      return guess(conf, path, settings).best().orElse(null);
    } catch (IllegalArgumentException ambiguous) {
      throw new IOException(
          "cannot tell the format of "
              + LogFiles.displayName(path)
              + ": "
              + ambiguous.getMessage());
    }
  }

  /** A guess that has seen the file's first lines. */
  public static FormatGuess guess(Configuration conf, Path path, LogSettings settings)
      throws IOException {
    FormatGuess guess = settings.format().newGuess();
    try (LogSplitReader head = new LogSplitReader(conf, path, 0, Long.MAX_VALUE, settings, null)) {
      LogLine next = head.next();
      while (next != null && guess.add(next)) {
        next = head.next();
      }
    }
    return guess;
  }

  /** Reads a whole file. */
  public static LogSplitReader open(Configuration conf, Path path, LogSettings settings)
      throws IOException {
    return new LogSplitReader(
        conf, path, 0, path.getFileSystem(conf).getFileStatus(path).getLen(), settings);
  }

  /** The next line that is neither blank nor a comment. It is valid until the next call. */
  public @Nullable LogLine next() throws IOException {
    LogLine next;
    do {
      next = nextOfAnyKind();
    } while (next != null && !next.followHeaderOrIsData());
    return next;
  }

  /**
   * As {@link #nextOfAnyKind}, for a caller that drops the line: a header still explains the later
   * ones.
   */
  public @Nullable LogLine nextToSkip() throws IOException {
    LogLine next = nextOfAnyKind();
    if (next != null) {
      next.noteHeader();
    }
    return next;
  }

  /** The next line, even a blank one or a comment. */
  public @Nullable LogLine nextOfAnyKind() throws IOException {
    try {
      return lines.next(line) ? line : null;
    } catch (IOException | RuntimeException e) {
      throw unreadable(e);
    }
  }

  /** The cause is not chained, since engines show users the innermost message. */
  private IOException unreadable(Exception cause) {
    String hint =
        compressed && !(cause instanceof Compression.WindowTooLarge)
            ? ". The file is damaged, cut short, or not compressed as its name says."
            : "";
    IOException failure =
        new IOException(
            "cannot read "
                + name
                + ": "
                + Objects.toString(cause.getMessage(), "it ends too soon")
                + hint);
    failure.addSuppressed(cause);
    return failure;
  }

  public long position() {
    return scanner.position();
  }

  /** From 0 to 1. */
  public float progress() throws IOException {
    return length == 0 ? 1 : Math.min(1, Math.max(0, (file.getPos() - start) / (float) length));
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
