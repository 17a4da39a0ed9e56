package io.clickcomb.hadoop.store;

import java.util.LinkedHashMap;
import java.util.Map;

/** A store's row, or a write to it. */
public final class Cells {
  /**
   * The column that marks a row as journalled. With ":" and a column's name, it marks that cell.
   */
  public static final String MARK = "_indexed";

  public final byte[] key;
  public final Map<String, byte[]> values = new LinkedHashMap<>();

  /** Of a write. */
  public long micros;

  public Cells(byte[] key) {
    this.key = key;
  }

  public static boolean isMark(String column) {
    return column.equals(MARK) || column.startsWith(MARK + ":");
  }

  /** Lays a later write over this one. */
  Cells overlay(Cells later) {
    values.putAll(later.values);
    micros = later.micros;
    return this;
  }

  long size() {
    return key.length
        + values.entrySet().stream()
            .mapToLong(cell -> cell.getKey().length() + cell.getValue().length + 8L)
            .sum();
  }
}
