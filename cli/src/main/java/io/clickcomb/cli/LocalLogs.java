package io.clickcomb.cli;

import io.clickcomb.cli.hive.HiveSession;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Files of this machine, for the embedded Hive. */
record LocalLogs(Path links) implements LogSource {
  /** Fails before Hive starts if the files are of no use. */
  static LocalLogs check(List<Path> paths, Path links, FormatOptions format) throws IOException {
    // Files that hold any days make one partition of the table by day.
    new InputCheck(format).run(LogInputs.link(paths, links.resolve("day=all")));
    return new LocalLogs(links);
  }

  /** The scripts replace tables, and a kept warehouse holds the user's. */
  @Override
  public String prepare(HiveSession hive) {
    hive.query("CREATE DATABASE IF NOT EXISTS clickcomb; USE clickcomb");
    return links.toString();
  }
}
