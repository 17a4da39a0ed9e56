package io.clickcomb.hadoop.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import io.clickcomb.core.option.Options;
import io.clickcomb.hadoop.source.TableSettings;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.time.Clock;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** Writes a table's rows in groups. With the index on, each group goes to the journal first. */
public final class StoreWriter implements Closeable {
  private static final int GROUP_ROWS = 1000;
  private static final int GROUP_BYTES = 1 << 20;
  private static final int LARGEST_ROW = 4 << 20;
  private static final long RETRY_NANOS = TimeUnit.MINUTES.toNanos(2);

  /** A writer then takes a new id, so that no shelf outgrows a Cassandra partition. */
  private static final long SHELF_BYTES = 100 << 20;

  private final Store store;
  private final Mapping mapping;
  private final Clock clock;
  private final @Nullable Journal journal;
  private final Map<String, Cells> group = new LinkedHashMap<>();
  private long groupBytes;
  private long lastMicros;
  private @Nullable String id;
  private long shelfRows;
  private long shelfBytes;

  /** It does not close the store. */
  public StoreWriter(Store store, TableSettings table, Clock clock) throws IOException {
    this.store = store;
    this.clock = clock;
    mapping = new Mapping(table);
    journal = access(table) == Store.Access.WRITE_INDEXED ? new Journal(store.journal()) : null;
  }

  public static Store connect(Configuration conf, TableSettings table) throws IOException {
    return StoreDriver.of(table).connect(conf, table, access(table));
  }

  private static Store.Access access(TableSettings table) {
    return table.get(
            "incremental.index",
            Options::flag,
            table.get("cassandra.enable.incremental.process", Options::flag, false))
        ? Store.Access.WRITE_INDEXED
        : Store.Access.WRITE;
  }

  /**
   * Takes each column's bytes. A null leaves its cell as it is. A row that cannot be stored is an
   * illegal argument.
   */
  public void add(List<byte @Nullable []> values) throws IOException {
    Cells row = cells(values);
    if (row.size() > LARGEST_ROW) {
      throw new IllegalArgumentException(
          "a row has " + row.size() + " bytes. The limit is " + LARGEST_ROW + ".");
    }
    store.check(row);
    lastMicros = Math.max(lastMicros + 1, clock.millis() * 1000);
    row.micros = lastMicros;
    groupBytes += row.size();
    if (!mapping.isWide() || !row.values.isEmpty()) {
      group.merge(store.identity(row), row, Cells::overlay);
    }
    if (group.size() == GROUP_ROWS || groupBytes >= GROUP_BYTES) {
      flush();
    }
  }

  private Cells cells(List<byte @Nullable []> values) {
    byte[] key = values.get(mapping.columns.indexOf(Mapping.KEY));
    if (key == null || key.length == 0) {
      throw new IllegalArgumentException("a row's key is null or empty.");
    }
    Cells row = new Cells(key);
    for (int i = 0; i < values.size(); i++) {
      byte[] value = values.get(i);
      String column = mapping.columns.get(i);
      if (value != null && column.equals(":value")) {
        byte[] name = values.get(1);
        if (name == null || Cells.isMark(new String(name, UTF_8))) {
          throw new IllegalArgumentException(
              "a cell's :column is null, or the reserved " + Cells.MARK + ".");
        }
        row.values.put(store.column(new String(name, UTF_8)), value);
      } else if (value != null && !column.startsWith(":")) {
        row.values.put(store.column(column), value);
      }
    }
    return row;
  }

  public void flush() throws IOException {
    if (group.isEmpty()) {
      return;
    }
    Collection<Cells> rows = group.values();
    if (journal != null) {
      append(journal, rows);
      for (Cells row : rows) {
        List<String> marks =
            mapping.isWide()
                ? row.values.keySet().stream()
                    .map(column -> Cells.MARK + ":" + column)
                    .collect(toList())
                : Collections.singletonList(Cells.MARK);
        marks.forEach(mark -> row.values.put(mark, new byte[0]));
      }
    }
    retry(() -> store.put(rows));
    group.clear();
    groupBytes = 0;
  }

  private void append(Journal into, Collection<Cells> rows) throws IOException {
    if (shelfBytes >= SHELF_BYTES) {
      seal();
    }
    String writer = id == null ? UUID.randomUUID().toString() : id;
    if (id == null) {
      shelfRows = 0;
      retry(() -> into.setWriter(writer, Journal.OPEN));
    }
    // If the append fails for good it may still have landed, so this id must not be used again.
    id = null;
    retry(() -> into.append(writer, shelfRows, rows));
    id = writer;
    shelfRows += rows.size();
    shelfBytes += groupBytes;
  }

  private void seal() throws IOException {
    String writer = id;
    if (writer != null) {
      retry(() -> requireNonNull(journal).setWriter(writer, Long.toString(shelfRows)));
    }
    id = null;
    shelfBytes = 0;
  }

  private interface Write {
    void run() throws IOException;
  }

  /**
   * Outlasts a server's restart. Each write has its own sequence or timestamp, so a repeat changes
   * nothing.
   */
  private static void retry(Write write) throws IOException {
    for (long start = System.nanoTime(); ; LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(1))) {
      try {
        write.run();
        return;
      } catch (IOException e) {
        if (System.nanoTime() - start > RETRY_NANOS
            || Thread.currentThread().isInterrupted()
            || e instanceof AccessDeniedException) {
          throw e;
        }
      }
    }
  }

  @Override
  public void close() throws IOException {
    flush();
    seal();
  }
}
