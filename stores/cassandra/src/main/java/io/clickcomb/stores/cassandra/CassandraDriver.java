package io.clickcomb.stores.cassandra;

import io.clickcomb.incremental.source.TableSettings;
import io.clickcomb.stores.common.Mapping;
import io.clickcomb.stores.common.Store;
import io.clickcomb.stores.common.StoreDriver;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;

/** Clickcomb's own jar finds this class by name. Not part of the public interface. */
public final class CassandraDriver implements StoreDriver {
  @Override
  public String tableProperty() {
    return CassandraSchema.TABLE;
  }

  @Override
  public String tableBeside(String table, String suffix) {
    return CassandraSchema.nameBeside(table, suffix);
  }

  @Override
  public void checkNew(TableSettings table) {
    CassandraSettings.checkNew(table);
  }

  @Override
  public Store connect(Configuration conf, TableSettings table, Store.Access access)
      throws IOException {
    Mapping mapping = new Mapping(table);
    Cql cql = new Cql(conf, table);
    try {
      return new CassandraStore(cql, new CassandraSchema(cql, table, mapping, access), mapping);
    } catch (IOException | RuntimeException e) {
      cql.close();
      throw e;
    }
  }
}
