package io.clickcomb.incremental.ledger;

import static java.util.stream.Collectors.joining;

import io.clickcomb.incremental.source.Batch;
import io.clickcomb.incremental.source.Slice;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** What became of one run. */
public final class RunSummary {
  /** Stands before each warning in {@link #outcome}. */
  public static final String WARNING = ". Warning: ";

  public long run;

  /** open, committed, expired (folded into a later run), abandoned, aborted or reset. */
  public String state = "open";

  /** The last committed run before this one, or -1. It is set only in the result of a begin. */
  public long previousRun = -1;

  public long beganMillis;

  /** Zero while it is open. */
  public long endedMillis;

  /** The number of files, ranges and the like in the batch. */
  public long parts;

  public long bytes;
  public long rows;

  /**
   * Whether more input may be waiting, because the batch was cut short by a limit or taken over
   * from an earlier run.
   */
  public boolean leavesBacklog;

  /**
   * Whether {@code fold_every} asks this run to fold: to add all earlier runs' output to its own.
   */
  public boolean folding;

  /** What went wrong without stopping the run. */
  public final List<String> warnings = new ArrayList<>();

  /** Those of the warnings that name files which are left out until they are mended. */
  public final List<String> unreadable = new ArrayList<>();

  static RunSummary of(Entry begin) {
    RunSummary summary = new RunSummary();
    summary.run = begin.number;
    summary.beganMillis = begin.time;
    for (Slice slice : begin.slices()) {
      summary.parts += slice.parts.size();
      summary.bytes += slice.bytes;
      summary.rows += slice.rows;
    }
    for (Batch batch : begin.batches.values()) {
      summary.warnings.addAll(batch.warnings);
      batch.unreadableWarning().ifPresent(summary.unreadable::add);
    }
    summary.warnings.addAll(summary.unreadable);
    summary.leavesBacklog = begin.batches.values().stream().anyMatch(batch -> batch.limited);
    return summary;
  }

  /** The size, and any warnings. */
  public String outcome() {
    return size() + warnings.stream().map(warning -> WARNING + warning).collect(joining());
  }

  public String size() {
    String amount =
        rows + bytes == 0
            ? "a scan"
            : String.format(
                Locale.ROOT, rows > 0 ? "%,d rows" : "%,d bytes", rows > 0 ? rows : bytes);
    return parts == 0 ? "nothing new" : amount + " in " + parts + (parts == 1 ? " part" : " parts");
  }
}
