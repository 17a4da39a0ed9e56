package io.clickcomb.bench;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs a class's benchmarks, all in the same way. */
final class Jmh {
  private Jmh() {}

  static Timings run(Class<?> benchmarks) throws RunnerException {
    Runner runner =
        new Runner(
            new OptionsBuilder()
                .include(benchmarks.getName())
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.NANOSECONDS)
                .forks(1)
                .warmupIterations(4)
                .warmupTime(TimeValue.seconds(1))
                .measurementIterations(5)
                .measurementTime(TimeValue.seconds(1))
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT)
                .build());
    Timings timings = new Timings();
    for (RunResult result : runner.run()) {
      result
          .getAggregatedResult()
          .getIterationResults()
          .forEach(
              iteration ->
                  timings.add(
                      result.getPrimaryResult().getLabel(),
                      iteration.getPrimaryResult().getScore()));
    }
    return timings.print("ns");
  }
}
