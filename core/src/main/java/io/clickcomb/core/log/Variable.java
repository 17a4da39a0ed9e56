package io.clickcomb.core.log;

import io.clickcomb.core.time.TimeReader;
import org.jspecify.annotations.Nullable;

/** Something that a server can log: its name, how it is written and the column that it feeds. */
final class Variable {
  /** Empty for a piece of a time, which is no column. */
  final String name;

  final Syntax syntax;
  final @Nullable StandardColumn column;

  /** Of the variables that feed one column, the lowest rank with a value wins. */
  final int rank;

  final @Nullable TimeReader time;

  private Variable(
      String name,
      Syntax syntax,
      @Nullable StandardColumn column,
      int rank,
      @Nullable TimeReader time) {
    this.name = name;
    this.syntax = syntax;
    this.column = column;
    this.rank = rank;
    this.time = time;
  }

  static Variable of(String name, Syntax syntax) {
    return new Variable(name, syntax, null, 0, null);
  }

  static Variable of(String name, Syntax syntax, StandardColumn column, int rank) {
    return new Variable(name, syntax, column, rank, null);
  }

  static Variable time(String name, TimeReader reader, boolean spare) {
    return new Variable(
        name, spare ? Syntax.SPARE_TIME : Syntax.TIME, StandardColumn.TS, 0, reader);
  }

  /** How errors call it. */
  String label() {
    return column == null ? name : column.columnName();
  }

  String expected() {
    return time == null ? syntax.expected : time.expected();
  }
}
