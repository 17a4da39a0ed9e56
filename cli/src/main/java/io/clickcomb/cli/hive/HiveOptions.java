package io.clickcomb.cli.hive;

import io.clickcomb.cli.terminal.Progress;
import io.clickcomb.cli.terminal.WrongUsage;
import io.clickcomb.cli.watch.Watch;
import io.clickcomb.cli.workspace.Installation;
import io.clickcomb.cli.workspace.TextFiles;
import io.clickcomb.cli.workspace.Workspace;
import io.clickcomb.core.text.Messages;
import io.clickcomb.hadoop.Work;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Which Hive runs the scripts: the embedded one, or a server. */
public final class HiveOptions {
  private static final int MOST_JOBS = 64;

  @Option(
      names = "--warehouse",
      paramLabel = "DIR",
      description = "Keep the tables in DIR. By default they go at the end.")
  @Nullable Path kept;

  @Option(
      names = "--jdbc",
      paramLabel = "URL",
      description =
          "Use a HiveServer2: jdbc:hive2://HOST:PORT/DATABASE, or @FILE that holds the URL. Log in with "
              + JdbcAddress.USER
              + " and "
              + JdbcAddress.PASSWORD
              + ".")
  @Nullable String url;

  @Option(
      names = "--jar",
      paramLabel = "PATH",
      description =
          "With --jdbc: where the server finds clickcomb-hive.jar, such as hdfs:///lib/clickcomb-hive.jar.")
  @Nullable String jar;

  @Option(
      names = "--installed",
      description = "With --jdbc: use the database's permanent functions, and no ADD JAR.")
  boolean installed;

  @Option(
      names = "--database",
      paramLabel = "NAME",
      description =
          "The database of the tables. For analyze, report and erase the default in a warehouse is clickcomb.")
  @Nullable String database;

  @Option(
      names = "--jobs",
      paramLabel = "N",
      description =
          "Tasks at once in the embedded Hive. Default: what the cores and the heap allow.")
  @Nullable Integer jobs;

  @Mixin Watch watch = new Watch();

  private @Nullable Warehouse warehouse;

  /** Does the work as one run of the profile and the history. */
  public void watch(String script, Work work) throws IOException {
    keptDirectory().filter(Warehouse::isAt).ifPresent(watch::recordIn);
    watch.run(script, work);
  }

  /** Records a run that failed before it could begin. */
  public void failedToStart(String script, RuntimeException failure) throws IOException {
    watch(
        script,
        () -> {
          throw failure;
        });
  }

  public Optional<String> database() {
    return Optional.ofNullable(database);
  }

  /** The directory that {@code --warehouse} names. */
  public Optional<Path> keptDirectory() {
    return Optional.ofNullable(kept);
  }

  /** Whether {@code --jdbc} is given. It also refuses flags that do not go together. */
  public boolean isServer() {
    if (url != null && kept != null) {
      throw new WrongUsage("give --warehouse or --jdbc, not both: a server has its own warehouse.");
    }
    if (url == null && jar != null) {
      throw new WrongUsage("--jar goes with --jdbc. The embedded Hive finds the jar itself.");
    }
    if (installed && (url == null || jar != null || database == null)) {
      throw new WrongUsage(
          "--installed goes with --jdbc and the --database that has the functions, and not with --jar.");
    }
    if (jobs != null && (url != null || jobs < 1 || jobs > MOST_JOBS)) {
      throw new WrongUsage(
          "--jobs takes a number from 1 to " + MOST_JOBS + ", and is only for the embedded Hive.");
    }
    return url != null;
  }

  public boolean hasWarehouseOrServer() {
    return isServer() || kept != null;
  }

  /** Returns the path if it is a full one. The server does not know our working directory. */
  public String serverPath(String path) {
    if (!path.matches("(\\w+:)?/.*")) {
      throw new WrongUsage(
          "with --jdbc the server reads the logs, so give a full path such as hdfs:///weblogs, not "
              + Messages.quote(path)
              + ".");
    }
    return path;
  }

  /** A directory for links to logs. It is kept as long as the tables that read through it. */
  public Path links(String name) throws IOException {
    return warehouse().directory().resolve("links").resolve(name);
  }

  private Warehouse warehouse() throws IOException {
    if (warehouse == null) {
      warehouse =
          kept == null
              ? Warehouse.temporary(Workspace.directory().resolve("hive"))
              : Warehouse.open(kept);
      Workspace.onClose(warehouse::close);
      keptDirectory().ifPresent(watch::recordIn);
    }
    return warehouse;
  }

  /** Promises that a command whose tables do not last makes only temporary ones. */
  public void useOnlyTemporaryTables() throws IOException {
    if (!hasWarehouseOrServer()) {
      warehouse().doWithoutMetastore();
    }
  }

  /** Returns a Hive with the pack installed, and the scripts' defaults set. */
  public HiveSession connect() throws IOException {
    return connect(false);
  }

  /**
   * The same, for a command that runs the pack's own scripts, which lets an embedded Hive be
   * leaner.
   */
  public HiveSession connectForOwnScripts() throws IOException {
    return connect(true);
  }

  @SuppressWarnings("try")
  private HiveSession connect(boolean lean) throws IOException {
    String step = isServer() ? "Connecting" : "Starting Hive";
    try (Progress unused = new Progress(step, () -> 0)) {
      HiveSession hive =
          url == null
              ? new EmbeddedHive(
                  Workspace.directory(),
                  warehouse(),
                  Installation.jars(),
                  jobs == null ? EmbeddedHive.usualTasks() : jobs,
                  lean)
              : new JdbcHive(address(url), packJar(), installed);
      Workspace.onClose(hive::close);
      if (watch.hasProfile()) {
        hive.scanInJobs();
      }
      if (installed) {
        hive.query("USE " + SqlText.name(database().orElseThrow()));
      }
      hive.install(Installation.script("install"));
      hive.setDefaults();
      return hive;
    }
  }

  private String packJar() {
    return jar == null ? Installation.jars().resolve("clickcomb-hive.jar").toUri().toString() : jar;
  }

  private JdbcAddress address(String given) {
    boolean inFile = given.startsWith("@");
    String text = inFile ? TextFiles.read(Path.of(given.substring(1))).strip() : given;
    JdbcAddress address = WrongUsage.checked("--jdbc", () -> new JdbcAddress(text));
    if (!inFile && address.holdsSecret()) {
      throw new WrongUsage(
          "--jdbc: other users can read a command line, so it must hold no password. Set "
              + JdbcAddress.PASSWORD
              + ", or give --jdbc @FILE.");
    }
    return address;
  }
}
