package io.clickcomb.cli.flow;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A number that is known only after the work: the sum of some of the engine's counters.
 *
 * @param repeats each counter's key, and how many times it counts the same thing
 */
public record Figure(Map<String, Long> repeats) {
  public static final Figure UNKNOWN = new Figure(Map.of());

  public static Figure of(String stage, String... counters) {
    return new Figure(
        Stream.of(counters)
            .collect(Collectors.toMap(counter -> key(stage, counter), counter -> 1L)));
  }

  public static Figure repeated(String stage, String counter, long times) {
    return new Figure(Map.of(key(stage, counter), times));
  }

  static String key(String stage, String counter) {
    return stage + "/" + counter;
  }

  public Figure plus(Figure other) {
    Map<String, Long> both = new HashMap<>(repeats);
    both.putAll(other.repeats);
    return new Figure(both);
  }

  public Figure minus(String stage, String counter) {
    return plus(repeated(stage, counter, -1));
  }

  /** An engine leaves out the counters that do not apply, so one is enough. */
  Optional<Long> in(Map<String, Long> counters) {
    return repeats.entrySet().stream()
        .flatMap(
            counter ->
                Stream.ofNullable(counters.get(counter.getKey()))
                    .map(value -> value / counter.getValue()))
        .reduce(Long::sum);
  }
}
