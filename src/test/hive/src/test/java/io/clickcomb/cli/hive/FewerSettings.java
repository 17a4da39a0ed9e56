package io.clickcomb.cli.hive;

import org.apache.hadoop.hive.ql.session.SessionState;

/**
 * Spares the tests' Hive from copying settings that repeat a default, which is a third of its time.
 */
public final class FewerSettings {
  private FewerSettings() {}

  public static void inThisSession() {
    LeanSettings.trim(SessionState.get().getConf());
  }
}
