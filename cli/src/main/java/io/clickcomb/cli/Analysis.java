package io.clickcomb.cli;

import io.clickcomb.cli.hive.EmbeddedHive;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Runs the scripts of the main job, and collects what they print. */
final class Analysis {
  private final EmbeddedHive hive;
  private final Map<String, String> parameters;
  private int step;

  Analysis(EmbeddedHive hive, Map<String, String> parameters) {
    this.hive = hive;
    this.parameters = parameters;
  }

  Figures run(boolean keepDuplicates) throws IOException {
    // A database of its own, since the scripts replace tables and a kept warehouse holds the
    // user's.
    hive.query("CREATE DATABASE IF NOT EXISTS clickcomb");
    hive.query("USE clickcomb");
    runScript("defaults");
    parameters.forEach(hive::define);
    step(
        "Reading the logs",
        "raw_logs",
        "request_tables",
        keepDuplicates ? "keep_duplicates" : "deduplicate");
    step("Finding sessions", "sessionize");
    List<Map<String, @Nullable Object>> traffic = step("Counting requests", "traffic");
    Map<String, @Nullable Object> sessions = step("Measuring sessions", "session_stats").get(0);
    Figures figures = new Figures(traffic, sessions);
    if (figures.malformed() > 0) {
      figures.setBadLines(runScript("bad_lines"));
    }
    return figures;
  }

  @SuppressWarnings("try")
  private List<Map<String, @Nullable Object>> step(String title, String... scripts)
      throws IOException {
    List<Map<String, @Nullable Object>> rows = List.of();
    try (Progress unused = new Progress(++step + "/4 " + title, hive::progress)) {
      for (String script : scripts) {
        rows = runScript(script);
      }
    }
    return rows;
  }

  private List<Map<String, @Nullable Object>> runScript(String name) throws IOException {
    return hive.runScript(Workspace.home().resolve("scripts/hql/" + name + ".hql"));
  }
}
