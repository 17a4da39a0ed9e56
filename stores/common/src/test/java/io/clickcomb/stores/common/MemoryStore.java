package io.clickcomb.stores.common;

import io.clickcomb.incremental.source.Part;
import io.clickcomb.incremental.source.Rows;
import io.clickcomb.incremental.source.Slice;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Predicate;

/** A table and its journal in maps. As in the real stores, a cell's latest stamp wins. */
final class MemoryStore implements Store, Shelves {
  @SuppressWarnings("ArrayRecordComponent") // Cells are never compared.
  private record Cell(byte[] value, long micros) {}

  private final Map<String, Map<String, Cell>> table = new TreeMap<>();
  private final Map<String, NavigableMap<String, Item>> shelves = new HashMap<>();

  /** The rows that {@link #put} refuses, though {@link #check} lets them pass. */
  Predicate<Cells> refused = row -> false;

  boolean isClosed;

  @Override
  public String column(String given) {
    return given;
  }

  @Override
  public List<Slice> ranges() {
    return new ArrayList<>(List.of(new Slice().add(new Part())));
  }

  @Override
  public Rows<Cells> scan(Part range, List<String> wanted) {
    String[] times = range.find(STAMPED).orElse("0 " + Long.MAX_VALUE).split(" ", -1);
    return Rows.over(stamped(Long.parseLong(times[0]), Long.parseLong(times[1])).iterator());
  }

  @Override
  public boolean hasStamped(long from, long to) {
    return !stamped(from, to).isEmpty();
  }

  private List<Cells> stamped(long from, long to) {
    List<Cells> rows = new ArrayList<>();
    table.forEach(
        (key, cells) -> {
          Cells row = new Cells(Cells.bytesOf(key));
          cells.forEach(
              (name, cell) -> {
                if (cell.micros / 1000 >= from && cell.micros / 1000 < to) {
                  row.values.put(name, cell.value);
                }
              });
          rows.add(row);
        });
    rows.removeIf(row -> row.values.isEmpty());
    return rows;
  }

  @Override
  public void check(Cells row) {}

  @Override
  public void put(Collection<Cells> rows) throws RefusedWrite {
    for (Cells row : rows) {
      if (refused.test(row)) {
        throw new RefusedWrite("the store refuses it");
      }
      Map<String, Cell> cells = table.computeIfAbsent(identity(row), unused -> new TreeMap<>());
      row.values.forEach(
          (name, value) ->
              cells.merge(
                  name,
                  new Cell(value, row.micros),
                  (old, given) -> given.micros >= old.micros ? given : old));
    }
  }

  @Override
  public void put(String shelf, Item item) {
    shelf(shelf).put(item.name, item);
  }

  @Override
  public Shelves journal() {
    return this;
  }

  NavigableMap<String, Item> shelf(String name) {
    return shelves.computeIfAbsent(name, unused -> new TreeMap<>());
  }

  @Override
  public Rows<Item> after(String shelf, String name, boolean withBodies) {
    return Rows.over(List.copyOf(shelf(shelf).tailMap(name, false).values()).iterator());
  }

  @Override
  public void delete(String shelf, String firstName, String lastName) {
    shelf(shelf).subMap(firstName, true, lastName, true).clear();
  }

  @Override
  public void close() {
    isClosed = true;
  }
}
