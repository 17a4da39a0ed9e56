package io.clickcomb.cli.model;

import io.clickcomb.cli.engine.EngineFailure;
import io.clickcomb.cli.hive.HiveOptions;
import io.clickcomb.cli.hive.HiveSession;
import io.clickcomb.cli.hive.SqlText;
import io.clickcomb.cli.hive.Warehouse;
import io.clickcomb.cli.terminal.Failure;
import io.clickcomb.cli.terminal.Terminal;
import io.clickcomb.cli.terminal.WrongUsage;
import io.clickcomb.cli.workspace.Workspace;
import java.io.IOException;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The database of a model, and what earlier commands have kept in it. */
public final class Database {
  private static final String USUAL = "clickcomb";
  private static final String KEPT = "clickcomb.kept.";
  private static final String ASIDE = "clickcomb_replaced_";

  /** Version 0.1.0 did not label its tables, so they are known by these columns. */
  private static final Map<String, List<String>> THIN =
      Map.of(
          "raw_logs", List.of("epoch_ms", "line_hash", "error"),
          "requests", List.of("visitor", "epoch_ms", "counted", "copies"),
          "bad_lines", List.of("file", "file_offset", "error", "line"),
          "sessions", List.of("visitor", "start_ms", "entry_page", "exit_page"),
          "report_counts", List.of("section", "label", "n"));

  private final HiveSession hive;
  private final String name;
  private final boolean kept;
  private final Set<String> tables = new TreeSet<>();
  private @Nullable Map<String, String> remembered;

  Database(HiveSession hive, String name, boolean kept) {
    this.hive = hive;
    this.name = name;
    this.kept = kept;
  }

  public static boolean isKept(HiveOptions options) {
    return options.isServer() ? options.database().isPresent() : options.lasts();
  }

  /** The scripts replace tables, so they run in a database of their own, away from the user's. */
  public static Database use(HiveSession hive, HiveOptions options) throws IOException {
    if (!options.lasts()) {
      return new Database(hive, "default", false);
    }
    // Two users of a server must not replace each other's tables.
    String name =
        options
            .database()
            .orElse(
                options.isServer()
                    ? "clickcomb_" + UUID.randomUUID().toString().replace("-", "")
                    : USUAL);
    Database database = new Database(hive, name, isKept(options));
    if (!options.isServer() || !database.kept) {
      hive.query("CREATE DATABASE IF NOT EXISTS " + SqlText.name(name));
    }
    if (!database.kept) {
      Workspace.onClose(database::dropScratch);
    }
    hive.query("USE " + SqlText.name(name));
    database.listTables();
    if (database.kept) {
      OldBlocks.move(database);
    }
    return database;
  }

  /** For a command that reads no logs, and so must not make a warehouse out of a mistyped name. */
  public static Database existing(HiveOptions options, String command) throws IOException {
    if (!isKept(options)) {
      throw new WrongUsage(command + " needs --warehouse DIR, or --jdbc with --database.");
    }
    options
        .keptDirectory()
        .filter(directory -> !Warehouse.isAt(directory))
        .ifPresent(
            directory -> {
              throw new Failure(
                  "there is no warehouse at "
                      + directory
                      + ". Make one with clickcomb analyze --warehouse.");
            });
    return use(options.connectForOwnScripts(), options);
  }

  public HiveSession hive() {
    return hive;
  }

  private void dropScratch() {
    try {
      hive.cancel();
      hive.query("DROP TABLE IF EXISTS " + name + ".raw_logs; DROP DATABASE " + name + " CASCADE");
    } catch (EngineFailure e) {
      Terminal.say("the scratch database " + name + " is left on the server: " + e.getMessage());
    }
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
    remembered = null;
    hive.query("SHOW TABLES").forEach(row -> tables.add(String.valueOf(row.get("tab_name"))));
  }

  /** Those that it had when the command began. */
  public Set<String> tables() {
    return Set.copyOf(tables);
  }

  /** Who has written its model: analyze, daily or update. Empty if it has none. */
  public String writer() {
    return kept().getOrDefault(KEPT + "writer", "=").substring(1);
  }

  /** Whether a run is writing its model, or was killed while it did. */
  public boolean isUnfinished() {
    return kept().containsKey(KEPT + "pending") || kept().containsKey(KEPT + "stale_first");
  }

  /** As the command found it. */
  private Map<String, String> kept() {
    if (remembered == null) {
      remembered = tables.contains("hits") ? properties("hits") : Map.of();
    }
    return remembered;
  }

  /** For a command that reads no logs. */
  public void requireModel() {
    if (writer().isEmpty()) {
      throw new Failure(
          tables.contains("requests")
              ? "the kept tables are from the plain steps or an earlier release, and lack the queries, referrers and agents that a model needs. Run clickcomb analyze on the logs again. Until then, clickcomb sql --database "
                  + name
                  + " reads them."
              : "the database "
                  + name
                  + " holds no analysis. Make one with clickcomb analyze and the same --warehouse or --database.");
    }
  }

  /** Whether version 0.1.0 may have made this table. */
  public boolean isThin(String table) {
    List<String> known = THIN.get(table.replace(ASIDE, ""));
    return tables.contains(table) && known != null && columns(table).containsAll(known);
  }

  /** A plain analyze replaces what that of version 0.1.0 has kept, once it has read its logs. */
  public void setThinTablesAside() {
    if (tables.contains("raw_logs") && !isThin("raw_logs")) {
      throw new Failure(
          "the database "
              + name
              + " has a table raw_logs that clickcomb did not make, and would have to replace. Rename it, or give another --database.");
    }
    List<String> thin = List.of("report_counts", "sessions", "bad_lines", "requests");
    List<String> others =
        List.of("log_lines", "hits", "clients", "pageviews", "events", "visits", "tallies");
    if (Collections.disjoint(tables, others)
        && thin.stream().filter(tables::contains).allMatch(this::isThin)) {
      for (String table : thin.stream().filter(tables::contains).toList()) {
        Terminal.say(
            table + " is renamed to " + ASIDE + table + ", and goes once the logs are read.");
        hive.query("ALTER TABLE " + table + " RENAME TO " + ASIDE + table);
        tables.remove(table);
        tables.add(ASIDE + table);
      }
    }
  }

  public void dropThinTables() {
    THIN.keySet().stream().map(table -> ASIDE + table).filter(this::isThin).forEach(this::drop);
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
