package io.clickcomb.bench;

import java.io.IOException;

/** Counts and sums over raw lines. */
final class HiveScans {
  private HiveScans() {}

  static void report() throws IOException {
    race("AccessLogSerDe, ADD JAR")
        .run(false)
        .compare("AccessLogSerDe, ADD JAR", "RegexSerDe", 2.5);
    race("AccessLogSerDe, vectorized")
        .run(true)
        .compare("AccessLogSerDe, vectorized", "RegexSerDe", 3.5)
        .compare("AccessLogSerDe, vectorized", "count(*) of plain text", 1);
  }

  private static HiveRace race(String name) throws IOException {
    return new HiveRace()
        .logTables(Inputs.log(2_000_000))
        .add("sum", name, "SELECT count(*), sum(bytes) FROM ours")
        .add("sum", "RegexSerDe", "SELECT count(*), sum(bytes) FROM regex")
        .add("count", "count(*) of plain text", "SELECT count(*) FROM plain");
  }
}
