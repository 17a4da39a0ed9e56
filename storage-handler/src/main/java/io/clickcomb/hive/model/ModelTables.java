package io.clickcomb.hive.model;

import static java.util.Arrays.asList;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.apache.thrift.TException;

/** Whose tables a database has, so that no script writes over another's. */
final class ModelTables {
  /** It has one day, which sums up the visits of all earlier ones. */
  static final String COUNTS = "visit_counts";

  /** The tables that are partitioned by day. */
  static final List<String> TABLES =
      asList(
          "hits",
          "bad_lines",
          "clients",
          "tallies",
          "session_parts",
          "pageviews",
          "events",
          "visits",
          COUNTS);

  private static final List<String> OTHERS = asList("requests", "sessions");
  private static final String LABEL = "clickcomb.model.version";
  private static final String VERSION = "2";

  private ModelTables() {}

  static void requireModelOrNothing(Catalog catalog, boolean movesBlocks)
      throws TException, IOException {
    Set<String> names = catalog.names();
    if (hasBlocks(catalog, names) && !movesBlocks) {
      throw new IOException(
          "the database "
              + catalog.database
              + " holds a model of an earlier release, in blocks. Run clickcomb report on it once, which moves it to the new tables.");
    }
    for (String name : names) {
      if (TABLES.contains(name) || OTHERS.contains(name)) {
        String version = catalog.table(name).getParameters().get(LABEL);
        if (version == null) {
          throw new IOException(
              "the database "
                  + catalog.database
                  + " has a table "
                  + name
                  + " that the model did not make, and would have to replace. Rename it, or use another database.");
        } else if (!version.equals(VERSION)) {
          throw new IOException(
              "the kept model has format version " + version + ". Use a later release.");
        }
      }
    }
  }

  private static boolean hasBlocks(Catalog catalog, Set<String> names) throws TException {
    for (String name : asList("request_blocks", "request_block_runs")) {
      if (names.contains(name)
          && catalog.table(name).getParameters().containsKey("clickcomb.made")) {
        return true;
      }
    }
    return false;
  }
}
