package io.clickcomb.cli.report;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** A query's first rows, and the columns that a page shows of them. */
record Panel(List<String> columns, List<Row> rows) {
  static final Panel EMPTY = of(List.of());

  static Panel of(List<Row> rows) {
    return new Panel(rows.isEmpty() ? List.of() : List.copyOf(rows.get(0).values.keySet()), rows);
  }

  Panel showing(String... shown) {
    return new Panel(List.of(shown), rows);
  }

  /** Whether the query may have had more rows. */
  boolean isCut() {
    return rows.size() >= PanelFile.MOST_ROWS;
  }

  /** A row of zeros if there is none. */
  Row find(Predicate<Row> wanted) {
    return rows.stream().filter(wanted).findFirst().orElseGet(Row::new);
  }

  Row first() {
    return find(row -> true);
  }

  Row at(String column, long value, String other, long otherValue) {
    return find(row -> row.count(column) == value && row.count(other) == otherValue);
  }

  long most(String column) {
    return rows.stream().mapToLong(row -> row.count(column)).max().orElse(0);
  }

  long total(String column) {
    return rows.stream().mapToLong(row -> row.count(column)).sum();
  }

  Map<String, Long> countsBy(String label, String number) {
    Map<String, Long> counts = new LinkedHashMap<>();
    rows.forEach(row -> counts.put(row.text(label), row.count(number)));
    return counts;
  }
}
