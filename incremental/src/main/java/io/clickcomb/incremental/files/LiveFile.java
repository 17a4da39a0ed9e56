package io.clickcomb.incremental.files;

import io.clickcomb.core.log.FormatGuess;
import io.clickcomb.core.log.LineScanner;
import io.clickcomb.core.log.LogLine;
import io.clickcomb.core.log.WholeLines;
import io.clickcomb.hadoop.BulkStream;
import io.clickcomb.hadoop.Compression;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Predicate;
import org.apache.commons.codec.binary.Hex;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** One open file of a directory that rotates. It stays the same file when it is renamed. */
final class LiveFile implements Closeable {
  static final int CHECKED_BYTES = 1024;

  final FileStatus status;
  private final FSDataInputStream file;
  private final @Nullable Compression compression;

  /** The last bytes of a file's complete lines, and where those end. */
  static final class Tail {
    final byte[] bytes;
    final long end;

    Tail(byte[] bytes, long end) {
      this.bytes = bytes;
      this.end = end;
    }
  }

  /** Finds an offset among lines. */
  interface Search {
    long in(LineScanner lines) throws IOException;
  }

  LiveFile(FileSystem fs, FileStatus status, Configuration conf) throws IOException {
    this.status = status;
    this.compression = Compression.of(conf, status.getPath());
    this.file = fs.open(status.getPath());
  }

  boolean isCompressed() {
    return compression != null;
  }

  /** The content from an offset on. Closing it leaves this file open. */
  InputStream from(long offset) throws IOException {
    InputStream raw =
        new BulkStream() {
          private long position = compression == null ? offset : 0;

          @Override
          public int read(byte[] bytes, int from, int length) throws IOException {
            int count = file.read(position, bytes, from, length);
            position += Math.max(count, 0);
            return count;
          }
        };
    if (compression == null) {
      return raw;
    }
    InputStream content = compression.decode(raw);
    try {
      IOUtils.skipFully(content, offset);
    } catch (IOException e) {
      content.close();
      throw e;
    }
    return content;
  }

  /** A hash of the lines through the first data line, or null while that is not complete. */
  @Nullable String fingerprint() throws IOException {
    MessageDigest digest = DigestUtils.getSha256Digest();
    LogLine line = new LogLine();
    try (InputStream in = from(0)) {
      LineScanner lines = new LineScanner(shortReads(in), 0, LogLine.DEFAULT_LIMIT);
      while (lines.next(line)) {
        digest.update(line.text().copy());
        if (line.isData()) {
          return isCompressed() || before(lines.position(), 1)[0] == '\n'
              ? shorten(digest.digest())
              : null;
        }
      }
    }
    return null;
  }

  /** Shows its first data lines, while the reader wants more. Returns whether it has had enough. */
  boolean showFirstLines(int maxLine, Predicate<LogLine> wantsMore) throws IOException {
    LogLine line = new LogLine();
    try (InputStream in = from(0)) {
      LineScanner lines = new LineScanner(in, 0, maxLine);
      int shown = 0;
      while (shown < FormatGuess.MOST_LINES && lines.next(line)) {
        if (line.followHeaderOrIsData()) {
          shown++;
          if (!wantsMore.test(line)) {
            return true;
          }
        }
      }
    }
    return false;
  }

  /** Whether it starts with a comment, as a log with {@code #Fields:} headers does. */
  boolean startsWithComment() throws IOException {
    LogLine line = new LogLine();
    try (InputStream in = from(0)) {
      return new LineScanner(shortReads(in), 0, LogLine.DEFAULT_LIMIT).next(line)
          && line.isComment();
    }
  }

  /** The last {@code #Fields:} header between two offsets, or else the one that held before. */
  String lastHeader(long start, long end, String before) throws IOException {
    LogLine line = new LogLine();
    try (InputStream in = from(start)) {
      LineScanner lines = new LineScanner(in, start, LogLine.DEFAULT_LIMIT);
      while (lines.position() < end && lines.next(line)) {
        line.noteHeader();
      }
    }
    return Objects.toString(line.header(), before);
  }

  /** Searches the lines before {@code end}. */
  long scan(long end, Search search) throws IOException {
    try (InputStream in = from(0)) {
      return search.in(
          new LineScanner(new Limited(in, end, Integer.MAX_VALUE), 0, LogLine.DEFAULT_LIMIT));
    }
  }

  /** A compressed file cannot grow, so all its lines are complete. It is read to its end. */
  Tail tail(int most) throws IOException {
    if (!isCompressed()) {
      long end = endOfLastLine();
      return new Tail(before(end, most), end);
    }
    try (InputStream in = from(0)) {
      byte[] buffer = new byte[4 * most];
      int filled = 0;
      long dropped = 0;
      for (int count = 0; count >= 0; count = in.read(buffer, filled, buffer.length - filled)) {
        filled += count;
        if (filled == buffer.length) {
          System.arraycopy(buffer, filled - most, buffer, 0, most);
          dropped += filled - most;
          filled = most;
        }
      }
      return new Tail(
          Arrays.copyOfRange(buffer, Math.max(0, filled - most), filled), dropped + filled);
    }
  }

  /** A line that a container's runtime has cut is complete with its last piece. */
  private long endOfLastLine() throws IOException {
    long end = afterLineFeedBefore(status.getLen(), 0);
    while (end > 0) {
      long start = afterLineFeedBefore(end - 1, Math.max(0, end - WholeLines.LONGEST_PIECE));
      byte[] line = before(end, (int) (end - start));
      if (!WholeLines.isCut(new LogLine().set(line, 0, line.length))) {
        break;
      }
      end = start;
    }
    return end;
  }

  /** It looks back no further than about {@code least}, which it returns if it finds none. */
  private long afterLineFeedBefore(long offset, long least) throws IOException {
    for (long end = offset; end > least; end -= CHECKED_BYTES) {
      byte[] bytes = before(end, CHECKED_BYTES);
      for (int at = bytes.length - 1; at >= 0; at--) {
        if (bytes[at] == '\n') {
          return end - bytes.length + at + 1;
        }
      }
    }
    return least;
  }

  /** A hash of the bytes before the offset. It is empty if the file is shorter. */
  String hashBefore(long offset) throws IOException {
    try {
      byte[] bytes = before(offset, CHECKED_BYTES);
      return hashBefore(bytes, bytes.length);
    } catch (EOFException e) {
      return "";
    }
  }

  /** The same, of bytes that are in memory. */
  static String hashBefore(byte[] bytes, int index) {
    return shorten(
        DigestUtils.sha256(Arrays.copyOfRange(bytes, Math.max(0, index - CHECKED_BYTES), index)));
  }

  byte[] before(long offset, int most) throws IOException {
    byte[] bytes = new byte[(int) Math.min(offset, most)];
    try (InputStream in = from(offset - bytes.length)) {
      new DataInputStream(in).readFully(bytes);
    }
    return bytes;
  }

  static String shorten(byte[] hash) {
    return Hex.encodeHexString(hash).substring(0, 24);
  }

  @Override
  public void close() throws IOException {
    file.close();
  }

  /** Each begin looks at the start of every file, and needs only a line of it. */
  private static InputStream shortReads(InputStream in) {
    return new Limited(in, Long.MAX_VALUE, CHECKED_BYTES);
  }

  /** Gives so many bytes in all, and so many in one read. */
  private static final class Limited extends BulkStream {
    private final InputStream in;
    private final int mostAtOnce;
    private long left;

    Limited(InputStream in, long most, int mostAtOnce) {
      this.in = in;
      this.left = most;
      this.mostAtOnce = mostAtOnce;
    }

    @Override
    public int read(byte[] bytes, int from, int length) throws IOException {
      int count =
          left == 0 ? -1 : in.read(bytes, from, (int) Math.min(left, Math.min(length, mostAtOnce)));
      left -= Math.max(count, 0);
      return count;
    }
  }
}
