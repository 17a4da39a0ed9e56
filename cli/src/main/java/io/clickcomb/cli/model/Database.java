package io.clickcomb.cli.model;

import io.clickcomb.cli.hive.HiveSession;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The current database, which holds a model's tables. */
public final class Database {
  private final HiveSession hive;
  private final String name;
  private final boolean kept;
  private final Set<String> tables = new TreeSet<>();
  private @Nullable ModelState state;

  Database(HiveSession hive, String name, boolean kept) {
    this.hive = hive;
    this.name = name;
    this.kept = kept;
  }

  public HiveSession hive() {
    return hive;
  }

  /** Whether its tables outlive the command. */
  public boolean isKept() {
    return kept;
  }

  public String name() {
    return name;
  }

  void listTables() {
    tables.clear();
    state = null;
    hive.query("SHOW TABLES").forEach(row -> tables.add(String.valueOf(row.get("tab_name"))));
  }

  /** Those that it had when the command began. */
  public Set<String> tables() {
    return Set.copyOf(tables);
  }

  /** As the command found it. */
  public ModelState state() {
    if (state == null) {
      state = new ModelState(tables.contains("hits") ? properties("hits") : Map.of());
    }
    return state;
  }

  void rename(String table, String newName) {
    hive.query("ALTER TABLE " + table + " RENAME TO " + newName);
    tables.remove(table);
    tables.add(newName);
  }

  /** No copy stays in the trash. */
  void drop(String table) {
    hive.query(isView(table) ? "DROP VIEW " + table : "DROP TABLE " + table + " PURGE");
    tables.remove(table);
  }

  boolean isView(String table) {
    return !hive.query("SHOW VIEWS LIKE '" + table + "'").isEmpty();
  }

  public Set<String> columns(String table) {
    return hive.query("DESCRIBE " + table).stream()
        .map(row -> String.valueOf(row.get("col_name")).strip())
        .collect(Collectors.toSet());
  }

  /** Leaves the user's files, whatever the server's defaults are. */
  public void dropRawLogs() {
    hive.query(
        "ALTER TABLE raw_logs SET TBLPROPERTIES ('external.table.purge' = 'false'); DROP TABLE raw_logs");
  }

  Map<String, String> properties(String table) {
    Map<String, String> properties = new HashMap<>();
    hive.query("SHOW TBLPROPERTIES " + table)
        .forEach(
            row ->
                properties.put(
                    String.valueOf(row.get("prpt_name")), String.valueOf(row.get("prpt_value"))));
    return properties;
  }
}
