package io.clickcomb.bench;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileUtil;

/** Whole commands, by the wall clock. */
final class ReportRace {
  private static final int SMALL = 28_200;
  private static final int LARGE = 10_000_000;
  private static final int FILES = 20_000;
  private static final int ROUNDS = Integer.parseInt(System.getenv().getOrDefault("ROUNDS", "3"));
  private static final int KEPT = 5_000_000;
  private static final int DAY = 14_000;
  private static final String START = "SELECT 1";

  /** EARLIER may name the launcher of an earlier release, which then runs too. */
  private static final Map<String, String> LAUNCHERS =
      new TreeMap<>(Map.of("clickcomb", "./clickcomb"));

  static {
    Optional.ofNullable(System.getenv("EARLIER"))
        .ifPresent(launcher -> LAUNCHERS.put("earlier", launcher));
  }

  private final Timings timings = new Timings();
  private final VariedLog varied = new VariedLog();
  private final Path work =
      Files.createTempDirectory(Files.createDirectories(Inputs.DIRECTORY), "report");
  private final Path page = work.resolve("report.html");

  /** The first command prepares the shared classes. */
  private ReportRace() throws IOException {
    for (String launcher : LAUNCHERS.values()) {
      Inputs.run(command(launcher, "sql", "-e", START));
    }
  }

  static void report() throws IOException {
    ReportRace race = new ReportRace();
    race.run();
    FileUtil.fullyDelete(race.work.toFile());
  }

  /** A directory as a load balancer or a CDN fills it. */
  static void files() throws IOException {
    ReportRace race = new ReportRace();
    Path logs = Files.createDirectory(race.work.resolve("logs"));
    List<String> lines =
        Files.readAllLines(
            race.varied.append(race.work.resolve("all.log"), 0, FILES * 10), ISO_8859_1);
    for (int file = 0; file < FILES; file++) {
      Files.write(
          logs.resolve("part-" + file + ".log"),
          lines.subList(file * 10, file * 10 + 10),
          ISO_8859_1);
    }
    for (int round = 0; round < ROUNDS; round++) {
      race.time("analyze of 20,000 files", "./clickcomb", "analyze", logs);
      Object[] update = {
        "./clickcomb",
        "analyze",
        "--incremental",
        "--warehouse",
        race.work.resolve("kept" + round),
        logs
      };
      race.time("the same with --incremental", update);
      race.time("a run with nothing new", update);
    }
    race.timings.print("s").bound("the same with --incremental", "analyze of 20,000 files", 1.5);
    FileUtil.fullyDelete(race.work.toFile());
  }

  /** A model of 100 days and 5 million lines, beside the start-up. */
  static void kept() throws IOException {
    ReportRace race = new ReportRace();
    for (String name : LAUNCHERS.keySet()) {
      race.keep(name);
    }
    race.timings.print("s");
    LAUNCHERS
        .keySet()
        .forEach(
            name ->
                race.timings
                    .bound(name + ": adding a day", name + ": " + START, 3)
                    .bound(name + ": report of a week", name + ": " + START, 2)
                    .bound(name + ": report of all", name + ": " + START, 4));
    FileUtil.fullyDelete(race.work.toFile());
  }

  private void keep(String name) throws IOException {
    String launcher = requireNonNull(LAUNCHERS.get(name));
    Path log =
        varied.append(
            work.resolve(name + "/access.log"),
            0,
            KEPT,
            (copy, day) -> day.plusDays(copy % 7 * 14L));
    String kept = "--warehouse=" + work.resolve("kept by " + name);
    LocalDate week = varied.someDay().plusDays(35);
    time(name + ": the first run", launcher, "analyze", "--incremental", kept, log);
    for (int round = 0; round < ROUNDS; round++) {
      LocalDate newest = varied.someDay().plusDays(100L + round);
      varied.append(log, KEPT + round * DAY, KEPT + (round + 1) * DAY, (copy, day) -> newest);
      time(name + ": " + START, launcher, "sql", kept, "-e", START);
      time(name + ": adding a day", launcher, "analyze", "--incremental", kept, log);
      time(
          name + ": report of a week",
          launcher,
          "report",
          kept,
          "--report",
          page,
          "--since",
          week,
          "--until",
          week.plusDays(6));
      time(name + ": report of all", launcher, "report", kept, "--report", page);
    }
  }

  /** The CPU seconds of --follow --report for one new line, after 2 million of earlier days. */
  static void follow() throws IOException, InterruptedException {
    ReportRace race = new ReportRace();
    for (String name : LAUNCHERS.keySet()) {
      race.timeNewLines(name);
    }
    race.timings.print("s");
    FileUtil.fullyDelete(race.work.toFile());
  }

  private void timeNewLines(String name) throws IOException, InterruptedException {
    int earlier = 2_000_000;
    Path log = varied.append(work.resolve(name + "/access.log"), 0, earlier);
    LocalDate newest = varied.someDay().plusDays(20);
    String kept = "--warehouse=" + work.resolve("kept by " + name);
    Files.deleteIfExists(page);
    Process follower =
        command(
                requireNonNull(LAUNCHERS.get(name)),
                "analyze",
                "--follow",
                kept,
                "--report",
                page,
                log)
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    try {
      awaitPage(follower);
      // The first line of a day is not timed, since its run reads the visits of the days before.
      for (int line = 0; line <= ROUNDS; line++) {
        Duration before = follower.info().totalCpuDuration().orElseThrow();
        Files.delete(page);
        varied.append(log, earlier + line, earlier + line + 1, (copy, day) -> newest);
        awaitPage(follower);
        if (line > 0) {
          timings.add(
              name + ": CPU for a new line",
              follower.info().totalCpuDuration().orElseThrow().minus(before).toMillis() / 1e3);
        }
      }
    } finally {
      follower.destroy();
      follower.waitFor();
    }
  }

  private void awaitPage(Process follower) throws IOException, InterruptedException {
    while (!Files.exists(page)) {
      if (follower.waitFor(100, TimeUnit.MILLISECONDS)) {
        throw new IOException("analyze --follow has ended.");
      }
    }
  }

  /** Logs that could fill the heap. A run that does so fails. */
  static void extremes() throws IOException {
    ReportRace race = new ReportRace();
    String line =
        "192.0.2.%d - - [14/May/2024:%tT +0000] \"GET /%d HTTP/1.1\" 200 5 \"http://a.example/\" \"Mozilla/5.0 (X11; Linux x86_64; rv:125.0) Gecko/20100101 Firefox/125.0\"";
    Map<String, Stream<String>> logs =
        Map.of(
            "one address with 2M lines",
            IntStream.range(0, 2_000_000)
                .mapToObj(i -> line.formatted(1, LocalTime.ofSecondOfDay(i / 24), i % 100)),
            "1M distinct paths",
            IntStream.range(0, 1_000_000)
                .mapToObj(i -> line.formatted(i % 250, LocalTime.ofSecondOfDay(i / 12), i)));
    for (Map.Entry<String, Stream<String>> log : logs.entrySet()) {
      Path file = Files.write(race.work.resolve("extreme.log"), log.getValue().toList());
      race.time(log.getKey(), "./clickcomb", "analyze", "--report", race.page, file);
    }
    race.timings.print("s");
    FileUtil.fullyDelete(race.work.toFile());
  }

  private void run() throws IOException {
    Map<String, Path> logs = new LinkedHashMap<>();
    logs.put("28,200", varied.append(work.resolve("small.log"), 0, SMALL));
    logs.put("2M", varied.append(work.resolve("medium.log"), 0, 2_000_000));
    logs.put("10M", varied.append(work.resolve("large.log"), 0, LARGE));
    for (int round = 0; round < ROUNDS; round++) {
      for (Map.Entry<String, String> launcher : LAUNCHERS.entrySet()) {
        time(launcher.getKey() + ": " + START, launcher.getValue(), "sql", "-e", START);
      }
      for (Map.Entry<String, Path> log : logs.entrySet()) {
        for (Map.Entry<String, String> launcher : LAUNCHERS.entrySet()) {
          time(
              launcher.getKey() + " on " + log.getKey(),
              launcher.getValue(),
              "analyze",
              "--report",
              page,
              log.getValue());
        }
        time(
            "GoAccess on " + log.getKey(),
            "goaccess",
            log.getValue(),
            "--log-format=COMBINED",
            "--no-progress",
            "-o",
            page);
      }
    }
    timings.print("s");
    LAUNCHERS
        .keySet()
        .forEach(
            name ->
                timings
                    .bound(name + " on 28,200", name + ": " + START, 1.6)
                    .compare(name + " on 2M", "GoAccess on 2M", 1.1)
                    .compare(name + " on 10M", "GoAccess on 10M", 2.5));
  }

  private static ProcessBuilder command(Object... words) {
    return new ProcessBuilder(Stream.of(words).map(String::valueOf).toList())
        .redirectOutput(ProcessBuilder.Redirect.DISCARD);
  }

  private void time(String name, Object... words) throws IOException {
    long start = System.nanoTime();
    Inputs.run(command(words));
    timings.add(name, (System.nanoTime() - start) / 1e9);
  }
}
