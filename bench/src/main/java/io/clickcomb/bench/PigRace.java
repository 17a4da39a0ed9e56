package io.clickcomb.bench;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;

/** Whole Pig commands over 1M lines, start-up included. */
final class PigRace {
  private static final String PIGGYBANK =
      """
      logs = LOAD '$input' USING org.apache.pig.piggybank.storage.apachelog.CombinedLogLoader() AS (ip:chararray,
        ident:chararray, remote_user:chararray, stamp:chararray, method:chararray, url:chararray, protocol:chararray,
        status:chararray, bytes:chararray, referrer:chararray, user_agent:chararray);
      """;
  private static final String OURS =
      "logs = LOAD '$input' USING io.clickcomb.pig.AccessLogLoader();\n";

  private PigRace() {}

  static void report() throws IOException {
    Map<String, String> scripts = new LinkedHashMap<>();
    scripts.put("TextLoader", "result = LOAD '$input' USING TextLoader();");
    scripts.put("CombinedLogLoader", PIGGYBANK + "result = FOREACH logs GENERATE *;");
    scripts.put(
        "AccessLogLoader",
        OURS
            + "result = FOREACH logs GENERATE ip, ident, remote_user, epoch_ms, method, url, protocol, status, bytes, referrer, user_agent;");
    scripts.put(
        "Sessions",
        OURS
            + """
        events = FOREACH logs GENERATE ip, epoch_ms;
        result = FOREACH (GROUP events BY ip) GENERATE group, FLATTEN(io.clickcomb.pig.Sessions(events));
        """);
    scripts.put(
        "Piggybank and DataFu",
        PIGGYBANK
            + """
        DEFINE Sessionize datafu.pig.sessions.Sessionize('30m');
        events = FOREACH logs GENERATE ToMilliSeconds(ToDate(stamp, 'dd/MMM/yyyy:HH:mm:ss Z')) AS ms, ip;
        marked = FOREACH (GROUP events BY ip) { sorted = ORDER events BY ms; GENERATE FLATTEN(Sessionize(sorted)) AS (ms, ip, id); }
        result = FOREACH (GROUP marked BY (ip, id)) GENERATE FLATTEN(group), MIN(marked.ms), MAX(marked.ms), COUNT_STAR(marked);
        """);
    String peers =
        Stream.of(System.getProperty("java.class.path").split(":", -1))
            .filter(jar -> jar.matches(".*(piggybank|datafu).*"))
            .map("REGISTER '%s';\n"::formatted)
            .collect(joining());
    Path input = Inputs.log(1_000_000);
    Timings timings = new Timings();
    for (int round = 0; round < HiveRace.ROUNDS; round++) {
      for (Map.Entry<String, String> each : scripts.entrySet()) {
        Path script =
            Files.writeString(
                Inputs.DIRECTORY.resolve("race.pig"),
                peers + "rmf $output;\n" + each.getValue() + "\nSTORE result INTO '$output';");
        long start = System.nanoTime();
        Inputs.run(
            new ProcessBuilder(
                "./clickcomb",
                "pig",
                script.toString(),
                "-p",
                "input=" + input,
                "-p",
                "output=" + Inputs.DIRECTORY.resolve("pig-output")));
        timings.add(each.getKey(), (System.nanoTime() - start) / 1e9);
      }
    }
    timings
        .print("s")
        .compare("AccessLogLoader", "CombinedLogLoader", 1.4)
        .compare("Sessions", "Piggybank and DataFu", 2);
  }
}
