package io.clickcomb.cli.report;

import com.samskivert.mustache.Template;
import io.clickcomb.cli.terminal.Units;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Lays out any panel as a table. A column of lists stands below the first cell, and if they are of
 * structs, that cell opens to them.
 */
final class ListPanel {
  static final int FIRST_ROWS = 10;

  /** Of a list within a row. */
  private static final int MOST_ITEMS = 10;

  private final Panel panel;
  private final Template rowTemplate;
  private final int longestText;
  private final List<String> columns = new ArrayList<>();
  private final List<String> listColumns = new ArrayList<>();
  private final Set<String> numbers = new HashSet<>();
  private final List<String> drawn = new ArrayList<>();
  private final String barColumn;
  private final double longestBar;

  ListPanel(Panel panel, Template rowTemplate, int longestText) {
    this.panel = panel;
    this.rowTemplate = rowTemplate;
    this.longestText = longestText;
    for (String column : panel.columns()) {
      Object sample = panel.find(row -> row.has(column)).values.get(column);
      if (columns.isEmpty()) {
        columns.add(column);
      } else if (sample instanceof List) {
        listColumns.add(column);
      } else if (sample != null) {
        columns.add(column);
        if (sample instanceof Number) {
          numbers.add(column);
        }
      }
    }
    List<String> amounts = columns.stream().filter(numbers::contains).toList();
    barColumn =
        Stream.concat(amounts.stream().filter(this::falls), amounts.stream())
            .findFirst()
            .orElse("");
    longestBar = panel.rows().stream().mapToDouble(this::bar).max().orElse(0);
  }

  private boolean falls(String column) {
    List<Row> rows = panel.rows();
    return IntStream.range(1, rows.size())
        .allMatch(
            row ->
                rows.get(row).number(column).doubleValue()
                    <= rows.get(row - 1).number(column).doubleValue());
  }

  private double bar(Row row) {
    return Math.max(0, row.number(barColumn).doubleValue());
  }

  /** The values of list.html, for up to so many rows. */
  Map<String, Object> values(int mostRows) {
    int rows = Math.min(mostRows, panel.rows().size());
    return new HashMap<>(
        Map.of(
            "any",
            rows > 0,
            "headings",
            columns.stream()
                .map(
                    column ->
                        Map.of("name", Cell.heading(column), "isText", !numbers.contains(column)))
                .toList(),
            "rows",
            IntStream.range(0, rows).mapToObj(this::row).toList(),
            "isLong",
            rows > FIRST_ROWS,
            "count",
            Units.count(rows),
            "isCut",
            rows < panel.rows().size() || panel.isCut()));
  }

  /** A row's HTML, or nothing past the last. */
  String row(int index) {
    while (drawn.size() <= index && drawn.size() < panel.rows().size()) {
      drawn.add(draw(panel.rows().get(drawn.size())));
    }
    return index < drawn.size() ? drawn.get(index) : "";
  }

  private String draw(Row row) {
    List<Map<String, Object>> notes = new ArrayList<>();
    List<Map<String, Object>> folds = new ArrayList<>();
    for (String column : listColumns) {
      if (row.values.get(column) instanceof List<?> items && !items.isEmpty()) {
        (items.get(0) instanceof Map ? folds : notes)
            .add(
                Map.of(
                    "name",
                    Cell.heading(column),
                    "items",
                    items.stream().limit(MOST_ITEMS).map(this::parts).toList()));
      }
    }
    return rowTemplate.execute(
        Map.of(
            "size", Math.round(longestBar == 0 ? 0 : 100 * bar(row) / longestBar),
            "label", cell(row, columns.get(0)).label(),
            "labelOrder", row.values.get(columns.get(0)) instanceof Number number ? number : false,
            "opens", !folds.isEmpty(),
            "folds", folds,
            "notes", notes,
            "cells", columns.stream().skip(1).map(column -> values(cell(row, column))).toList()));
  }

  private Cell cell(Row row, String column) {
    return new Cell(column, row.values.get(column), longestText);
  }

  private Map<String, Object> values(Cell cell) {
    String text = cell.text();
    // The page's script reads a count or a percentage from its text.
    boolean needsOrder = cell.value() instanceof Number && !text.matches("[\\d,.]+%?");
    return Map.of(
        "text",
        text,
        "isText",
        !numbers.contains(cell.column()),
        "order",
        needsOrder ? Row.number(cell.value()) : false);
  }

  private List<String> parts(@Nullable Object item) {
    Map<?, ?> fields =
        item instanceof Map<?, ?> struct ? struct : Collections.singletonMap("", item);
    return fields.entrySet().stream()
        .map(field -> new Cell(field.getKey().toString(), field.getValue(), longestText).text())
        .toList();
  }
}
