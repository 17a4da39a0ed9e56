package io.clickcomb.stores.common;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import io.clickcomb.core.option.Options;
import io.clickcomb.hadoop.Work;
import io.clickcomb.incremental.source.TableSettings;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Writes a table's rows in groups. With the index on, each group goes to the journal first. */
public final class StoreWriter implements Closeable {
  private static final Logger LOG = LoggerFactory.getLogger(StoreWriter.class);
  private static final int GROUP_ROWS = 1000;
  private static final int GROUP_BYTES = 1 << 20;
  private static final int LARGEST_ROW = 4 << 20;
  private static final long RETRY_NANOS = TimeUnit.MINUTES.toNanos(2);

  /**
   * After this many bytes a writer takes a new id, so that its part of the journal fits in a
   * Cassandra partition.
   */
  private static final long SHELF_BYTES = 100 << 20;

  private final Store store;
  private final Mapping mapping;
  private final Clock clock;
  private final @Nullable Journal journal;
  private final List<String> columns;
  private final List<Added> group = new ArrayList<>();
  private long groupBytes;
  private long lastMicros;
  private @Nullable String id;
  private long shelfRows;
  private long shelfBytes;

  /** A callback for a row that the store will never take, with the reason. */
  public interface Refusal {
    void because(String reason) throws IOException;
  }

  private static final class Added {
    final Cells row;
    final Refusal refusal;

    Added(Cells row, Refusal refusal) {
      this.row = row;
      this.refusal = refusal;
    }
  }

  /** For a store that was opened for this writer alone, and must not outlive a failure to start. */
  public static StoreWriter orClose(Store store, TableSettings table) throws IOException {
    try {
      return new StoreWriter(store, table, Clock.systemUTC());
    } catch (IOException | RuntimeException e) {
      store.close();
      throw e;
    }
  }

  /** It does not close the store. */
  public StoreWriter(Store store, TableSettings table, Clock clock) throws IOException {
    this.store = store;
    this.clock = clock;
    mapping = new Mapping(table);
    columns = mapping.columnsIn(store);
    journal = access(table) == Store.Access.WRITE_INDEXED ? new Journal(store.journal()) : null;
  }

  public static Store connect(Configuration conf, TableSettings table) throws IOException {
    return StoreDriver.of(table).connect(conf, table, access(table));
  }

  static Store.Access access(TableSettings table) {
    return table.get(
            "incremental.index",
            Options::flag,
            table.get("cassandra.enable.incremental.process", Options::flag, false))
        ? Store.Access.WRITE_INDEXED
        : Store.Access.WRITE;
  }

  /**
   * Takes each column's bytes. A null leaves its cell as it is. A row that cannot be stored is an
   * error.
   */
  public void add(List<byte @Nullable []> values) throws IOException {
    add(
        values,
        reason -> {
          throw new RefusedWrite(reason);
        });
  }

  /**
   * Adds a row. If it cannot be stored, {@code refusal} is called, at the latest in the next flush.
   */
  public void add(List<byte @Nullable []> values, Refusal refusal) throws IOException {
    Cells row;
    try {
      row = cells(values);
      store.check(row);
    } catch (IllegalArgumentException e) {
      refusal.because(String.valueOf(e.getMessage()));
      return;
    }
    lastMicros = Math.max(lastMicros + 1, clock.millis() * 1000);
    row.micros = lastMicros;
    groupBytes += row.size();
    if (!mapping.isWide() || !row.values.isEmpty()) {
      group.add(new Added(row, refusal));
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
      String column = columns.get(i);
      if (value != null && mapping.columns.get(i).equals(":value")) {
        byte[] name = values.get(1);
        if (name == null || Cells.isFlag(Cells.name(name))) {
          throw new IllegalArgumentException(
              "a cell's :column is null, or the reserved " + Cells.FLAG + ".");
        }
        row.values.put(store.column(Cells.name(name)), value);
      } else if (value != null && !column.startsWith(":")) {
        row.values.put(column, value);
      }
    }
    if (row.size() > LARGEST_ROW) {
      throw new IllegalArgumentException(
          "a row has " + row.size() + " bytes. The limit is " + LARGEST_ROW + ".");
    }
    return row;
  }

  /** A group is tried once. If that fails, its rows must be added again. */
  public void flush() throws IOException {
    List<Added> taken = new ArrayList<>(group);
    group.clear();
    groupBytes = 0;
    if (!taken.isEmpty()) {
      write(taken);
    }
  }

  private void write(List<Added> added) throws IOException {
    Map<String, Cells> rows = merged(added);
    try {
      append(rows.values());
    } catch (RefusedWrite e) {
      if (added.size() == 1) {
        added.get(0).refusal.because(String.valueOf(e.getMessage()));
      } else {
        write(added.subList(0, added.size() / 2));
        write(added.subList(added.size() / 2, added.size()));
      }
      return;
    }
    try {
      put(rows.values());
    } catch (RefusedWrite e) {
      putSingly(added, rows.keySet());
    }
  }

  private Map<String, Cells> merged(List<Added> added) {
    Map<String, Cells> rows = new LinkedHashMap<>();
    added.forEach(each -> rows.merge(store.identity(each.row), each.row.copy(), Cells::overlay));
    return rows;
  }

  private void put(Collection<Cells> rows) throws IOException {
    if (journal != null) {
      for (Cells row : rows) {
        List<String> flags =
            mapping.isWide()
                ? row.values.keySet().stream()
                    .map(column -> Cells.FLAG + ":" + column)
                    .collect(toList())
                : Collections.singletonList(Cells.FLAG);
        flags.forEach(flag -> row.values.put(flag, new byte[0]));
      }
    }
    retry(() -> store.put(rows));
  }

  /**
   * Writes the rows one by one to find those that the store refuses, and puts placeholders for them
   * in the journal's last block. The others keep their positions, since a run may already have
   * planned to read those.
   */
  private void putSingly(List<Added> added, Set<String> journalled) throws IOException {
    List<Added> stored = new ArrayList<>();
    Map<Added, String> refused = new LinkedHashMap<>();
    for (Added each : added) {
      try {
        put(Collections.singletonList(each.row.copy()));
        stored.add(each);
      } catch (RefusedWrite e) {
        refused.put(each, String.valueOf(e.getMessage()));
      }
    }
    if (journal != null) {
      Map<String, Cells> kept = merged(stored);
      List<Cells> block =
          journalled.stream()
              .map(row -> kept.getOrDefault(row, Cells.withdrawn()))
              .collect(toList());
      retry(
          () ->
              requireNonNull(journal).append(requireNonNull(id), shelfRows - block.size(), block));
    }
    for (Map.Entry<Added, String> each : refused.entrySet()) {
      each.getKey().refusal.because(each.getValue());
    }
  }

  private void append(Collection<Cells> rows) throws IOException {
    Journal into = journal;
    if (into == null) {
      return;
    }
    if (shelfBytes >= SHELF_BYTES) {
      seal();
    }
    String writer = id == null ? UUID.randomUUID().toString() : id;
    if (id == null) {
      shelfRows = 0;
      retry(() -> into.setWriter(writer, Journal.OPEN));
    }
    // An append that seems to fail may still have been stored, so after a failure this id must not
    // be used again.
    id = null;
    try {
      retry(() -> into.append(writer, shelfRows, rows));
    } catch (RefusedWrite e) {
      id = writer;
      seal();
      throw e;
    }
    id = writer;
    shelfRows += rows.size();
    shelfBytes += rows.stream().mapToLong(Cells::size).sum();
  }

  private void seal() throws IOException {
    String writer = id;
    if (writer != null) {
      retry(() -> requireNonNull(journal).setWriter(writer, Long.toString(shelfRows)));
    }
    id = null;
    shelfBytes = 0;
  }

  /**
   * Tries for long enough to outlast a server's restart. Each write has its own sequence number or
   * timestamp, so a repeat changes nothing.
   */
  private static void retry(Work write) throws IOException {
    for (long start = System.nanoTime(); ; LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(1))) {
      try {
        write.run();
        return;
      } catch (IOException e) {
        if (System.nanoTime() - start > RETRY_NANOS
            || Thread.currentThread().isInterrupted()
            || e instanceof RefusedWrite
            || e instanceof AccessDeniedException) {
          throw e;
        }
        LOG.warn("A write failed, and is tried again in a second: {}", e.getMessage());
      }
    }
  }

  /**
   * Ends the writer without the rows since the last flush. The store may be down, so it tries only
   * once.
   */
  public void abandon() throws IOException {
    group.clear();
    String writer = id;
    id = null;
    if (writer != null) {
      requireNonNull(journal).setWriter(writer, Long.toString(shelfRows));
    }
  }

  @Override
  @SuppressWarnings("try")
  public void close() throws IOException {
    try (Closeable unsealed = this::abandon) {
      flush();
      seal();
    }
  }
}
