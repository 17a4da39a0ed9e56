package io.clickcomb.stores.common;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import io.clickcomb.core.text.Messages;
import io.clickcomb.incremental.source.SourceKind;
import io.clickcomb.incremental.source.TableSettings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Which of a store's columns each column of a table stands for. */
public final class Mapping {
  public static final String KEY = ":key";

  private static final List<String> WIDE = Arrays.asList(KEY, ":column", ":value");

  /** In the table's order. */
  public final List<String> columns = new ArrayList<>();

  /** Whether a number is kept in HBase's binary form, not as text. */
  public final List<Boolean> binary = new ArrayList<>();

  /** Hive's names of the types, without their parameters. */
  public final List<String> types = new ArrayList<>();

  private final String property;

  public Mapping(TableSettings table) {
    property = table.kind().prefix() + ".columns.mapping";
    List<String> names =
        Arrays.asList(table.required("columns", text -> text.split("\\s*,\\s*", -1)));
    String byName = Stream.concat(Stream.of(KEY), names.stream().skip(1)).collect(joining(","));
    boolean binaryByDefault =
        table.get("hbase.table.default.storage.type", "binary"::equalsIgnoreCase, false);
    for (String entry : table.get(property, String::valueOf, byName).split(",", -1)) {
      String column = entry.trim().replaceFirst("#(b|binary|s|string|-)$", "");
      column = column.startsWith(":") ? column.toLowerCase(Locale.ROOT) : column;
      if (column.isEmpty()
          || column.endsWith(":")
          || column.contains("#")
          || (column.startsWith(":") && !WIDE.contains(column))
          || Cells.isFlag(column)
          || columns.contains(column)) {
        throw wrong(
            Messages.quote(entry.trim())
                + " is not usable there. Give :key and each column's name once, or :key,:column,:value for one row a cell");
      }
      columns.add(column);
      binary.add(
          entry.trim().matches(".*#b(inary)?")
              || (binaryByDefault && !entry.trim().matches(".*#s(tring)?")));
    }
    if (columns.size() != names.size()) {
      throw wrong(
          "it has "
              + columns.size()
              + " entries for the "
              + names.size()
              + " columns "
              + Messages.list(names));
    }
    if (!columns.contains(KEY)) {
      throw wrong("one entry must be :key");
    }
    if (!isWide() && (columns.contains(":column") || columns.contains(":value"))) {
      throw wrong("the wide mapping is exactly :key,:column,:value");
    }
    if (binary.contains(true) && table.kind() != SourceKind.HBASE) {
      throw wrong("#b is for HBase alone");
    }
    String[] declared =
        table
            .get("columns.types", String::valueOf, "")
            .toLowerCase(Locale.ROOT)
            .replaceAll("\\(.*?\\)", "")
            .split("\\s*[:,]\\s*", -1);
    for (int i = 0; i < columns.size(); i++) {
      types.add(i < declared.length && !declared[i].isEmpty() ? declared[i] : "string");
    }
  }

  public boolean isWide() {
    return columns.equals(WIDE);
  }

  /** The indexes of the columns that are neither the key nor part of the wide mapping. */
  public List<Integer> named() {
    return IntStream.range(0, columns.size())
        .filter(index -> !columns.get(index).startsWith(":"))
        .boxed()
        .collect(toList());
  }

  /** The columns as the store names them. An entry such as :key stays as it is. */
  List<String> columnsIn(Store store) {
    return columns.stream()
        .map(column -> column.startsWith(":") ? column : store.column(Cells.nameOfText(column)))
        .collect(toList());
  }

  public IllegalArgumentException wrong(String problem) {
    return new IllegalArgumentException(property + ": " + problem + ".");
  }
}
