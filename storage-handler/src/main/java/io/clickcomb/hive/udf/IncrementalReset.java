package io.clickcomb.hive.udf;

import io.clickcomb.hive.incremental.ConnectionRuns;
import io.clickcomb.hive.incremental.HiveTables;
import io.clickcomb.incremental.ledger.Consumer;
import java.io.IOException;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.session.SessionState;

/** The function {@code incremental_reset}. */
@Description(
    name = "incremental_reset",
    value =
        IncrementalReset.USAGE
            + " - goes back to nothing, or to the option to_run; later runs stop counting."
            + " The option unfold undoes a fold instead",
    extended = "Example:\n  SELECT incremental_reset('hits', 'to_run=3');")
public final class IncrementalReset extends CommandFunction {
  static final String USAGE = "incremental_reset(consumer [, options])";

  public IncrementalReset() {
    super(USAGE, 1, 2);
  }

  @Override
  String run(SessionState connection, String[] arguments) throws IOException {
    HiveTables tables = new HiveTables(connection);
    Consumer consumer = tables.consumerToChange(arguments[0]);
    long run = consumer.reset(arguments[1], tables);
    ConnectionRuns.of(connection).close(connection, consumer);
    return arguments[0] + " is back at " + (run < 0 ? "the start" : "run " + run);
  }
}
