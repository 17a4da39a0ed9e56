package io.clickcomb.hadoop.ledger;

import static java.util.stream.Collectors.toList;

import io.clickcomb.hadoop.source.Batch;
import io.clickcomb.hadoop.source.Slice;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** One immutable record. Its fields are the ledger's format. */
final class Entry {
  enum Kind {
    BEGIN,
    COMMIT,
    ABORT,
    RESET,
    CLEAN
  }

  long number;
  Kind kind = Kind.BEGIN;
  long time;

  /** Of a begin: each input's batch. */
  SortedMap<String, Batch> batches = new TreeMap<>();

  /** Of a begin: the changes that take its commit back. */
  Map<String, Map<String, String>> undo = new TreeMap<>();

  List<String> outputs = new ArrayList<>();
  String options = "";

  /** Of a commit: whether its output holds all earlier runs'. */
  boolean folds;

  /** Of a reset: the last run that still counts, or -1. */
  long toRun = -1;

  /** Of a reset or a clean: each input's changes to its marks. */
  Map<String, Map<String, String>> changes = new TreeMap<>();

  static Entry of(Kind kind) {
    Entry entry = new Entry();
    entry.kind = kind;
    entry.time = System.currentTimeMillis();
    return entry;
  }

  List<Slice> slices() {
    return batches.values().stream().flatMap(batch -> batch.slices.stream()).collect(toList());
  }
}
