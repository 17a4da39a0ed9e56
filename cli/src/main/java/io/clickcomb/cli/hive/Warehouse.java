package io.clickcomb.cli.hive;

import com.sun.security.auth.module.UnixSystem;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.io.IOUtils;

/**
 * The directory of an embedded Hive's tables and metastore. It can be kept, moved and opened again.
 */
public final class Warehouse {
  /** Version 1: Hive 4.1's metastore in Derby at metastore_db, and the tables under warehouse. */
  private static final int VERSION = 1;

  private static final String DESCRIPTION = "clickcomb-warehouse.properties";
  private static final String METASTORE = "metastore_db";
  private static final Set<PosixFilePermission> PRIVATE =
      PosixFilePermissions.fromString("rwx------");
  private static final String NO_SUCH_TABLE = "42X05";

  /** Table.column of each place where the metastore holds a whole path. */
  private static final List<String> LOCATIONS =
      List.of(
          "SDS.LOCATION",
          "DBS.DB_LOCATION_URI",
          "DBS.DB_MANAGED_LOCATION_URI",
          "CTLGS.LOCATION_URI");

  private enum Metastore {
    ON_DISK,
    IN_MEMORY,
    NONE
  }

  private final Path directory;
  private Metastore metastore;
  private final FreeSpace space;
  private final FileChannel lock;
  private final Properties description = new Properties();

  private Warehouse(Path directory, Metastore metastore, FreeSpace space) throws IOException {
    this.metastore = metastore;
    this.space = space;
    this.directory = directory;
    this.lock =
        FileChannel.open(
            directory.resolve("clickcomb.lock"),
            StandardOpenOption.CREATE,
            StandardOpenOption.WRITE);
  }

  /** A warehouse for one command. Its metastore is in memory, which starts sooner. */
  public static Warehouse temporary(Path path) throws IOException {
    return open(path, Metastore.IN_MEMORY);
  }

  /** Promises that only temporary tables will be made. Call it before Hive starts. */
  void doWithoutMetastore() {
    metastore = Metastore.NONE;
  }

  /** What Hive needs to know to open it. */
  Map<String, String> settings() {
    return metastore != Metastore.NONE
        ? Map.of("javax.jdo.option.ConnectionURL", url() + ";create=true")
        : Map.of("hive.metastore.rawstore.impl", EmptyMetastore.class.getName());
  }

  public static boolean isAt(Path path) {
    return Files.exists(path.resolve(DESCRIPTION));
  }

  /** Makes an empty one if there is none, and leaves it free for other commands. */
  public static void make(Path path) throws IOException {
    if (!isAt(path)) {
      open(path).close();
    }
  }

  public static Warehouse open(Path path) throws IOException {
    return open(path, Metastore.ON_DISK);
  }

  private static Warehouse open(Path path, Metastore metastore) throws IOException {
    if (Files.exists(path) && !Files.isDirectory(path)) {
      throw new IOException("the warehouse " + path + " is not a directory.");
    }
    if (path.toAbsolutePath().toString().matches(".*[;:,*?\\[\\]{}\\\\%#].*")) {
      throw new IOException(
          "Hive cannot use "
              + path.toAbsolutePath()
              + ": the path of a warehouse may hold none of ;:,*?[]{}\\%#");
    }
    Files.createDirectories(path);
    FreeSpace space = new FreeSpace(path);
    if (metastore == Metastore.ON_DISK) {
      space.require();
    }
    if (!isAt(path)) {
      makePrivate(path);
    }
    Warehouse warehouse = new Warehouse(path.toRealPath(), metastore, space);
    if (warehouse.lock.tryLock() == null) {
      throw new IOException("the warehouse " + path + " is in use by another clickcomb command.");
    }
    warehouse.readDescription();
    return warehouse;
  }

  /**
   * Its tables hold what the logs do. A directory that has other things too keeps its permissions.
   */
  private static void makePrivate(Path directory) throws IOException {
    try (Stream<Path> entries = Files.list(directory)) {
      if (entries.findAny().isEmpty()
          && Files.getAttribute(directory, "unix:uid").equals((int) new UnixSystem().getUid())) {
        Files.setPosixFilePermissions(directory, PRIVATE);
        return;
      }
    }
    for (String part : List.of("warehouse", "links", "clickcomb-runs")) {
      Files.createDirectories(
          directory.resolve(part), PosixFilePermissions.asFileAttribute(PRIVATE));
    }
  }

  private void readDescription() throws IOException {
    if (!Files.exists(directory.resolve(DESCRIPTION))) {
      writeDescription();
    }
    try (InputStream in = Files.newInputStream(directory.resolve(DESCRIPTION))) {
      description.load(in);
    }
    if (!String.valueOf(VERSION).equals(description.getProperty("version"))) {
      throw new IOException(
          "the warehouse "
              + directory
              + " has format version "
              + description.getProperty("version")
              + ", and this clickcomb reads version "
              + VERSION
              + ". Use a later release.");
    }
  }

  private void writeDescription() throws IOException {
    description.setProperty("version", String.valueOf(VERSION));
    description.setProperty("location", directory.toString());
    Path aside = directory.resolve(DESCRIPTION + ".tmp");
    try (OutputStream out = Files.newOutputStream(aside)) {
      description.store(out, null);
    }
    Files.move(aside, directory.resolve(DESCRIPTION), StandardCopyOption.ATOMIC_MOVE);
  }

  public Path directory() {
    return directory;
  }

  /**
   * Derby cannot open a half-made database, so this makes it under another name and then renames
   * it.
   */
  void makeMetastore() throws IOException, SQLException {
    Path database = directory.resolve(METASTORE);
    if (metastore != Metastore.ON_DISK || Files.exists(database.resolve("service.properties"))) {
      return;
    }
    if (Files.exists(database)) {
      throw new IOException(
          database
              + " has no service.properties. If the command that first made this warehouse was stopped, delete "
              + METASTORE
              + ". Otherwise restore it from a copy.");
    }
    Path aside = directory.resolve("clickcomb-metastore.tmp");
    FileUtil.fullyDelete(aside.toFile());
    DriverManager.getConnection("jdbc:derby:" + aside + ";create=true").close();
    shutDown("jdbc:derby:" + aside);
    Files.setPosixFilePermissions(aside, PRIVATE);
    Files.move(aside, database, StandardCopyOption.ATOMIC_MOVE);
  }

  /**
   * Updates the metastore's paths if the warehouse was moved or copied. Otherwise it would read and
   * write the tables of the old place.
   */
  void followMove() throws IOException, SQLException {
    String former = description.getProperty("location");
    if (directory.toString().equals(former)) {
      return;
    }
    try (Connection derby = DriverManager.getConnection(url())) {
      derby.setAutoCommit(false);
      for (String location : LOCATIONS) {
        replacePrefix(derby, location, "file:" + former + "/", "file:" + directory + "/");
      }
      derby.commit();
    }
    writeDescription();
  }

  private static void replacePrefix(Connection derby, String location, String from, String to)
      throws SQLException {
    String[] names = location.split("\\.", -1);
    String sql =
        "UPDATE %1$s SET %2$s = CAST(? AS VARCHAR(4000)) || SUBSTR(%2$s, ?) WHERE LOCATE(?, %2$s) = 1"
            .formatted(names[0], names[1]);
    try (PreparedStatement update = derby.prepareStatement(sql)) {
      update.setString(1, to);
      update.setInt(2, from.length() + 1);
      update.setString(3, from);
      update.executeUpdate();
    } catch (SQLException e) {
      // The metastore's table may be missing, since Hive makes each on first use.
      if (!NO_SUCH_TABLE.equals(e.getSQLState())) {
        throw e;
      }
    }
  }

  private String url() {
    return "jdbc:derby:"
        + (metastore == Metastore.IN_MEMORY ? "memory:" : "")
        + directory.resolve(METASTORE);
  }

  /** Shuts Derby down cleanly, so that the next start need not recover it. */
  void closeMetastore() {
    if (metastore != Metastore.NONE && !space.hasRunOut()) {
      shutDown(url());
    }
  }

  /** Leaves it free for other commands. */
  void close() {
    space.stopWatching();
    IOUtils.closeStream(lock);
  }

  private static void shutDown(String url) {
    try {
      DriverManager.getConnection(url + ";shutdown=true").close();
    } catch (SQLException expected) {
      // Derby reports a clean shutdown as an exception too.
    }
  }
}
