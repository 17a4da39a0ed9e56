package io.clickcomb.stores.common;

import io.clickcomb.incremental.source.ByteRow;
import io.clickcomb.incremental.source.Driver;
import io.clickcomb.incremental.source.Source;
import io.clickcomb.incremental.source.SourceKind;
import io.clickcomb.incremental.source.TableSettings;
import java.io.IOException;
import java.time.Clock;
import org.apache.hadoop.conf.Configuration;

/** The driver of a store that keeps rows by key. */
public interface StoreDriver extends Driver {
  /** The property that names the store's table. */
  String tableProperty();

  /** The name of a table that belongs to another, such as its journal. */
  default String tableBeside(String table, String suffix) {
    return table + suffix;
  }

  Store connect(Configuration conf, TableSettings table, Store.Access access) throws IOException;

  @Override
  default Source<ByteRow> open(Configuration conf, TableSettings table, Clock clock)
      throws IOException {
    return new StoreSource(table, clock, () -> connect(conf, table, Store.Access.READ));
  }

  static StoreDriver of(TableSettings table) {
    if (table.kind() != SourceKind.HBASE && table.kind() != SourceKind.CASSANDRA) {
      throw new IllegalArgumentException(
          "only a table whose source is hbase or cassandra can be written, not "
              + table.kind().prefix()
              + ".");
    }
    return (StoreDriver) table.kind().driver();
  }
}
