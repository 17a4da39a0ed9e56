package io.clickcomb.bench;

import java.io.IOException;

/** Whole commands, by the wall clock. */
final class ReportRace {
  private static final int SMALL = 28_200;

  private final Timings timings = new Timings();

  private ReportRace() {}

  static void report() throws IOException {
    String page = Inputs.DIRECTORY.resolve("report.html").toString();
    String small = System.getenv().getOrDefault("SMALL_LOG", Inputs.log(SMALL).toString());
    String large = Inputs.log(2_000_000).toString();
    // The first command prepares the shared classes.
    new ReportRace().time("", "./clickcomb", "sql", "-e", "SELECT 1");
    ReportRace race = new ReportRace();
    for (int round = 0; round < HiveRace.ROUNDS; round++) {
      race.time("SELECT 1", "./clickcomb", "sql", "-e", "SELECT 1");
      race.time(
          "count(*) of a small log",
          "./clickcomb",
          "sql",
          "--logs",
          small,
          "-e",
          "SELECT count(*) FROM logs");
      race.time("report of a small log", "./clickcomb", "analyze", "--report", page, small);
      race.time("report of 2M lines", "./clickcomb", "analyze", "--report", page, large);
      race.time(
          "GoAccess on 2M lines",
          "goaccess",
          large,
          "--log-format=COMBINED",
          "--no-progress",
          "-o",
          page);
    }
    race.timings
        .print("s")
        .compare("report of 2M lines", "GoAccess on 2M lines", 2)
        .bound("report of a small log", "count(*) of a small log", 2)
        .bound("report of a small log", "SELECT 1", 2);
  }

  private void time(String name, String... command) throws IOException {
    long start = System.nanoTime();
    Inputs.run(new ProcessBuilder(command).redirectOutput(ProcessBuilder.Redirect.DISCARD));
    timings.add(name, (System.nanoTime() - start) / 1e9);
  }
}
