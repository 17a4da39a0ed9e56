package io.clickcomb.stores.cassandra;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import com.datastax.oss.driver.api.core.CqlIdentifier;
import com.datastax.oss.driver.api.core.metadata.Node;
import com.datastax.oss.driver.api.core.metadata.schema.ColumnMetadata;
import com.datastax.oss.driver.api.core.metadata.schema.KeyspaceMetadata;
import com.datastax.oss.driver.api.core.metadata.schema.TableMetadata;
import io.clickcomb.core.option.Options;
import io.clickcomb.core.text.Messages;
import io.clickcomb.hadoop.Work;
import io.clickcomb.incremental.source.TableSettings;
import io.clickcomb.stores.common.Cells;
import io.clickcomb.stores.common.Mapping;
import io.clickcomb.stores.common.RefusedWrite;
import io.clickcomb.stores.common.Store;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * A table's shape, which is one of two. A table of columns has a column for each value. A table of
 * cells has a key, a clustering column for a cell's name, and a column for its value. Any mapping
 * can read both.
 */
final class CassandraSchema {
  static final String TABLE = "cassandra.cf.name";

  final String keyspace;
  final String name;
  final TableMetadata table;
  final ColumnMetadata key;

  /** In a table of cells, the columns of a cell's name and value. Empty in a table of columns. */
  final List<ColumnMetadata> cell = new ArrayList<>();

  private final Cql cql;
  private final Map<String, ColumnMetadata> columns = new LinkedHashMap<>();

  CassandraSchema(Cql cql, TableSettings settings, Mapping mapping, Store.Access access)
      throws IOException {
    this.cql = cql;
    keyspace =
        existing(
            settings.required("cassandra.ks.name", CassandraSchema::legal),
            cql.session.getMetadata().getKeyspaces().keySet());
    name = existing(settings.required(TABLE, CassandraSchema::legal), tables().keySet());
    if (!hasTable(name)) {
      if (access == Store.Access.READ) {
        throw new IOException(
            "the Cassandra table "
                + keyspace
                + "."
                + name
                + " does not exist. An INSERT creates it.");
      }
      create(settings, mapping);
    }
    if (access == Store.Access.WRITE_INDEXED
        && !metadata().getColumn(CqlIdentifier.fromInternal(Cells.FLAG)).isPresent()) {
      cql.run("ALTER TABLE " + quoted(name) + " ADD " + Cql.quote(Cells.FLAG) + " boolean");
    }
    table = metadata();
    key = table.getPartitionKey().get(0);
    table.getColumns().forEach((id, column) -> columns.put(id.asInternal(), column));
    List<String> unknown =
        mapping.named().stream()
            .map(mapping.columns::get)
            .filter(given -> !columns.containsKey(existing(given, table.getColumns().keySet())))
            .collect(toList());
    List<ColumnMetadata> others =
        columns.values().stream()
            .filter(column -> !column.equals(key) && !Cells.isFlag(nameOf(column)))
            .collect(toList());
    if (others.size() == 2
        && table.getPrimaryKey().size() == 2
        && table.getClusteringColumns().size() == 1
        && unknown.size() == mapping.named().size()) {
      cell.addAll(others);
    } else if (!unknown.isEmpty()) {
      throw mapping.wrong(
          keyspace
              + "."
              + name
              + " has no column "
              + Messages.quote(unknown.get(0))
              + ". Its columns are "
              + Messages.list(columns.keySet()));
    }
  }

  /** Adds a suffix of up to 8 characters, and shortens a name that would then be too long. */
  static String nameBeside(String table, String suffix) {
    return table.length() + suffix.length() <= 48
        ? table + suffix
        : table.substring(0, 31) + "_" + Integer.toHexString(table.hashCode()) + suffix;
  }

  private static String legal(String name) {
    if (!name.matches("\\w{1,48}")) {
      throw new IllegalArgumentException(
          Messages.quote(name) + " is not a name of up to 48 letters, digits and underscores.");
    }
    return name;
  }

  /**
   * The existing name that {@code given} means. CQL puts unquoted names in lower case, so without
   * an exact match, letter case is ignored.
   */
  private static String existing(String given, Set<CqlIdentifier> known) {
    return known.contains(CqlIdentifier.fromInternal(given))
        ? given
        : known.stream()
            .map(CqlIdentifier::asInternal)
            .filter(given::equalsIgnoreCase)
            .findFirst()
            .orElse(given);
  }

  private void create(TableSettings settings, Mapping mapping) throws IOException {
    if (!cql.session.getMetadata().getKeyspace(CqlIdentifier.fromInternal(keyspace)).isPresent()) {
      List<String> centres =
          cql.session.getMetadata().getNodes().values().stream()
              .map(Node::getDatacenter)
              .filter(Objects::nonNull)
              .collect(toList());
      cql.run(
          "CREATE KEYSPACE IF NOT EXISTS "
              + Cql.quote(keyspace)
              + " WITH replication = "
              + replication(centres, settings));
    }
    String declared =
        IntStream.range(0, mapping.columns.size())
            .mapToObj(
                i ->
                    Cql.quote(mapping.columns.get(i).replaceFirst("^:", ""))
                        + " "
                        + CqlValues.typeFor(mapping.types.get(i)))
            .collect(joining(", "));
    cql.run(
        "CREATE TABLE IF NOT EXISTS "
            + quoted(name)
            + " ("
            + declared
            + ", "
            + Cql.quote(Cells.FLAG)
            + " boolean, PRIMARY KEY (\"key\""
            + (mapping.isWide() ? ", \"column\"))" : "))"));
  }

  /**
   * Takes each node's data centre. A centre gets no more copies than it has nodes, unless the table
   * says so.
   */
  static String replication(List<String> centres, TableSettings settings) {
    return centres.stream()
        .collect(groupingBy(centre -> centre, TreeMap::new, counting()))
        .entrySet()
        .stream()
        .map(
            centre ->
                "'"
                    + centre.getKey().replace("'", "''")
                    + "': "
                    + settings.get(
                        "cassandra.ks.repfactor",
                        text -> Options.count(text, 99),
                        (int) Math.min(3, centre.getValue())))
        .collect(joining(", ", "{'class': 'NetworkTopologyStrategy', ", "}"));
  }

  private Map<CqlIdentifier, TableMetadata> tables() {
    return cql.session
        .getMetadata()
        .getKeyspace(CqlIdentifier.fromInternal(keyspace))
        .map(KeyspaceMetadata::getTables)
        .orElse(Collections.emptyMap());
  }

  boolean hasTable(String tableName) {
    return tables().containsKey(CqlIdentifier.fromInternal(tableName));
  }

  /**
   * Runs a write, and tells a refused row from a missing table or column, for which Cassandra gives
   * the same exception.
   */
  void write(String tableName, Work write) throws IOException {
    try {
      write.run();
    } catch (RefusedWrite e) {
      cql.call(cql.session::refreshSchema);
      if (hasTable(tableName)
          && hasTable(name)
          && metadata().getColumns().keySet().containsAll(table.getColumns().keySet())) {
        throw e;
      }
      throw new AccessDeniedException(e.getMessage());
    }
  }

  Map<CqlIdentifier, Object> options(String tableName) {
    TableMetadata found = tables().get(CqlIdentifier.fromInternal(tableName));
    return found == null ? Collections.emptyMap() : found.getOptions();
  }

  /** Where another writer has just made the table, the driver may not have heard of it. */
  private TableMetadata metadata() throws IOException {
    if (!hasTable(name)) {
      cql.call(cql.session::refreshSchema);
    }
    return requireNonNull(tables().get(CqlIdentifier.fromInternal(name)));
  }

  String quoted(String tableName) {
    return Cql.quote(keyspace) + "." + Cql.quote(tableName);
  }

  /**
   * The table's own name for a column. The argument and the result have one character for each
   * byte, as in {@link Cells}.
   */
  String ownName(String given) {
    return !cell.isEmpty()
        ? given
        : Cells.nameOfText(existing(Cells.textOf(given), table.getColumns().keySet()));
  }

  ColumnMetadata column(String ownName) {
    ColumnMetadata column = columns.get(Cells.textOf(ownName));
    if (column == null) {
      throw new IllegalArgumentException(
          keyspace + "." + name + " has no column " + Messages.quote(Cells.textOf(ownName)) + ".");
    }
    return column;
  }

  List<ColumnMetadata> columns() {
    return new ArrayList<>(columns.values());
  }

  static String nameOf(ColumnMetadata column) {
    return column.getName().asInternal();
  }

  static String cellName(ColumnMetadata column) {
    return Cells.nameOfText(nameOf(column));
  }

  static String list(List<ColumnMetadata> chosen) {
    return chosen.stream().map(column -> column.getName().asCql(false)).collect(joining(", "));
  }
}
