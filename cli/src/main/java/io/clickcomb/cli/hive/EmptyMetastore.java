package io.clickcomb.cli.hive;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.metastore.ObjectStore;
import org.apache.hadoop.hive.metastore.api.AllTableConstraintsRequest;
import org.apache.hadoop.hive.metastore.api.Catalog;
import org.apache.hadoop.hive.metastore.api.CheckConstraintsRequest;
import org.apache.hadoop.hive.metastore.api.Database;
import org.apache.hadoop.hive.metastore.api.Function;
import org.apache.hadoop.hive.metastore.api.NoSuchObjectException;
import org.apache.hadoop.hive.metastore.api.NotNullConstraintsRequest;
import org.apache.hadoop.hive.metastore.api.PrivilegeBag;
import org.apache.hadoop.hive.metastore.api.SQLAllTableConstraints;
import org.apache.hadoop.hive.metastore.api.SQLCheckConstraint;
import org.apache.hadoop.hive.metastore.api.SQLNotNullConstraint;
import org.apache.hadoop.hive.metastore.api.Table;
import org.jspecify.annotations.Nullable;

/**
 * A metastore with an empty default database, which spares the seconds that Derby and DataNucleus
 * take to start. It is enough for temporary tables and functions, since the session holds those.
 */
public final class EmptyMetastore extends ObjectStore {
  private Configuration settings = new Configuration(false);

  @Override
  public void setConf(Configuration given) {
    settings = given;
  }

  @Override
  public Configuration getConf() {
    return settings;
  }

  /** Each method that is not replaced here begins with this. */
  @Override
  public boolean openTransaction() {
    throw new UnsupportedOperationException("this needs a metastore. Give --warehouse DIR.");
  }

  @Override
  public void verifySchema() {}

  @Override
  public boolean addRole(String role, String owner) {
    return true;
  }

  @Override
  public boolean grantPrivileges(PrivilegeBag privileges) {
    return true;
  }

  @Override
  public Catalog getCatalog(String name) {
    return new Catalog(name, location());
  }

  @Override
  public Database getDatabase(String catalog, String name) throws NoSuchObjectException {
    if (!name.equals("default")) {
      throw new NoSuchObjectException(name);
    }
    Database database = new Database(name, "", location(), new HashMap<>());
    database.setCatalogName(catalog);
    return database;
  }

  private String location() {
    return settings.get("hive.metastore.warehouse.dir");
  }

  @Override
  public List<String> getAllTables(String catalog, String database) {
    return new ArrayList<>();
  }

  @Override
  public @Nullable Table getTable(
      String catalog, String database, String name, String writeIds, long id) {
    return null;
  }

  @Override
  public List<Function> getAllFunctions(String catalog) {
    return new ArrayList<>();
  }

  @Override
  public @Nullable Function getFunction(String catalog, String database, String name) {
    return null;
  }

  @Override
  public SQLAllTableConstraints getAllTableConstraints(AllTableConstraintsRequest request) {
    return new SQLAllTableConstraints();
  }

  @Override
  public List<SQLCheckConstraint> getCheckConstraints(CheckConstraintsRequest request) {
    return new ArrayList<>();
  }

  @Override
  public List<SQLNotNullConstraint> getNotNullConstraints(NotNullConstraintsRequest request) {
    return new ArrayList<>();
  }
}
