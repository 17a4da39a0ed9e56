package io.clickcomb.hadoop.ledger;

import static java.util.Objects.requireNonNull;

import io.clickcomb.hadoop.source.Batch;
import io.clickcomb.hadoop.source.RunOptions;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** What a ledger's records add up to. Its fields are the format of a snapshot. */
final class State {
  /** Of the last record. */
  long number;

  /** By input. An input has none before its first commit. */
  final Map<String, Map<String, String>> marks = new TreeMap<>();

  /** The runs whose output counts. */
  final RunNumbers runs = new RunNumbers();

  /** Every output of those runs. */
  final SortedSet<String> outputs = new TreeSet<>();

  @Nullable Entry open;

  /** A committed run's begin, until its input has been cleaned. */
  @Nullable Entry uncleaned;

  long lastCleanedRun = -1;

  Map<String, String> marksOf(String input) {
    return marks.getOrDefault(input, Collections.emptyMap());
  }

  void apply(Entry entry) {
    number = entry.number;
    if (entry.kind == Entry.Kind.COMMIT) {
      commit(requireNonNull(open), entry.folds);
    } else if (entry.kind == Entry.Kind.RESET) {
      reset(entry);
    } else if (entry.kind == Entry.Kind.CLEAN) {
      uncleaned = null;
    }
    entry.changes.forEach(this::change);
    open = entry.kind == Entry.Kind.BEGIN ? entry : null;
  }

  private void commit(Entry begin, boolean folds) {
    begin.batches.forEach((input, batch) -> change(input, batch.marks));
    if (folds) {
      runs.dropAfter(-1);
      outputs.clear();
    }
    runs.add(begin.number);
    outputs.addAll(begin.outputs);
    if (new RunOptions(begin.options).clean != null) {
      uncleaned = begin;
      lastCleanedRun = begin.slices().isEmpty() ? lastCleanedRun : begin.number;
    }
  }

  private void reset(Entry entry) {
    runs.dropAfter(entry.toRun);
    if (entry.toRun < 0) {
      marks.clear();
      outputs.clear();
    }
  }

  private void change(String input, Map<String, String> changes) {
    Map<String, String> ofInput = marks.computeIfAbsent(input, unused -> new HashMap<>());
    changes.forEach(
        (key, value) ->
            ofInput.compute(key, (unused, former) -> value.equals(Batch.FORGET) ? null : value));
  }
}
