package io.clickcomb.core.log;

/** What a column holds. */
public enum ColumnType {
  TEXT,
  BINARY,
  INT,
  LONG,
  /** A number of epoch milliseconds, which an engine shows as its own time type. */
  TIME
}
