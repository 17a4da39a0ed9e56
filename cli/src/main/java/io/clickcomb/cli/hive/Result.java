package io.clickcomb.cli.hive;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.StreamSupport;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
import org.apache.hadoop.hive.ql.IDriver;
import org.apache.hadoop.hive.ql.exec.Utilities;
import org.apache.hadoop.hive.ql.exec.tez.TezTask;
import org.apache.tez.common.counters.TezCounter;
import org.jspecify.annotations.Nullable;

/**
 * A statement's rows, fetched as they are read. Values are plain numbers, strings, lists and maps.
 */
public final class Result implements AutoCloseable {
  private final List<String> columns;
  private final String origin;
  private final @Nullable IDriver driver;
  private final List<TezTask> jobs;
  private final Deque<Object> fetched = new ArrayDeque<>();

  Result(IDriver driver, String origin) {
    List<FieldSchema> fields = driver.getSchema().getFieldSchemas();
    this.columns = driver.hasResultSet() && fields != null ? distinct(fields) : List.of();
    this.origin = origin;
    this.driver = driver;
    this.jobs = Utilities.getTezTasks(driver.getPlan().getRootTasks());
  }

  /** What a command such as SET printed. */
  Result(String printed) {
    this.columns = printed.isEmpty() ? List.of() : List.of("output");
    this.origin = "";
    this.driver = null;
    this.jobs = List.of();
    printed.lines().forEach(fetched::add);
  }

  /** A join can give two columns one name, and a JSON object would lose one of them. */
  private static List<String> distinct(List<FieldSchema> fields) {
    Set<String> names = new LinkedHashSet<>();
    for (FieldSchema field : fields) {
      String name = field.getName();
      for (int copy = 2; !names.add(name); copy++) {
        name = field.getName() + "_" + copy;
      }
    }
    return List.copyOf(names);
  }

  public List<String> columns() {
    return columns;
  }

  public boolean ranJobs() {
    return !jobs.isEmpty();
  }

  public long rowsIn() {
    return count("RECORDS_IN_.*");
  }

  public long rowsOut() {
    return count("RECORDS_OUT_\\d.*");
  }

  private long count(String names) {
    return jobs.stream()
        .map(TezTask::getTezCounters)
        .filter(Objects::nonNull)
        .flatMap(counters -> StreamSupport.stream(counters.getGroup("HIVE").spliterator(), false))
        .filter(counter -> counter.getName().matches(names))
        .mapToLong(TezCounter::getValue)
        .sum();
  }

  /** Null after the last row. */
  @SuppressWarnings("unchecked") // PlainRows makes the lists.
  public @Nullable List<@Nullable Object> next() {
    if (fetched.isEmpty() && driver != null && !columns.isEmpty()) {
      List<Object> batch = new ArrayList<>();
      try {
        driver.getResults(batch);
      } catch (IOException | RuntimeException e) {
        throw new EngineFailure(origin, e);
      }
      fetched.addAll(batch);
    }
    Object row = fetched.poll();
    return row instanceof String line ? List.of(line) : (List<@Nullable Object>) row;
  }

  public Map<String, @Nullable Object> named(List<@Nullable Object> row) {
    Map<String, @Nullable Object> named = new LinkedHashMap<>();
    for (int i = 0; i < columns.size(); i++) {
      named.put(columns.get(i), i < row.size() ? row.get(i) : null);
    }
    return named;
  }

  @Override
  public void close() {
    if (driver != null) {
      driver.close();
      driver.destroy();
    }
  }
}
