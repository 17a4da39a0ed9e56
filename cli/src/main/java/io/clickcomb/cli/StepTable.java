package io.clickcomb.cli;

import io.clickcomb.core.text.Messages;
import java.util.ArrayList;
import java.util.List;

/** Each step's time and rows, for the end of a script. */
final class StepTable {
  private record Step(String name, double seconds, long rowsIn, long rowsOut) {}

  private final List<Step> steps = new ArrayList<>();

  /** The step ends now. */
  void add(String name, long startNanos, long rowsIn, long rowsOut) {
    steps.add(
        new Step(
            Messages.printable(name), (System.nanoTime() - startNanos) / 1e9, rowsIn, rowsOut));
  }

  int size() {
    return steps.size();
  }

  void print() {
    if (!steps.isEmpty()) {
      Terminal.ERR.printf("%8s %13s %13s  %s%n", "Seconds", "Rows in", "Rows out", "Step");
    }
    for (Step step : steps) {
      Terminal.ERR.printf(
          "%8.1f %,13d %,13d  %s%n", step.seconds, step.rowsIn, step.rowsOut, step.name);
    }
  }
}
