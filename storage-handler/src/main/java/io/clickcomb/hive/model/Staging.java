package io.clickcomb.hive.model;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Arrays.asList;

import io.clickcomb.hadoop.SmallFiles;
import io.clickcomb.hive.incremental.HiveTables;
import io.clickcomb.incremental.Documents;
import io.clickcomb.incremental.ledger.Consumer;
import java.io.IOException;
import java.util.Locale;
import java.util.Map;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.apache.thrift.TException;

/**
 * Where runs write their days before they commit them: beside the tables, so that a killed
 * statement leaves nothing in those.
 */
final class Staging {
  static final String LABEL = "clickcomb.staged";
  private static final String RUN = "[0-9a-f]{12}";
  private static final String LIVE_LOGS = "clickcomb_live_logs";
  private static final String CHANGE = "change.json";

  private final Catalog catalog;
  private final KeptProperties kept;
  private final Path root;
  private final FileSystem files;

  Staging(Catalog catalog, KeptProperties kept) throws TException, IOException {
    this.catalog = catalog;
    this.kept = kept;
    root = new Path(catalog.directory(KeptProperties.HITS).getParent(), "_staged");
    files = catalog.files(root);
  }

  /** Kept ledgers have this name. */
  static String consumerName(Catalog catalog) {
    return "analyze_" + catalog.database.toLowerCase(Locale.ROOT);
  }

  Consumer consumer() throws IOException {
    SessionState session = catalog.connection.hive();
    if (session == null) {
      throw new IOException("only Hive can keep a model up to date from a live directory.");
    }
    return new HiveTables(session).consumer(consumerName(catalog));
  }

  Path of(String run) {
    return new Path(root, run);
  }

  /**
   * Makes an empty twin of each table, and three without partitions for the lines that are read and
   * their clients.
   */
  void create(String run) throws HiveException, TException, IOException {
    // An earlier run of this connection may have declared it with other columns.
    if (catalog.names().contains(LIVE_LOGS) && catalog.table(LIVE_LOGS).isTemporary()) {
      catalog.drop(LIVE_LOGS);
    }
    for (String table : ModelTables.TABLES) {
      catalog.createLike(table, "staged_" + run + "_" + table, new Path(of(run), table), true);
    }
    for (String table : asList(KeptProperties.HITS, "bad_lines", "clients")) {
      catalog.createLike(
          table, "new_" + run + "_" + table, new Path(of(run), "new_" + table), false);
    }
    // Spark makes no external table without a LOCATION.
    catalog.connection.set(
        "logs_location",
        catalog.connection.hive() == null
            ? "LOCATION " + Steps.literal(new Path(of(run), "logs").toString())
            : "");
    catalog.connection.set("staged", "staged_" + run + "_");
    catalog.connection.set("new", "new_" + run + "_");
  }

  /**
   * The change counts from the moment that hits names it, unless it waits for a ledger's commit.
   */
  void record(String run, Change change) throws IOException, TException {
    SmallFiles.write(files, new Path(of(run), CHANGE), new String(Documents.write(change), UTF_8));
    // A later run clears the staged files only once it has put its own name here.
    kept.reload();
    if (!run.equals(kept.get(KeptProperties.RUN))) {
      throw new IOException(
          "another run has begun on this model, so this one stops. Nothing is lost. Let only one run at a time, and run this one again.");
    }
    kept.put(KeptProperties.PENDING, run);
  }

  void finishPending() throws IOException, TException {
    String run = kept.get(KeptProperties.PENDING);
    if (run.isEmpty()) {
      return;
    }
    Change change =
        Documents.read(SmallFiles.readBytes(files, new Path(of(run), CHANGE)), 0, Change.class);
    Map<String, String> properties = kept.all();
    if (change.run < 0 || isCommitted(change.run)) {
      change.publish(catalog, of(run));
      properties = change.properties;
    }
    properties.remove(KeptProperties.PENDING);
    // Another run may have finished this change meanwhile, and gone on.
    kept.reload();
    if (kept.get(KeptProperties.PENDING).equals(run)) {
      properties.put(KeptProperties.RUN, kept.get(KeptProperties.RUN));
      kept.replace(properties);
    }
  }

  /** A run that is still open is ended first, so that the answer cannot change. */
  private boolean isCommitted(long run) throws IOException {
    Consumer consumer = consumer();
    if (!consumer.committed().contains(run)) {
      consumer.abort();
    }
    return consumer.committed().contains(run);
  }

  /** Deletes what any run has staged. No change may be pending. */
  void clear() throws IOException, TException {
    for (String name : catalog.names()) {
      if (name.matches("(staged|new)_" + RUN + "_\\w+")
          && catalog.table(name).getParameters().containsKey(LABEL)) {
        Path directory = catalog.directory(name);
        catalog.drop(name);
        // Hive has made this for the plan, or for the logs, whose partitions lie elsewhere.
        if (directory.getName().equals(name)) {
          files.delete(directory, true);
        }
      }
    }
    for (FileStatus run : files.exists(root) ? files.listStatus(root) : new FileStatus[0]) {
      if (run.getPath().getName().matches(RUN)) {
        files.delete(run.getPath(), true);
      }
    }
  }

  /** False after a statement that failed. */
  boolean has(String run, String table, String day) throws IOException {
    return files.exists(new Path(new Path(of(run), table), Catalog.DAY + day));
  }
}
