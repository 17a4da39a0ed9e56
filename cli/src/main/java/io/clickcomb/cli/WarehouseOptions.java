package io.clickcomb.cli;

import io.clickcomb.cli.hive.EmbeddedHive;
import io.clickcomb.cli.hive.Warehouse;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where the embedded Hive keeps its tables. */
final class WarehouseOptions {
  @Option(
      names = "--warehouse",
      paramLabel = "DIR",
      description = "Keep the tables in DIR. By default they go at the end.")
  @Nullable Path kept;

  private @Nullable Warehouse warehouse;

  /** Whether the tables outlive the command. */
  boolean lasts() {
    return kept != null;
  }

  /** A directory for links to logs, which lasts as long as the tables over it. */
  Path links(String name) throws IOException {
    return warehouse().directory().resolve("links").resolve(name);
  }

  private Warehouse warehouse() throws IOException {
    if (warehouse == null) {
      warehouse = Warehouse.open(kept == null ? Workspace.directory().resolve("hive") : kept);
    }
    return warehouse;
  }

  /** Starts Hive, and installs the pack as a user would. */
  @SuppressWarnings("try")
  EmbeddedHive startHive() throws IOException {
    try (Progress unused = new Progress("Starting Hive", () -> 0)) {
      EmbeddedHive hive = new EmbeddedHive(Workspace.directory(), warehouse());
      Workspace.onClose(hive::close);
      hive.install(Workspace.home());
      return hive;
    }
  }
}
