package io.clickcomb.stores.cassandra;

import static java.util.Objects.requireNonNull;

import com.datastax.oss.driver.api.core.cql.Row;
import com.datastax.oss.driver.api.core.cql.SimpleStatement;
import io.clickcomb.hadoop.store.Cursor;
import io.clickcomb.hadoop.store.Shelves;
import java.io.IOException;
import java.nio.ByteBuffer;

/** The table NAME_journal, with a partition for each shelf. */
final class CassandraShelves implements Shelves {
  private static final int LONGEST_NAME = 48;

  private final Cql cql;
  private final String table;

  CassandraShelves(Cql cql, CassandraSchema schema) throws IOException {
    this.cql = cql;
    String name = schema.name + "_journal";
    if (name.length() > LONGEST_NAME) {
      name =
          schema.name.substring(0, 31)
              + "_"
              + Integer.toHexString(schema.name.hashCode())
              + "_journal";
    }
    table = schema.quoted(name);
    if (!schema.hasTable(name)) {
      // Each begin reads past the tombstones of retired writers, so they must not linger.
      cql.run(
          "CREATE TABLE IF NOT EXISTS "
              + table
              + " (shelf text, name text, note text, body blob, PRIMARY KEY (shelf, name)) WITH gc_grace_seconds = 86400");
    }
  }

  @Override
  public void put(String shelf, Item item) throws IOException {
    cql.run(
        "INSERT INTO " + table + " (shelf, name, note, body) VALUES (?, ?, ?, ?)",
        shelf,
        item.name,
        item.note,
        ByteBuffer.wrap(item.body));
  }

  @Override
  public Cursor<Item> after(String shelf, String name, boolean withBodies) throws IOException {
    Cursor<Row> rows =
        cql.query(
            SimpleStatement.newInstance(
                    "SELECT name, note"
                        + (withBodies ? ", body" : "")
                        + " FROM "
                        + table
                        + " WHERE shelf = ? AND name > ?",
                    shelf,
                    name)
                .setPageSize(withBodies ? 16 : 500));
    return () -> {
      Row row = rows.next();
      return row == null
          ? null
          : new Item(
              requireNonNull(row.getString(0)),
              requireNonNull(row.getString(1)),
              withBodies ? requireNonNull(CqlValues.read(row, 2)) : new byte[0]);
    };
  }

  @Override
  public void delete(String shelf, String firstName, String lastName) throws IOException {
    cql.run(
        "DELETE FROM " + table + " WHERE shelf = ? AND name >= ? AND name <= ?",
        shelf,
        firstName,
        lastName);
  }
}
