package io.clickcomb.cli.hive;

import io.clickcomb.cli.engine.EngineFailure;
import io.clickcomb.cli.flow.Run;
import io.clickcomb.cli.flow.State;
import io.clickcomb.cli.workspace.Installation;
import io.clickcomb.incremental.source.SourceKind;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A connection to a Hive, embedded or on a server. */
public abstract class HiveSession {

  private final Set<SourceKind> addedStores = EnumSet.noneOf(SourceKind.class);

  abstract Result executeOnce(Script.Statement statement);

  /** Where this Hive can read one of our jars. */
  abstract String locate(String jar) throws IOException;

  public abstract void define(String name, String value);

  /** A variable's value, on one line. Empty if it is not set. */
  public String variable(String name) {
    return query("SET hivevar:" + name).stream()
        .map(row -> String.valueOf(row.values().iterator().next()))
        .collect(Collectors.joining(" "))
        .replaceFirst("^hivevar:" + name + "(=| is undefined.*)", "");
  }

  /** How much of the running statement is done, from 0 to 1. Any thread may ask. */
  public abstract double progress();

  /** Stops the running statement's jobs. Any thread may call it. */
  public abstract void cancel();

  public abstract void close();

  /**
   * Makes a filtered scan a job, since only a job shows progress and figures, and can be cancelled.
   */
  public void scanInJobs() {}

  /** Gives the scripts' parameters and the model's rules their usual values. */
  public final void setDefaults() throws IOException {
    runScript(Installation.script("defaults"));
    runScript(Installation.script("model/rules"));
  }

  /** Loads the pack as a user would, by the script install.hql. */
  public void install(Path script) throws IOException {
    define("jar", locate("clickcomb-hive.jar"));
    runScript(script);
  }

  /** A store's jar is large, and slows every query, so it is added when a statement asks for it. */
  public final Result execute(Script.Statement statement) {
    try {
      Result result = executeOnce(statement);
      Run.runningStep().ifPresent(step -> step.end(State.SUCCEEDED, ""));
      Run.current().ifPresent(run -> result.counts().ifPresent(run::count));
      return result;
    } catch (EngineFailure e) {
      Run.runningStep().ifPresent(step -> step.end(State.FAILED, EngineFailure.reason(e)));
      Optional<SourceKind> store = storeWithoutJar(e);
      if (store.isEmpty() || !addedStores.add(store.get())) {
        throw e;
      }
      try {
        query("ADD JAR " + locate(store.get().jar()));
      } catch (IOException unreadable) {
        throw new UncheckedIOException(unreadable);
      }
      return execute(statement);
    }
  }

  /** A HiveServer2 and a Tez task pass on only the text of a failure, so this matches text. */
  private static Optional<SourceKind> storeWithoutJar(EngineFailure failure) {
    return Stream.of(SourceKind.values())
        .filter(kind -> String.valueOf(failure.getMessage()).contains(kind.needsJar()))
        .findFirst();
  }

  /** Returns the rows of the script's last statement. */
  public final List<Map<String, @Nullable Object>> runScript(Path file) throws IOException {
    return run(Script.read(file), result -> {});
  }

  /** Returns the rows of the last statement. */
  public final List<Map<String, @Nullable Object>> query(String sql) {
    return run(Script.split("the query", sql), result -> {});
  }

  /** Returns the rows of the last statement, and shows each one's result to the observer. */
  public final List<Map<String, @Nullable Object>> run(
      List<Script.Statement> statements, Consumer<Result> observer) {
    List<Map<String, @Nullable Object>> rows = new ArrayList<>();
    for (Script.Statement statement : statements) {
      rows.clear();
      try (Result result = execute(statement)) {
        for (List<@Nullable Object> row = result.next(); row != null; row = result.next()) {
          rows.add(result.named(row));
        }
        observer.accept(result);
      }
    }
    return rows;
  }
}
