package io.clickcomb.hive.model;

import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.metadata.Hive;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.jspecify.annotations.Nullable;

/** The session that runs a script, on Hive or on Spark. */
public interface Connection {
  HiveConf conf();

  String database();

  /** Empty if the variable is not set. */
  String get(String variable);

  void set(String variable, String value);

  /** Tells the engine that a table's files have changed. */
  default void refresh(String table) {}

  /** Null on Spark, which has no incremental runs. */
  default @Nullable SessionState hive() {
    return null;
  }

  /** The way to the metastore. On Spark, that must not load Hive's permanent functions. */
  default Hive metastore() throws HiveException {
    return hive() == null ? Hive.getWithoutRegisterFns(conf()) : Hive.get();
  }

  static Connection of(SessionState session) {
    return new Connection() {
      @Override
      public HiveConf conf() {
        return session.getConf();
      }

      @Override
      public String database() {
        return session.getCurrentDatabase();
      }

      @Override
      public String get(String variable) {
        return session.getHiveVariables().getOrDefault(variable, "");
      }

      @Override
      public void set(String variable, String value) {
        session.getHiveVariables().put(variable, value);
      }

      @Override
      public SessionState hive() {
        return session;
      }
    };
  }
}
