package io.clickcomb.stores.common;

import io.clickcomb.incremental.Documents;
import io.clickcomb.incremental.source.Bookmarks;
import io.clickcomb.incremental.source.Rows;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The writes to a table, in the order of their arrival, so that a run can find what is new. It is
 * kept on {@link Shelves}, which are named, sorted lists. Each writer has a shelf of blocks of
 * rows, and a block's name is the writer's count of rows at its end. Three more shelves list the
 * writers, how far each is trimmed (deleted after reading), and how far each consumer has read.
 */
final class Journal {
  private static final Logger LOG = LoggerFactory.getLogger(Journal.class);

  static final String OPEN = "open";

  private static final String WRITERS = "writers";
  private static final String TRIMMED = "trimmed";
  private static final String CONSUMERS = "consumers";

  /**
   * An item on the shelf "trimmed" that is never removed. It shows that there was a trim, even
   * after all trimmed writers have been retired.
   */
  private static final String ANY_WRITER = "any";

  private final Shelves shelves;

  /** The rows of one writer after {@code start}, through {@code end}. */
  static final class Span {
    final long start;
    final long end;
    final long bytes;
    final byte[] block;

    private Span(Shelves.Item item) {
      String[] note = item.note.split(" ", -1);
      end = Long.parseLong(item.name);
      start = end - Long.parseLong(note[0]);
      bytes = Long.parseLong(note[1]);
      block = item.body;
    }
  }

  Journal(Shelves shelves) {
    this.shelves = shelves;
  }

  /**
   * Records a writer. The note is {@link #OPEN}, or its final count of rows once it has finished.
   */
  void setWriter(String writer, String note) throws IOException {
    shelves.put(WRITERS, new Shelves.Item(writer, note, new byte[0]));
  }

  Map<String, String> writers() throws IOException {
    return notes(WRITERS);
  }

  /**
   * Stores the rows as one block. A call with the same position and as many rows replaces that
   * block.
   */
  void append(String writer, long rowsBefore, Collection<Cells> rows) throws IOException {
    shelves.put(
        writer,
        new Shelves.Item(
            name(rowsBefore + rows.size()),
            rows.size() + " " + rows.stream().mapToLong(Cells::size).sum(),
            JournalBlock.encode(rows)));
  }

  /** The writer's blocks that hold rows past a position, up to the first gap. */
  Rows<Span> after(String writer, long position, boolean withBlocks) throws IOException {
    Rows<Shelves.Item> items = shelves.after(writer, name(position), withBlocks);
    return new Rows<Span>() {
      private long reached = position;

      @Override
      public @Nullable Span next() throws IOException {
        Shelves.Item item = items.next();
        Span span = item == null ? null : new Span(item);
        if (span == null || span.start > reached) {
          return null;
        }
        reached = span.end;
        return span;
      }

      @Override
      public void close() throws IOException {
        items.close();
      }
    };
  }

  /** How far each writer is trimmed. It is empty only if nothing was ever trimmed. */
  Map<String, String> trimmed() throws IOException {
    return notes(TRIMMED);
  }

  void trim(String writer, long position, boolean retire) throws IOException {
    shelves.put(TRIMMED, new Shelves.Item(ANY_WRITER, "0", new byte[0]));
    shelves.put(TRIMMED, new Shelves.Item(writer, Long.toString(position), new byte[0]));
    shelves.delete(writer, name(0), name(position));
    if (retire) {
      shelves.delete(WRITERS, writer, writer);
      shelves.delete(TRIMMED, writer, writer);
    }
    LOG.info(
        "Trimmed the journal of the writer {} through row {}{}.",
        writer,
        position,
        retire ? ", and retired it" : "");
  }

  void setConsumer(String consumer, Bookmarks bookmarks) throws IOException {
    shelves.put(
        CONSUMERS, new Shelves.Item(consumer, Documents.pack(bookmarks.asTexts()), new byte[0]));
  }

  /** Each consumer's bookmarks. */
  List<Map<?, ?>> consumers() throws IOException {
    List<Map<?, ?>> all = new ArrayList<>();
    for (String packed : notes(CONSUMERS).values()) {
      all.add(Documents.unpack(packed, Map.class));
    }
    return all;
  }

  private Map<String, String> notes(String shelf) throws IOException {
    Map<String, String> notes = new TreeMap<>();
    try (Rows<Shelves.Item> items = shelves.after(shelf, "", false)) {
      for (Shelves.Item item = items.next(); item != null; item = items.next()) {
        notes.put(item.name, item.note);
      }
    }
    return notes;
  }

  private static String name(long position) {
    return String.format(Locale.ROOT, "%015d", position);
  }
}
