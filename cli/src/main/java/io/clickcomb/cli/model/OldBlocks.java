package io.clickcomb.cli.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.clickcomb.cli.hive.HiveOptions;
import io.clickcomb.cli.hive.HiveSession;
import io.clickcomb.cli.hive.SqlText;
import io.clickcomb.cli.terminal.Failure;
import io.clickcomb.cli.terminal.Terminal;
import io.clickcomb.cli.terminal.Units;
import io.clickcomb.core.log.LogFormat;
import io.clickcomb.core.option.Durations;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;

/**
 * Moves a model of version 1, which packed its requests into blocks, to the tables of today. Until
 * the blocks go, which is last, a killed move starts again.
 */
public final class OldBlocks {
  /** The visitor of ip+agent in version 1, with a whole IPv6 address. */
  public static final String ADDRESS_AND_AGENT = "concat(ip, ' ', coalesce(user_agent, '-'))";

  private static final String LABEL = "clickcomb.made";
  private static final String BLOCKS = "request_blocks";
  private static final String RUNS = "request_block_runs";
  private static final String BAD_RUNS = "bad_line_runs";
  private static final String BAD_ASIDE = "bad_lines_of_blocks";

  private final Database database;
  private final HiveSession hive;
  private final boolean isLive;

  private OldBlocks(Database database) {
    this.database = database;
    hive = database.hive();
    isLive = isOld(RUNS);
  }

  /** For a script: in a warehouse any database, and on a server the current one. */
  public static void moveAll(HiveSession hive, HiveOptions options) throws IOException {
    if (!options.isServer() && !mayHaveBlocks(options.keptDirectory().orElse(Path.of("")))) {
      return;
    }
    if (options.isServer() && hive.query("SHOW TABLES LIKE 'request_block*'").isEmpty()) {
      return;
    }
    String current = ModelRun.firstValue(hive.query("SELECT current_database()"));
    for (Map<String, ?> row : hive.query("SHOW DATABASES")) {
      String name = String.valueOf(row.get("database_name"));
      if (!options.isServer() || name.equals(current)) {
        hive.query("USE " + SqlText.name(name));
        Database database = new Database(hive, name, true);
        database.listTables();
        move(database);
      }
    }
    hive.query("USE " + SqlText.name(current));
  }

  /** Spares most commands a question to the metastore. */
  private static boolean mayHaveBlocks(Path kept) throws IOException {
    if (kept.toString().isEmpty() || !Files.isDirectory(kept.resolve("warehouse"))) {
      return false;
    }
    try (Stream<Path> tables = Files.walk(kept.resolve("warehouse"), 2)) {
      return tables.anyMatch(table -> table.getFileName().toString().startsWith("request_block"));
    }
  }

  static void move(Database database) throws IOException {
    OldBlocks old = new OldBlocks(database);
    if (old.isLive || old.isOld(BLOCKS)) {
      old.move();
      database.hive().setDefaults();
      database.hive().define("moves_blocks", "false");
      database.hive().define("forget_rules", "false");
      database.listTables();
    }
  }

  private boolean isOld(String table) {
    return database.tables().contains(table) && database.properties(table).containsKey(LABEL);
  }

  private void move() throws IOException {
    Terminal.say("moving the model in " + database.name() + " to plain tables. This happens once.");
    adopt(database.properties(isLive ? RUNS : BLOCKS));
    clearNames();
    ModelRun model = new ModelRun(database);
    hive.define("moves_blocks", "true");
    model.open(isLive ? "update" : "analyze");
    // With the ledger lost, this fails, and does not take the runs for uncommitted.
    String committed =
        "(SELECT * FROM %s WHERE incremental_committed('${hivevar:consumer}', run)) runs";
    hive.define("old_blocks", isLive ? committed.formatted(RUNS) : BLOCKS);
    hive.define(
        "old_bad_lines",
        isOld(BAD_RUNS)
            ? committed.formatted(BAD_RUNS)
            : isOld(BAD_ASIDE) ? BAD_ASIDE : "bad_lines");
    model.step("Unpacking the blocks", "from_blocks");
    model.buildAndClose();
    hive.query("SET hive.cbo.enable=${hivevar:usual_cbo}");
    Stream.of(BAD_RUNS, BAD_ASIDE, BLOCKS, RUNS).filter(this::isOld).forEach(database::drop);
  }

  /** What follows from the blocks can be built again, so it makes way. */
  private void clearNames() {
    for (String table :
        List.of("hits", "clients", "tallies", "session_parts", "events", "visit_counts")) {
      if (database.tables().contains(table) && !isNew(table)) {
        throw new Failure(
            "the database %1$s has a table %2$s of your own, and its model now needs that name. Rename it from another database: ALTER TABLE %1$s.%2$s RENAME TO ..."
                .formatted(database.name(), table));
      }
    }
    for (String table :
        List.of("pageviews", "visits", "sessions", "requests", "report_counts", "bad_lines")) {
      boolean goes =
          (isOld(table) || new UnlabelledTables(database).contains(table)) && !isNew(table);
      if (goes && table.equals("bad_lines") && !isLive) {
        hive.query("ALTER TABLE bad_lines SET TBLPROPERTIES ('" + LABEL + "' = 'true')");
        hive.query("ALTER TABLE bad_lines RENAME TO " + BAD_ASIDE);
      } else if (goes) {
        database.drop(table);
      }
    }
    database.listTables();
  }

  private boolean isNew(String table) {
    return "2".equals(database.properties(table).get("clickcomb.model.version"));
  }

  /** Each of its settings is a property, URL-encoded after a =. */
  private void adopt(Map<String, String> properties) {
    ModelSettings settings = new ModelSettings(hive);
    BinaryOperator<String> old =
        (name, usual) ->
            URLDecoder.decode(
                properties.getOrDefault("clickcomb." + name, "=" + usual).substring(1), UTF_8);
    String format = old.apply("format", LogFormat.AUTO);
    settings.setText("format", format);
    settings.setText("timezone", old.apply("timezone", "UTC"));
    settings.setText("gap", Units.length(Durations.parse(old.apply("gap", "30m"))));
    settings.setText("trusted_proxies", old.apply("trusted_proxies", ""));
    settings.setText("pages_only", old.apply("pages_only", "false"));
    settings.setText("no_bots", old.apply("no_bots", "false"));
    settings.setText(
        "drop_duplicates", String.valueOf(old.apply("keep_duplicates", "false").equals("false")));
    settings.setText("own_hosts", old.apply("site", "").replace('\n', ','));
    settings.setText("inferred_hosts", old.apply("inferred_site", "").replace('\n', ','));
    settings.setText("key_hash", old.apply("anonymize", ""));
    settings.setList("unread", old.apply("unread", "").lines().toList());
    settings.setPlaces(old.apply("geoip", "").lines().toList());
    Exclusions.set(
        settings,
        old.apply("exclude", "").lines().flatMap(text -> Exclusions.check(text).stream()).toList(),
        /* keepsLines= */ false);
    if (!isLive) {
      Exclusions.forgetAddresses(settings);
    }
    String visitor = old.apply("visitor", "ip");
    if (visitor.matches("ip|ip\\+agent")) {
      hive.define("visitor", visitor.equals("ip") ? "ip" : ADDRESS_AND_AGENT);
    } else {
      settings.setVisitorColumn(
          LogFormat.of(format).newParser().column(visitor), /* isInHits= */ false);
    }
  }
}
