package io.clickcomb.hive.model;

import static java.util.Collections.emptyList;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import io.clickcomb.core.text.TextList;
import io.clickcomb.hive.incremental.ConnectionRuns;
import io.clickcomb.hive.incremental.HiveTables;
import io.clickcomb.incremental.ledger.Consumer;
import io.clickcomb.incremental.ledger.RunSummary;
import java.io.IOException;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.apache.thrift.TException;

/** One run that writes the model, from open to close. Between steps it lives in variables. */
final class WritingRun {
  // Every day sorts between these two.
  private static final String FIRST = "0";
  private static final String LAST = "z";

  private static final String DAY = "\\d{4}-\\d\\d-\\d\\d";
  private static final String RUN = "model_run";

  /** The writer that replaces every line. */
  private static final String ANALYZE = "analyze";

  private final Catalog catalog;
  private final Connection connection;
  private final KeptProperties kept;
  private final Rules rules;

  /** Temporary tables need no staging, and remember nothing. */
  private final boolean isKept;

  WritingRun(Catalog catalog) throws TException, IOException {
    this.catalog = catalog;
    connection = catalog.connection;
    isKept = !connection.get("new_table").startsWith("TEMPORARY");
    kept = new KeptProperties(catalog);
    rules = new Rules(connection, kept);
  }

  /** For a reader, who may have no right to write. */
  String recall(List<String> names) throws IOException, TException {
    if (kept.get(KeptProperties.BUILT_BY).isEmpty()) {
      throw new IOException("the database " + catalog.database + " holds no model.");
    }
    ModelTables.requireModelOrNothing(catalog, /* movesBlocks= */ false);
    rules.recall(names);
    OwnColumns.list(catalog);
    connection.set("gap_ms", String.valueOf(rules.gapMillis()));
    return "";
  }

  /** The writer is empty for a run that reads no logs. */
  String open(String writer) throws TException, IOException {
    connection.set("model_writer", writer);
    connection.set("consumer", Staging.consumerName(catalog));
    connection.set("today", LocalDate.now(ZoneOffset.UTC).toString());
    if (isKept) {
      ModelTables.requireModelOrNothing(catalog, connection.get("moves_blocks").equals("true"));
      if (catalog.names().contains(KeptProperties.HITS)) {
        new Staging(catalog, kept).finishPending();
      }
      requireWriter(writer);
      if (!connection.get("forget_rules").equals("true")) {
        rules.recall(emptyList());
      }
      rules.fixFilePaths();
      if (keepsLines()) {
        rules.requireSameLines();
      }
    }
    connection.set("gap_ms", String.valueOf(rules.gapMillis()));
    if (!connection.get("keep_days").matches("([1-9]\\d{0,5})?")) {
      throw new IOException("keep_days must be a number of days from 1, or empty to keep all.");
    }
    return "";
  }

  private void requireWriter(String writer) throws IOException {
    String former = kept.get(KeptProperties.WRITER);
    if (!writer.isEmpty() && !former.isEmpty() && !writer.equals(former)) {
      throw new IOException(
          "the database "
              + catalog.database
              + " holds the history of "
              + inWords(former)
              + ", which "
              + inWords(writer)
              + " would spoil. Use another warehouse or database.");
    }
  }

  private static String inWords(String writer) {
    return writer.equals(ANALYZE)
        ? "analyze without --incremental"
        : writer.equals("daily") ? "daily.hql" : "update.hql or analyze --incremental";
  }

  /** Whether hits has lines that this run keeps. */
  private boolean keepsLines() throws TException {
    return isKept
        && !connection.get("model_writer").equals(ANALYZE)
        && !kept.get(KeptProperties.BUILT_BY).isEmpty()
        && !catalog.days(KeptProperties.HITS).isEmpty();
  }

  String checkKey() throws IOException, TException {
    rules.checkKey(keepsLines());
    String lines = connection.get("anonymize").isEmpty() ? "plain" : "anonymous";
    connection.set("kept_lines", "${hivevar:" + lines + "_lines}");
    return "";
  }

  String stage() throws HiveException, TException, IOException {
    OwnColumns.declare(catalog);
    connection.set("new_days", "");
    connection.set("write_from", LAST);
    connection.set("staged", "");
    connection.set("logs_location", "");
    connection.set("new", "");
    connection.set("committed", "");
    connection.set("earlier_days", "");
    connection.set("counted_day", FIRST);
    if (isKept) {
      String run = UUID.randomUUID().toString().replace("-", "").substring(0, 12);
      kept.reload();
      kept.put(KeptProperties.RUN, run);
      connection.set(RUN, run);
      Staging staging = new Staging(catalog, kept);
      // An earlier run may have committed since open.
      staging.finishPending();
      staging.clear();
      staging.create(run);
      catalog.days(ModelTables.COUNTS).forEach(day -> connection.set("counted_day", day));
      connection.set("earlier_days", kept.get(KeptProperties.OTHER_DAYS + connection.get("day")));
    }
    setStaleVariables(
        isKept ? kept.get(KeptProperties.STALE_FIRST) : FIRST,
        isKept ? kept.get(KeptProperties.STALE_LAST) : LAST);
    return "";
  }

  private void setStaleVariables(String first, String last) {
    // A verdict reads so many earlier days.
    int cacheDays = rules.cacheDays();
    connection.set("first_day", first.isEmpty() ? LAST : first);
    connection.set("cached_from", first.isEmpty() ? LAST : shifted(first, -cacheDays));
    connection.set("last_day", last.isEmpty() ? FIRST : shifted(last, cacheDays));
  }

  private static String shifted(String day, int days) {
    if (!day.matches(DAY)) {
      return day;
    }
    String other = LocalDate.parse(day).plusDays(days).toString();
    return other.matches(DAY) ? other : days < 0 ? FIRST : LAST;
  }

  /** Replaces the staged days of these tables, and empties their other days from first to last. */
  String commit(List<String> tables, String first, String last) throws IOException, TException {
    if (!isKept) {
      return "";
    }
    Staging staging = new Staging(catalog, kept);
    String run = ownRun();
    Change change = changeOfKept();
    String note = "";
    for (String table : tables) {
      // Its staged files are gone, so a second commit would empty the days.
      if (connection.get("committed").contains(" " + table + " ")) {
        throw new IOException("this run has committed " + table + " already.");
      }
      List<String> touched = table.equals(KeptProperties.HITS) ? daysOf("touched") : emptyList();
      String from = table.equals(ModelTables.COUNTS) && !first.equals(LAST) ? FIRST : first;
      SortedSet<String> days =
          change.replace(
              catalog,
              staging.of(run),
              table,
              day -> touched.contains(day) || isBetween(day, from, last));
      if (table.equals(KeptProperties.HITS)) {
        for (String day : daysOf("new_days")) {
          if (!staging.has(run, table, day)) {
            throw new IOException("nothing is staged for " + day + ". Did an INSERT fail?");
          }
        }
        noteOtherDays(change.properties);
        note = recordNewHits(change.properties, days);
      }
    }
    connection.set("committed", connection.get("committed") + " " + String.join(" ", tables) + " ");
    SessionState session = connection.hive();
    if (session != null
        && tables.contains(KeptProperties.HITS)
        && connection.get("model_writer").equals("update")) {
      note = commitWithLedger(session, staging, change) + note;
    } else {
      staging.record(run, change);
    }
    staging.finishPending();
    setStaleVariables(kept.get(KeptProperties.STALE_FIRST), kept.get(KeptProperties.STALE_LAST));
    return note;
  }

  private Change changeOfKept() {
    Change change = new Change();
    change.properties.putAll(kept.all());
    return change;
  }

  private static boolean isBetween(String day, String first, String last) {
    return day.compareTo(first) >= 0 && day.compareTo(last) <= 0;
  }

  private void noteOtherDays(Map<String, String> properties) {
    if (connection.get("model_writer").equals("daily")) {
      String own = connection.get("day");
      String others =
          daysOf("new_days").stream()
              .filter(day -> !day.equals(own))
              .map(day -> ", '" + day + "'")
              .collect(joining());
      properties.compute(
          KeptProperties.OTHER_DAYS + own, (name, former) -> others.isEmpty() ? null : others);
    }
  }

  private String ownRun() throws IOException {
    if (connection.get(RUN).isEmpty()) {
      throw new IOException("this connection has no open run of the model.");
    }
    return connection.get(RUN);
  }

  /** The days in a variable that lists them for SQL. */
  private List<String> daysOf(String variable) {
    return Stream.of(connection.get(variable).split("[\\s,']+"))
        .filter(day -> !day.matches("|none"))
        .collect(toList());
  }

  private String recordNewHits(Map<String, String> properties, SortedSet<String> days)
      throws IOException, TException {
    String hash = rules.hash();
    boolean changed = keepsLines() && !hash.equals(kept.get(KeptProperties.BUILT_BY));
    // A changed rule is kept only at the close, when it has proved to work.
    rules.storeIn(properties, /* all= */ !keepsLines());
    if (!keepsLines()) {
      properties.put(KeptProperties.BUILT_BY, hash);
    }
    if (!connection.get("model_writer").isEmpty()) {
      properties.put(KeptProperties.WRITER, connection.get("model_writer"));
    }
    if (changed || !keepsLines()) {
      days.add(FIRST);
      days.add(LAST);
    } else if (!kept.get(KeptProperties.STALE_FIRST).isEmpty()) {
      days.add(kept.get(KeptProperties.STALE_FIRST));
      days.add(kept.get(KeptProperties.STALE_LAST));
    }
    if (!days.isEmpty()) {
      properties.put(KeptProperties.STALE_FIRST, days.first());
      properties.put(KeptProperties.STALE_LAST, days.last());
    }
    return changed ? "\nThe rules have changed, so every day is built again from hits." : "";
  }

  /** The ledger's commit decides for both, so that each line comes exactly once. */
  private String commitWithLedger(SessionState session, Staging staging, Change change)
      throws IOException, TException {
    Consumer consumer = staging.consumer();
    ConnectionRuns runs = ConnectionRuns.of(session);
    String lastRead = String.valueOf(consumer.committed().last());
    if (!lastRead.equals(kept.all().getOrDefault(KeptProperties.LAST_READ, lastRead))) {
      throw new IOException(
          "the ledger "
              + consumer.directory()
              + " is missing or has been reset, so lines would count twice. Restore it, or use another database.");
    }
    if (!runs.isOpen(consumer)) {
      change.properties.put(KeptProperties.LAST_READ, lastRead);
      staging.record(ownRun(), change);
      return "";
    }
    change.run = runs.openRun;
    change.properties.put(KeptProperties.LAST_READ, String.valueOf(change.run));
    staging.record(ownRun(), change);
    RunSummary run = consumer.commit(change.run, "", new HiveTables(session));
    runs.close(session, consumer);
    // The begin has told these.
    run.warnings.removeAll(TextList.unpack(connection.get(ConnectionRuns.WARNINGS)));
    return "run " + run.run + " committed: " + run.outcome();
  }

  /** Keeps the rules, and drops the days up to the one given. */
  String close(String lastExpired) throws IOException, TException {
    if (!isKept) {
      return "";
    }
    Staging staging = new Staging(catalog, kept);
    String run = ownRun();
    Change change = changeOfKept();
    rules.storeIn(change.properties, /* all= */ true);
    if (connection.get("committed").contains(" visits ")) {
      change.properties.put(KeptProperties.BUILT_BY, rules.hash());
      change.properties.remove(KeptProperties.STALE_FIRST);
      change.properties.remove(KeptProperties.STALE_LAST);
    }
    boolean drops = false;
    List<String> tables = lastExpired.isEmpty() ? emptyList() : ModelTables.TABLES;
    for (String table : tables) {
      // Nothing is staged there. The counts come last, and name the visitors of the days that go.
      String last = !table.equals(ModelTables.COUNTS) ? lastExpired : drops ? LAST : "";
      Path none = staging.of(run + "/none");
      drops |= !change.replace(catalog, none, table, day -> isBetween(day, FIRST, last)).isEmpty();
    }
    staging.record(run, change);
    staging.finishPending();
    staging.clear();
    connection.set(RUN, "");
    return drops ? "The days up to " + lastExpired + " are dropped, by keep_days." : "";
  }
}
