package io.clickcomb.hadoop.ledger;

import io.clickcomb.hadoop.source.Source;
import java.io.IOException;

/** The engine's side of a run: its inputs and outputs, by name. */
public interface Tables {
  Source open(String input) throws IOException;

  /** Whether the output has the run's partition. */
  boolean hasRun(String output, long run) throws IOException;
}
