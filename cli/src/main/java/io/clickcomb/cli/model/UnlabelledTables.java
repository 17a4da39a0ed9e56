package io.clickcomb.cli.model;

import io.clickcomb.cli.terminal.Failure;
import io.clickcomb.cli.terminal.Terminal;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The tables that the first release kept. They bear no label, so they are known by their columns.
 */
public record UnlabelledTables(Database database) {
  private static final String ASIDE = "clickcomb_replaced_";

  private static final Map<String, List<String>> COLUMNS =
      Map.of(
          "raw_logs", List.of("epoch_ms", "line_hash", "error"),
          "requests", List.of("visitor", "epoch_ms", "counted", "copies"),
          "bad_lines", List.of("file", "file_offset", "error", "line"),
          "sessions", List.of("visitor", "start_ms", "entry_page", "exit_page"),
          "report_counts", List.of("section", "label", "n"));

  public boolean contains(String table) {
    List<String> known = COLUMNS.get(table.replace(ASIDE, ""));
    return database.tables().contains(table)
        && known != null
        && database.columns(table).containsAll(known);
  }

  /** A plain analyze replaces them, but only once it has read its logs. */
  public void setAside() {
    Set<String> tables = database.tables();
    if (tables.contains("raw_logs") && !contains("raw_logs")) {
      throw new Failure(
          "the database "
              + database.name()
              + " has a table raw_logs that clickcomb did not make, and would have to replace. Rename it, or give another --database.");
    }
    List<String> found =
        Stream.of("report_counts", "sessions", "bad_lines", "requests")
            .filter(tables::contains)
            .toList();
    List<String> ofLaterReleases =
        List.of("log_lines", "hits", "clients", "pageviews", "events", "visits", "tallies");
    if (Collections.disjoint(tables, ofLaterReleases) && found.stream().allMatch(this::contains)) {
      for (String table : found) {
        Terminal.say(
            table + " is renamed to " + ASIDE + table + ", and goes once the logs are read.");
        database.rename(table, ASIDE + table);
      }
    }
  }

  public void dropThoseSetAside() {
    COLUMNS.keySet().stream()
        .map(table -> ASIDE + table)
        .filter(this::contains)
        .forEach(database::drop);
  }
}
