package io.clickcomb.cli;

import io.clickcomb.cli.hive.HiveSession;

/** Where the logs of {@code analyze} are. */
interface LogSource {
  /**
   * Chooses the database for the job's tables. Returns the parameter {@code logs} of raw_logs.hql.
   */
  String prepare(HiveSession hive);

  /** Runs after raw_logs.hql. */
  default void addPartitions(HiveSession hive) {}
}
