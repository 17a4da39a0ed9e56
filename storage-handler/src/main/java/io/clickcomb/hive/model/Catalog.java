package io.clickcomb.hive.model;

import static java.util.Collections.singletonList;
import static java.util.Collections.singletonMap;
import static java.util.Objects.requireNonNull;

import io.clickcomb.hadoop.LogFiles;
import io.clickcomb.hive.rights.Rights;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.metastore.IMetaStoreClient;
import org.apache.hadoop.hive.metastore.api.EnvironmentContext;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
import org.apache.hadoop.hive.metastore.api.Partition;
import org.apache.hadoop.hive.metastore.api.StorageDescriptor;
import org.apache.hadoop.hive.metastore.api.Table;
import org.apache.hadoop.hive.ql.metadata.Hive;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.apache.thrift.TException;

/** The current database in the metastore, by calls that Hive 2.3 to 4 share. */
final class Catalog {
  static final String DAY = "day=";

  final Connection connection;
  final String database;
  private final Map<String, Path> directories = new HashMap<>();
  private final Hive hive;
  private final IMetaStoreClient metastore;

  Catalog(Connection connection) throws HiveException, TException {
    this.connection = connection;
    database = connection.database();
    hive = connection.metastore();
    metastore = hive.getMSC();
  }

  Set<String> names() throws TException {
    return new TreeSet<>(metastore.getAllTables(database));
  }

  Table table(String name) throws TException {
    return metastore.getTable(database, name).deepCopy();
  }

  /** The same, if the user may write it. The calls below pass no authorizer. */
  Table tableToChange(String name) throws TException {
    Table table = table(name);
    Rights.ofCaller()
        .ifPresent(
            rights -> rights.toOverwrite(new org.apache.hadoop.hive.ql.metadata.Table(table)));
    return table;
  }

  Path directory(String name) throws TException {
    if (!directories.containsKey(name)) {
      directories.put(name, new Path(table(name).getSd().getLocation()));
    }
    return requireNonNull(directories.get(name));
  }

  FileSystem files(Path path) throws IOException {
    return LogFiles.fileSystem(path, connection.conf());
  }

  void save(Table table) throws TException {
    alter(table, "DO_NOT_UPDATE_STATS");
  }

  void addColumns(String name, Collection<FieldSchema> columns) throws TException {
    Table table = tableToChange(name);
    List<FieldSchema> all = table.getSd().getCols();
    // A temporary table has no partitions, and day as its last column.
    all.addAll(all.size() - (table.getPartitionKeys().isEmpty() ? 1 : 0), columns);
    alter(table, "CASCADE");
    connection.refresh(name);
  }

  private void alter(Table table, String flag) throws TException {
    // Spark prefers its own copy of the columns, which would go stale.
    table.getParameters().keySet().removeIf(key -> key.startsWith("spark.sql.sources.schema"));
    metastore.alter_table_with_environmentContext(
        database,
        table.getTableName(),
        table,
        new EnvironmentContext(new HashMap<>(singletonMap(flag, "true"))));
  }

  SortedSet<String> days(String name) throws TException {
    SortedSet<String> days = new TreeSet<>();
    metastore
        .listPartitionNames(database, name, (short) -1)
        .forEach(partition -> days.add(partition.substring(DAY.length())));
    return days;
  }

  void addDays(String name, Collection<String> days) throws TException {
    StorageDescriptor storage = table(name).getSd();
    List<Partition> partitions = new ArrayList<>();
    for (String day : days) {
      Partition partition = new Partition();
      partition.setDbName(database);
      partition.setTableName(name);
      partition.setValues(singletonList(day));
      partition.setSd(storage.deepCopy());
      partition.getSd().setLocation(new Path(storage.getLocation(), DAY + day).toString());
      partition.setParameters(new HashMap<>());
      partitions.add(partition);
    }
    if (!partitions.isEmpty()) {
      metastore.add_partitions(partitions, true, false);
    }
  }

  /** Leaves the files. */
  void dropDay(String name, String day) throws TException {
    metastore.dropPartition(database, name, singletonList(day), false);
  }

  /** An empty table with another's columns, labelled as staged. Its files outlive it. */
  void createLike(String original, String name, Path directory, boolean byDay)
      throws HiveException, TException, IOException {
    Table source = table(original);
    org.apache.hadoop.hive.ql.metadata.Table copy =
        new org.apache.hadoop.hive.ql.metadata.Table(database, name);
    Table table = copy.getTTable();
    table.setSd(source.getSd());
    table.getSd().setLocation(directory.toString());
    if (byDay) {
      table.setPartitionKeys(source.getPartitionKeys());
    } else {
      table.getSd().getCols().addAll(source.getPartitionKeys());
    }
    table.setTableType("EXTERNAL_TABLE");
    Map<String, String> properties = table.getParameters();
    properties.put("EXTERNAL", "TRUE");
    properties.put("external.table.purge", "false");
    properties.put("discover.partitions", "false");
    properties.put(Staging.LABEL, "true");
    properties.compute("parquet.compression", (key, unused) -> source.getParameters().get(key));
    // On Hive 4 a temporary table can have partitions, so the copy stays out of the metastore.
    SessionState session = connection.hive();
    if (session != null && !HiveSettings.isHive3()) {
      table.setTemporary(true);
    }
    files(directory).mkdirs(directory);
    hive.createTable(copy);
  }

  /** Leaves the files. */
  void drop(String name) throws TException {
    metastore.dropTable(database, name, false, true);
  }
}
