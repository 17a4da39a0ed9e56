package io.clickcomb.incremental.files;

import io.clickcomb.core.log.LogLine;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The new lines of one rotating file. A reader can stop after any line, and keep its bookmark. */
public final class UnreadLines implements Closeable {
  private final RotatingFiles source;
  private final NewLines lines;
  private final FrozenRange range;

  /** The hashes of the lines given since {@link #trail} was last brought up to date. */
  private final List<Long> hashes = new ArrayList<>();

  private final LogLine current = new LogLine();
  private Trail trail;
  private byte[] lastData = new byte[0];

  /** It keeps the bytes just before the position too, as a bookmark holds their hash. */
  private byte[] buffer = new byte[0];

  private long bufferOffset;
  private int filled;
  private long position;
  private boolean continues;

  UnreadLines(RotatingFiles source, NewLines lines) {
    this(source, lines, lines.start);
  }

  private UnreadLines(RotatingFiles source, NewLines lines, long start) {
    this.source = source;
    this.lines = lines;
    trail = lines.before;
    current.setHeader(lines.header == null || lines.header.isEmpty() ? null : lines.header);
    position = start;
    bufferOffset = Math.max(0, start - LiveFile.CHECKED_BYTES);
    range = new FrozenRange(source, lines.part(), bufferOffset);
  }

  /** The key of the file's bookmark. It stays when the file is renamed, copied or compressed. */
  public String key() {
    return lines.atEnd.key;
  }

  /** The file's path when these lines were found: from the log's directory, or a full one. */
  public String name() {
    return lines.file.name;
  }

  /** Where the next line starts. */
  public long position() {
    return position;
  }

  public long end() {
    return lines.atEnd.read.end;
  }

  /** The next line without its line end, or its next piece if it is longer than the limit. */
  public byte @Nullable [] next(int limit) throws IOException {
    ByteArrayOutputStream line = new ByteArrayOutputStream(256);
    boolean ended = false;
    continues = false;
    while (!ended && !continues && position < end()) {
      fillTo(position + 1);
      int from = index();
      // Copytruncate can leave gigabytes of NUL before a line.
      while (line.size() == 0 && from < filled && buffer[from] == 0) {
        from++;
      }
      int stop = Math.min(filled, from + limit - line.size());
      int at = from;
      while (at < stop && buffer[at] != '\n') {
        at++;
      }
      line.write(buffer, from, at - from);
      ended = at < filled && buffer[at] == '\n';
      continues = at < filled && !ended;
      position = bufferOffset + at + (ended ? 1 : 0);
    }
    if (!ended && line.size() == 0) {
      return null;
    }
    byte[] bytes = line.toByteArray();
    if (continues) {
      return bytes;
    }
    byte[] text = current.set(bytes, 0, bytes.length).text().copy();
    if (current.followHeaderOrIsData()) {
      hashes.add(Trail.hash(current));
      lastData = text;
    }
    return text;
  }

  /** The names in the {@code #Fields:} header that holds for the last line given. */
  public @Nullable String header() {
    return current.header();
  }

  /** Whether the last line given was only a piece. */
  public boolean continues() {
    return continues;
  }

  /** The bookmark of one who has read up to the position. */
  public String bookmark() {
    if (position == end()) {
      return bookmarkAtEnd();
    }
    trail = trail.then(hashes, Trail.LONG);
    hashes.clear();
    Extent read =
        new Extent(
            lines.file.fingerprint,
            position,
            LiveFile.hashBefore(buffer, index()),
            trail,
            source.timeOf(new LogLine().set(lastData, 0, lastData.length)));
    return new RotationBookmark(key(), read, lines.atEnd.name, "", 0, header()).text();
  }

  public String bookmarkAtEnd() {
    return lines.atEnd.text();
  }

  /** The bookmark of one who has read up to the offset, or null if no line ends there. */
  public @Nullable String bookmarkAt(long offset) throws IOException {
    if (offset <= 0 || offset > end()) {
      return null;
    }
    try (UnreadLines rest = new UnreadLines(source, lines, offset)) {
      rest.fillTo(offset);
      return rest.buffer[rest.index() - 1] == '\n' ? rest.bookmark() : null;
    }
  }

  private int index() {
    return (int) (position - bufferOffset);
  }

  private void fillTo(long offset) throws IOException {
    if (buffer.length == 0) {
      buffer = new byte[1 << 16];
    }
    while (bufferOffset + filled < offset) {
      int spent = Math.max(0, index() - LiveFile.CHECKED_BYTES);
      System.arraycopy(buffer, spent, buffer, 0, filled - spent);
      bufferOffset += spent;
      filled -= spent;
      int count;
      try {
        count = range.read(buffer, filled, buffer.length - filled);
      } catch (IOException e) {
        throw new IOException(name() + " changed or vanished while it was read.", e);
      }
      if (count < 0) {
        throw new EOFException(name() + " ends before byte " + offset + ".");
      }
      filled += count;
    }
  }

  @Override
  public void close() {
    range.close();
  }
}
