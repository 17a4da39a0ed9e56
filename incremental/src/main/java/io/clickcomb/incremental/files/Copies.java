package io.clickcomb.incremental.files;

import io.clickcomb.core.text.ByteRange;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Finds the files that are a copy, or the beginning, of another. */
final class Copies {
  /** Kept in memory, as most files differ that soon. */
  private static final int HEAD_BYTES = 2048;

  /** Files that agree so far are compared at the shorter one's end alone. */
  private static final int COMPARED_BYTES = 1 << 20;

  private final Map<Sighting, ByteRange> heads = new HashMap<>();

  private Copies() {}

  /** Of equal files, the first is no copy. */
  static Set<Sighting> among(List<Sighting> longestFirst) throws IOException {
    // A tree needs few comparisons, where thousands of files start alike.
    Set<Sighting> originals = new TreeSet<>(new Copies()::compare);
    Set<Sighting> copies = new LinkedHashSet<>();
    try {
      for (Sighting file : longestFirst) {
        if (longestFirst.size() > 1 && !originals.add(file)) {
          copies.add(file);
        }
      }
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
    return copies;
  }

  /** The order of their bytes, or zero if one is the beginning of the other. */
  private int compare(Sighting one, Sighting other) {
    if (one.equals(other)) {
      return 0;
    }
    long shared = Math.min(one.content().end, other.content().end);
    try {
      int order = head(one, shared).compareWith(head(other, shared));
      if (order == 0 && shared > HEAD_BYTES) {
        int length = (int) Math.min(shared, COMPARED_BYTES);
        order = start(one, length).compareWith(start(other, length));
      }
      return order == 0 && shared > COMPARED_BYTES
          ? one.open(file -> file.hashBefore(shared))
              .compareTo(other.open(file -> file.hashBefore(shared)))
          : order;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private ByteRange head(Sighting file, long most) throws IOException {
    ByteRange head = heads.get(file);
    if (head == null) {
      head = start(file, (int) Math.min(file.content().end, HEAD_BYTES));
      heads.put(file, head);
    }
    return head.narrow(0, (int) Math.min(most, HEAD_BYTES));
  }

  private static ByteRange start(Sighting file, int length) throws IOException {
    byte[] bytes = file.open(open -> open.before(length, length));
    return ByteRange.of(bytes);
  }
}
