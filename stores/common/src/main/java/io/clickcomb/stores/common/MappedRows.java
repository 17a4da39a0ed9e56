package io.clickcomb.stores.common;

import io.clickcomb.incremental.source.ByteRow;
import io.clickcomb.incremental.source.Rows;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A store's rows as a table's: the bytes of each column, in the mapping's order. */
final class MappedRows implements Rows<ByteRow> {
  private final Store store;
  private final Mapping mapping;
  private final Rows<Cells> cursor;
  private final boolean unflaggedOnly;
  private final List<String> columns;
  private final Deque<byte[][]> ready = new ArrayDeque<>();

  MappedRows(Store store, Mapping mapping, Rows<Cells> cursor, boolean unflaggedOnly) {
    this.store = store;
    this.mapping = mapping;
    this.cursor = cursor;
    this.unflaggedOnly = unflaggedOnly;
    columns = mapping.columnsIn(store);
  }

  @Override
  public @Nullable ByteRow next() throws IOException {
    while (ready.isEmpty()) {
      Cells row = cursor.next();
      if (row == null) {
        return null;
      }
      if (mapping.isWide()) {
        addCells(row);
      } else {
        addRow(row);
      }
    }
    return new ByteRow(ready.remove());
  }

  private void addCells(Cells row) {
    row.values.forEach(
        (column, value) -> {
          boolean flagged =
              row.values.containsKey(Cells.FLAG)
                  || row.values.containsKey(Cells.FLAG + ":" + column);
          if (!Cells.isFlag(column) && !(unflaggedOnly && flagged)) {
            ready.add(new byte[][] {row.key, Cells.bytesOf(store.wideName(column)), value});
          }
        });
  }

  private void addRow(Cells row) {
    if (!unflaggedOnly || row.values.keySet().stream().noneMatch(Cells::isFlag)) {
      ready.add(
          columns.stream()
              .map(column -> column.equals(Mapping.KEY) ? row.key : row.values.get(column))
              .toArray(byte[][]::new));
    }
  }

  @Override
  public void close() throws IOException {
    cursor.close();
  }
}
