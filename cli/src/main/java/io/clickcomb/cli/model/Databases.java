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
import java.util.UUID;

/** Chooses, makes and opens the database that a command's flags mean. */
public final class Databases {
  private static final String USUAL = "clickcomb";

  private Databases() {}

  public static boolean isKept(HiveOptions options) {
    return options.isServer() ? options.database().isPresent() : options.hasWarehouseOrServer();
  }

  /** The scripts replace tables, so they run in a database of their own, away from the user's. */
  public static Database use(HiveSession hive, HiveOptions options) throws IOException {
    if (!options.hasWarehouseOrServer()) {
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
    if (!options.isServer() || !database.isKept()) {
      hive.query("CREATE DATABASE IF NOT EXISTS " + SqlText.name(name));
    }
    if (!database.isKept()) {
      Workspace.onClose(() -> dropScratch(hive, name));
    }
    hive.query("USE " + SqlText.name(name));
    database.listTables();
    if (database.isKept()) {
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

  private static void dropScratch(HiveSession hive, String name) {
    try {
      hive.cancel();
      hive.query("DROP TABLE IF EXISTS " + name + ".raw_logs; DROP DATABASE " + name + " CASCADE");
    } catch (EngineFailure e) {
      Terminal.say("the scratch database " + name + " is left on the server: " + e.getMessage());
    }
  }
}
