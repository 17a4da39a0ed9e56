package io.clickcomb.hive.incremental;

import io.clickcomb.core.text.TextList;
import io.clickcomb.incremental.Documents;
import io.clickcomb.incremental.ledger.Consumer;
import io.clickcomb.incremental.ledger.RunSummary;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.jspecify.annotations.Nullable;

/**
 * The runs that a Hive connection has begun. They live in one of its variables, since Hive may load
 * our classes more than once. Not part of the public interface.
 */
public final class ConnectionRuns {
  private static final String VARIABLE = "clickcomb_runs";

  /** The variable that holds the last begin's warnings, as a {@link TextList}. */
  public static final String WARNINGS = "begin_warnings";

  /** A consumer's last begin. */
  public static final class Begun {
    public List<String> inputs = new ArrayList<>();
    public List<String> outputs = new ArrayList<>();
    public String options = "";
    public boolean leavesBacklog;
  }

  /** By the consumer's directory. */
  public final Map<String, Begun> begun = new TreeMap<>();

  public @Nullable String openConsumer;
  public long openRun;

  /** The tables that the open run has written. */
  final Set<String> written = new TreeSet<>();

  /** Those of which it has read another run. */
  final Set<String> carried = new TreeSet<>();

  public static ConnectionRuns of(SessionState session) throws IOException {
    String packed = session.getHiveVariables().get(VARIABLE);
    return packed == null ? new ConnectionRuns() : Documents.unpack(packed, ConnectionRuns.class);
  }

  public boolean isOpen(Consumer consumer) {
    return consumer.directory().toString().equals(openConsumer);
  }

  public void open(SessionState session, Consumer consumer, RunSummary run) throws IOException {
    openConsumer = consumer.directory().toString();
    openRun = run.run;
    Map<String, String> variables = session.getHiveVariables();
    variables.put("run", Long.toString(run.run));
    variables.put("previous_run", Long.toString(run.previousRun));
    variables.put("folding", Boolean.toString(run.folding));
    variables.put(WARNINGS, TextList.pack(run.warnings));
    variables.put("begin_unreadable", TextList.pack(run.unreadable));
    written.clear();
    carried.clear();
    FoldWitness.setHook(session, run.previousRun >= 0);
    save(session);
  }

  void save(SessionState session) throws IOException {
    session.getHiveVariables().put(VARIABLE, Documents.pack(this));
  }

  /** Ends the connection's run, if it is this consumer's. */
  public void close(SessionState session, Consumer consumer) throws IOException {
    if (isOpen(consumer)) {
      openConsumer = null;
      session
          .getHiveVariables()
          .keySet()
          .removeAll(Arrays.asList("run", "previous_run", "folding"));
      FoldWitness.setHook(session, false);
      save(session);
    }
  }
}
