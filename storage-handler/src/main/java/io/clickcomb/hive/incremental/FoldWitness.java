package io.clickcomb.hive.incremental;

import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import org.apache.hadoop.hive.ql.hooks.Entity;
import org.apache.hadoop.hive.ql.hooks.ExecuteWithHookContext;
import org.apache.hadoop.hive.ql.hooks.HookContext;
import org.apache.hadoop.hive.ql.metadata.Partition;
import org.apache.hadoop.hive.ql.metadata.Table;
import org.apache.hadoop.hive.ql.session.SessionState;

/**
 * Notes which tables the statements of an open run write, and of which they read another run. A
 * fold that has read no earlier run cannot hold them. Not part of the public interface.
 */
public final class FoldWitness implements ExecuteWithHookContext {
  private static final String HOOKS = "hive.exec.post.hooks";

  /** It is one of the connection's hooks only while a run is open. */
  static void setHook(SessionState session, boolean isOn) {
    Set<String> hooks = new LinkedHashSet<>(session.getConf().getTrimmedStringCollection(HOOKS));
    hooks.remove(FoldWitness.class.getName());
    if (isOn) {
      hooks.add(FoldWitness.class.getName());
    }
    session.getConf().set(HOOKS, String.join(",", hooks));
  }

  @Override
  public void run(HookContext statement) throws IOException {
    SessionState session = SessionState.get();
    ConnectionRuns runs = ConnectionRuns.of(session);
    if (runs.openConsumer == null) {
      return;
    }
    List<String> written =
        statement.getOutputs().stream()
            .map(Entity::getTable)
            .filter(Objects::nonNull)
            .map(FoldWitness::nameOf)
            .collect(toList());
    if (written.isEmpty()) {
      // A plain SELECT carries nothing forward.
      return;
    }
    runs.written.addAll(written);
    for (Entity input : statement.getInputs()) {
      Partition partition = input.getPartition();
      String run = partition == null ? null : partition.getSpec().get("run");
      if (run != null && !run.equals(Long.toString(runs.openRun))) {
        runs.carried.add(nameOf(input.getTable()));
      }
    }
    runs.save(session);
  }

  private static String nameOf(Table table) {
    return (table.getDbName() + "." + table.getTableName()).toLowerCase(Locale.ROOT);
  }
}
