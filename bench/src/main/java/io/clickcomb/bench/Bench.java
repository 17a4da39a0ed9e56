package io.clickcomb.bench;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Runs benchmark suites from the checkout's root. */
public final class Bench {
  private interface Suite {
    void run() throws Exception;
  }

  private Bench() {}

  public static void main(String[] names) throws Exception {
    Map<String, Suite> suites = new LinkedHashMap<>();
    suites.put("report", ReportRace::report);
    suites.put("kept", ReportRace::kept);
    suites.put("follow", ReportRace::follow);
    suites.put("extremes", ReportRace::extremes);
    suites.put("files", ReportRace::files);
    suites.put("history", HistoryCost::report);
    suites.put("parser", ParserBenchmark::report);
    suites.put("agents", AgentBenchmark::report);
    suites.put("scan", HiveScans::report);
    suites.put("sessions", HiveAnalyses::sessions);
    suites.put("keys", HiveAnalyses::keys);
    suites.put("sequences", HiveAnalyses::sequences);
    suites.put("sources", SourceRace::report);
    suites.put("tpcds", WebSales::report);
    suites.put("pig", PigRace::report);
    suites.put("flume", InterceptorBenchmark::report);
    suites.put("incremental", LedgerCosts::report);
    suites.put("stores", StoreCosts::report);
    for (String name : names.length == 0 ? suites.keySet() : List.of(names)) {
      Suite suite = suites.get(name);
      if (suite == null) {
        throw new IllegalArgumentException(
            "unknown suite " + name + ". The suites are " + suites.keySet());
      }
      System.out.println("\n== " + name);
      suite.run();
    }
  }
}
