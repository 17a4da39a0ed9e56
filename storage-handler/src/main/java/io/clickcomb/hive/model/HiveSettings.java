package io.clickcomb.hive.model;

import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hive.common.util.HiveVersionInfo;
import org.apache.thrift.TException;

/**
 * The settings that a script cannot make, since they differ by Hive's version and the days to
 * write.
 */
final class HiveSettings {
  /** Unless the rows are sorted by day, a task holds a Parquet writer for each. */
  private static final int MOST_WRITERS = 20;

  private HiveSettings() {}

  static boolean isHive3() {
    return HiveVersionInfo.getVersion().startsWith("3.");
  }

  static void fitTo(Catalog catalog) throws TException {
    boolean sorts =
        !catalog.connection.get("staged").isEmpty() && daysToWrite(catalog) > MOST_WRITERS;
    HiveConf conf = catalog.connection.conf();
    conf.setBoolean("hive.optimize.sort.dynamic.partition", sorts);
    conf.setInt("hive.optimize.sort.dynamic.partition.threshold", sorts ? 1 : 0);
    // Hive 4 sorts only if it plans by cost, which Hive 3.1 fails to do for these steps.
    conf.setBoolean("hive.cbo.enable", sorts && !isHive3());
    conf.set("hive.cbo.fallback.strategy", "ALWAYS");
    if (isHive3()) {
      // Its vectorized CASE fails on a batch in which a column repeats.
      conf.set("hive.vectorized.if.expr.mode", "adaptor");
    }
    // The older form of a Parquet time depends on the server's zone.
    conf.setBoolean("hive.parquet.write.int64.timestamp", true);
  }

  private static int daysToWrite(Catalog catalog) throws TException {
    Connection connection = catalog.connection;
    // A run that reads no logs may write any day.
    String first = connection.get("model_writer").isEmpty() ? "" : connection.get("first_day");
    String reached = connection.get("write_from");
    return Math.max(
        connection.get("new_days").split(",", -1).length,
        catalog
            .days(KeptProperties.HITS)
            .tailSet(first.compareTo(reached) < 0 ? first : reached)
            .size());
  }
}
