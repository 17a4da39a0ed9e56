package io.clickcomb.hadoop.source;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What one run reads of one table. Its fields are part of the ledger's format. */
public final class Batch {
  /** The value that removes a mark. */
  public static final String FORGET = "";

  private static final long SLICE_BYTES = 128 << 20;
  private static final int SLICE_PARTS = 500;

  public final List<Slice> slices = new ArrayList<>();

  /** The changes to the marks that a commit makes. */
  public final Map<String, String> marks = new HashMap<>();

  /** Whether a limit left something for the next run. */
  public boolean limited;

  /** The slice that a further part of this size belongs in. Small parts share one. */
  public Slice sliceFor(long bytes) {
    Slice last = slices.isEmpty() ? null : slices.get(slices.size() - 1);
    if (last == null || last.bytes + bytes > SLICE_BYTES || last.parts.size() == SLICE_PARTS) {
      last = new Slice();
      slices.add(last);
    }
    last.bytes += bytes;
    return last;
  }
}
