package io.clickcomb.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Times queries in turn in one Hive, after a round to warm it. Each query returns one row. */
final class HiveRace {
  static final int ROUNDS = Integer.getInteger("rounds", 3);
  private static final Pattern TIMING = Pattern.compile("statement \\d+: ([0-9.]+) s");

  /** Contenders with the same job must return the same row. */
  private record Contender(String job, String name, List<String> settings, String query) {}

  private final List<String> setUp = new ArrayList<>();
  private final List<Contender> contenders = new ArrayList<>();

  HiveRace setUp(String... statements) {
    setUp.addAll(List.of(statements));
    return this;
  }

  /** Declares ours, regex and plain over the same file. */
  HiveRace logTables(Path log) {
    String location = " LOCATION '" + log.getParent() + "'";
    return setUp(
        ours("ours", log),
        "CREATE EXTERNAL TABLE plain (line STRING)" + location,
        """
        CREATE EXTERNAL TABLE regex (ip STRING, ident STRING, remote_user STRING, stamp STRING, request STRING,
          status INT, bytes BIGINT, referrer STRING, user_agent STRING)
        ROW FORMAT SERDE 'org.apache.hadoop.hive.serde2.RegexSerDe' WITH SERDEPROPERTIES ('input.regex' =
        '([^ ]*+) ([^ ]*+) ([^ ]*+) \\\\[([^\\\\]]*+)\\\\] "([^"]*+)" ([^ ]*+) ([^ ]*+) "([^"]*+)" "([^"]*+)"')
        """
            + location);
  }

  static String ours(String table, Path log) {
    return """
        CREATE EXTERNAL TABLE %s (ip STRING, ts TIMESTAMP, epoch_ms BIGINT, path STRING, status INT, bytes BIGINT, line_hash BINARY)
        ROW FORMAT SERDE 'io.clickcomb.hive.serde.AccessLogSerDe'
        STORED AS INPUTFORMAT 'io.clickcomb.hive.serde.AccessLogInputFormat'
          OUTPUTFORMAT 'org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat' LOCATION '%s'
        """
        .formatted(table, log.getParent());
  }

  /** Each setting is "name=value", and holds for this query alone. */
  HiveRace add(String job, String name, String query, String... settings) {
    contenders.add(new Contender(job, name, List.of(settings), query));
    return this;
  }

  Timings run(boolean jarOnHivesClassPath) throws IOException {
    List<String> statements = new ArrayList<>(setUp);
    List<Integer> timed = new ArrayList<>();
    for (int round = 0; round <= ROUNDS; round++) {
      for (Contender contender : contenders) {
        contender.settings.forEach(setting -> statements.add("SET " + setting));
        timed.add(statements.size());
        statements.add(contender.query);
        contender.settings.forEach(setting -> statements.add("RESET " + setting.split("=", 2)[0]));
      }
    }
    Path script =
        Files.writeString(Inputs.DIRECTORY.resolve("race.hql"), String.join(";\n", statements));
    Path output = Inputs.DIRECTORY.resolve("race.json");
    ProcessBuilder command =
        new ProcessBuilder(
            "./clickcomb", "sql", "--timing", "--output=json", "-f", script.toString());
    if (jarOnHivesClassPath) {
      command
          .environment()
          .put(
              "HIVE_AUX_JARS_PATH",
              Path.of("dist/target/clickcomb-hive.jar").toAbsolutePath().toString());
    }
    List<Double> seconds =
        TIMING
            .matcher(Inputs.run(command.redirectOutput(output.toFile())))
            .results()
            .map(match -> Double.valueOf(match.group(1)))
            .toList();
    checkAnswers(Files.readAllLines(output));
    Timings timings = new Timings();
    for (int i = contenders.size(); i < timed.size(); i++) {
      timings.add(contenders.get(i % contenders.size()).name, seconds.get(timed.get(i)));
    }
    return timings.print("s");
  }

  private void checkAnswers(List<String> rows) {
    Map<String, String> answers = new HashMap<>();
    for (int i = 0; i < contenders.size(); i++) {
      Contender contender = contenders.get(i);
      String first = answers.putIfAbsent(contender.job, rows.get(i));
      if (first != null && !first.equals(rows.get(i))) {
        throw new IllegalStateException(
            contender.name + " answered " + rows.get(i) + ", and another " + first);
      }
    }
  }
}
