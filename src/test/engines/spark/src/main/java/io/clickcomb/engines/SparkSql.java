package io.clickcomb.engines;

import org.apache.spark.sql.SparkSession;

/** Runs each argument as a statement on a local Spark, and prints its rows as JSON. */
public final class SparkSql {
  private SparkSql() {}

  public static void main(String[] statements) {
    SparkSession spark =
        SparkSession.builder()
            .master("local[2]")
            .config("spark.ui.enabled", false)
            .config("spark.driver.host", "127.0.0.1")
            .config("spark.driver.bindAddress", "127.0.0.1")
            .config("spark.sql.shuffle.partitions", 3)
            .enableHiveSupport()
            .getOrCreate();
    for (String statement : statements) {
      spark.sql(statement).toJSON().collectAsList().forEach(System.out::println);
    }
    spark.stop();
  }
}
