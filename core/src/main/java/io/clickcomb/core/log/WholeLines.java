package io.clickcomb.core.log;

import io.clickcomb.core.text.Ascii;
import io.clickcomb.core.text.ByteRange;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Joins the pieces into which Docker and Kubernetes cut a long line. The result is the last piece's
 * envelope around all of the text, at the first piece's offset. Other lines pass as they are.
 */
public final class WholeLines {
  /** More than the bytes of one piece, even if each is escaped. */
  public static final int LONGEST_PIECE = 128 << 10;

  private static final int DAY_LENGTH = "2024-05-14".length();
  private static final byte[] PARTIAL = " P".getBytes(StandardCharsets.UTF_8);

  /** The pieces of one line so far. */
  private final class Pieces {
    final long offset;
    private final ByteArrayOutputStream text = new ByteArrayOutputStream();
    private byte[] before = {};
    private byte[] after = {};

    Pieces(long offset) {
      this.offset = offset;
    }

    void add(ByteRange line, ByteRange content) {
      ByteRange part = new ByteRange();
      // Flume puts an event's id at the end of each piece.
      boolean hasId =
          content.to() == line.to() && unwrapper.isPartial() && EventIds.find(line, part);
      int end = hasId ? Math.max(content.from(), part.from() - 1) : content.to();
      if (text.size() <= limit) {
        text.write(line.bytes(), content.from(), end - content.from());
      }
      before = part.set(line.bytes(), line.from(), content.from()).copy();
      after = part.set(line.bytes(), content.to(), line.to()).copy();
    }

    void moveTo(LogLine line) {
      ByteBuffer whole = ByteBuffer.allocate(before.length + text.size() + after.length);
      whole.put(before).put(text.toByteArray()).put(after);
      line.set(whole.array(), 0, whole.capacity()).limitTo(limit).setOffset(offset);
    }
  }

  private final LineScanner scanner;
  private final long first;
  private final long last;
  private final int limit;
  private final boolean joins;
  private final Unwrapper unwrapper = new Unwrapper();

  /** By whether they are from standard error. */
  private final Map<Boolean, Pieces> unfinished = new LinkedHashMap<>();

  /**
   * Gives the lines that start from the offset {@code first} up to {@code last}, and reads on for
   * their later pieces. The scanner must start {@link #LONGEST_PIECE} earlier, unless no line is
   * cut at {@code first}.
   */
  public WholeLines(LineScanner scanner, long first, long last, LogSettings settings) {
    this.scanner = scanner;
    this.first = first;
    this.last = last;
    limit = settings.maxLine();
    joins = settings.format().opensEnvelopes();
  }

  /** Gives all lines of a stream, whose first byte has this offset in its file. */
  public WholeLines(InputStream in, long offset, LogSettings settings) {
    this(new LineScanner(in, offset, settings.maxLine()), 0, Long.MAX_VALUE, settings);
  }

  /** Points {@code line} at the next line, which stays valid until the next call. */
  public boolean next(LogLine line) throws IOException {
    while ((scanner.position() <= last || awaitsPieces()) && scanner.next(line)) {
      if (isWhole(line) && isInRange(line.offset())) {
        return true;
      }
    }
    // A line that never ended is given too, so that it is counted as bad.
    for (Boolean stream : unfinished.keySet()) {
      Pieces pieces = unfinished.get(stream);
      if (isInRange(pieces.offset)) {
        unfinished.remove(stream);
        pieces.moveTo(line);
        return true;
      }
    }
    return false;
  }

  private boolean awaitsPieces() {
    return unfinished.values().stream().anyMatch(pieces -> isInRange(pieces.offset));
  }

  private boolean isInRange(long offset) {
    return offset >= first && offset <= last;
  }

  /** Keeps a piece for later, or turns a last piece into the whole line. */
  private boolean isWhole(LogLine line) {
    if ((unfinished.isEmpty() && !mayBePiece(line.text())) || !joins || !opens(unwrapper, line)) {
      return true;
    }
    if (!unwrapper.isPartial() && !unfinished.containsKey(unwrapper.isFromStderr())) {
      return true;
    }
    Pieces pieces =
        unfinished.computeIfAbsent(unwrapper.isFromStderr(), unused -> new Pieces(line.offset()));
    pieces.add(line.text(), unwrapper.content);
    if (!unwrapper.isPartial()) {
      unfinished.remove(unwrapper.isFromStderr());
      pieces.moveTo(line);
    }
    return !unwrapper.isPartial();
  }

  /** Whether a later piece must follow this line. */
  public static boolean isCut(LogLine line) {
    Unwrapper unwrapper = new Unwrapper();
    return opens(unwrapper, line) && unwrapper.isPartial();
  }

  private static boolean opens(Unwrapper unwrapper, LogLine line) {
    return !line.isTooLong()
        && (unwrapper.open(Envelope.CRI, line) || unwrapper.open(Envelope.DOCKER, line));
  }

  /** Spares nearly every line the opening of its envelope. */
  private static boolean mayBePiece(ByteRange text) {
    byte[] bytes = text.bytes();
    if (text.length() <= DAY_LENGTH || bytes[text.from() + DAY_LENGTH] != 'T') {
      return text.length() > Unwrapper.DOCKER_PIECE;
    }
    int space = text.from();
    while (space < text.to() && bytes[space] != ' ') {
      space++;
    }
    return text.length() > Unwrapper.DOCKER_PIECE
        || Ascii.startsWith(bytes, space + " stdout".length(), text.to(), PARTIAL);
  }
}
