package io.clickcomb.stores.cassandra;

import static java.util.Objects.requireNonNull;

import com.datastax.oss.driver.api.core.CqlIdentifier;
import com.datastax.oss.driver.api.core.cql.Row;
import com.datastax.oss.driver.api.core.cql.SimpleStatement;
import io.clickcomb.incremental.source.Rows;
import io.clickcomb.stores.common.Shelves;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Map;

/** A journal's table, NAME_journal, with a partition for each of its {@link Shelves}. */
final class CassandraShelves implements Shelves {
  /**
   * The table's gc_grace_seconds, at Cassandra's default. A node that missed a deletion brings the
   * rows back, unless it is repaired within this time.
   */
  private static final int GRACE_SECONDS = 864_000;

  /**
   * The gc_grace_seconds of older journals, which lack the table comment below. It is raised when
   * they are trimmed.
   */
  private static final Integer SHORT_GRACE_SECONDS = 86_400;

  private static final String OPTIONS =
      " WITH comment = 'A clickcomb journal' AND gc_grace_seconds = " + GRACE_SECONDS;

  private final Cql cql;
  private final CassandraSchema schema;
  private final String tableName;
  private final String table;

  CassandraShelves(Cql cql, CassandraSchema schema) throws IOException {
    this.cql = cql;
    String name = CassandraSchema.nameBeside(schema.name, "_journal");
    this.schema = schema;
    tableName = name;
    table = schema.quoted(name);
    if (!schema.hasTable(name)) {
      cql.run(
          "CREATE TABLE IF NOT EXISTS "
              + table
              + " (shelf text, name text, note text, body blob, PRIMARY KEY (shelf, name))"
              + OPTIONS);
    }
  }

  @Override
  public void put(String shelf, Item item) throws IOException {
    schema.write(
        tableName,
        () ->
            cql.run(
                "INSERT INTO " + table + " (shelf, name, note, body) VALUES (?, ?, ?, ?)",
                shelf,
                item.name,
                item.note,
                ByteBuffer.wrap(item.body)));
  }

  @Override
  public Rows<Item> after(String shelf, String name, boolean withBodies) throws IOException {
    Rows<Row> rows =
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
    lengthenGrace();
    if (firstName.equals(lastName)) {
      // Delete a single item by name. A range would leave two tombstones, and each begin reads past
      // those of all retired writers.
      cql.run("DELETE FROM " + table + " WHERE shelf = ? AND name = ?", shelf, firstName);
    } else {
      cql.run(
          "DELETE FROM " + table + " WHERE shelf = ? AND name >= ? AND name <= ?",
          shelf,
          firstName,
          lastName);
    }
  }

  private void lengthenGrace() throws IOException {
    Map<CqlIdentifier, Object> options = schema.options(tableName);
    if (SHORT_GRACE_SECONDS.equals(options.get(CqlIdentifier.fromInternal("gc_grace_seconds")))
        && "".equals(options.get(CqlIdentifier.fromInternal("comment")))) {
      String alter = "ALTER TABLE " + table + OPTIONS;
      try {
        cql.run(alter);
      } catch (IOException e) {
        throw new IOException(
            "the journal keeps deletions for only a day, so trimmed rows could come back. Run \""
                + alter
                + "\", which failed here: "
                + e.getMessage());
      }
    }
  }
}
