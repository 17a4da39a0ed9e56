package io.clickcomb.stores.common;

import io.clickcomb.incremental.source.Part;
import io.clickcomb.incremental.source.Rows;
import io.clickcomb.incremental.source.Slice;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One task's keys of a batch, each with its newest values. */
final class JournalShare {
  /** The first part says which of how many shares this is. Each other part is a writer's rows. */
  static final Part.Key<Long> SHARE = Part.number("share");

  static final Part.Key<Long> SHARES = Part.number("shares");
  static final Part.Key<String> WRITER = Part.text("writer");
  static final Part.Key<Long> FROM = Part.number("from");
  static final Part.Key<Long> TO = Part.number("to");

  private JournalShare() {}

  static boolean describes(Slice slice) {
    return slice.parts.get(0).find(SHARE).isPresent();
  }

  static Rows<Cells> read(Store store, Slice slice) throws IOException {
    Journal journal = new Journal(store.journal());
    long share = slice.parts.get(0).get(SHARE);
    long shares = slice.parts.get(0).get(SHARES);
    List<Cells> writes = new ArrayList<>();
    for (Part part : slice.parts.subList(1, slice.parts.size())) {
      long to = part.get(TO);
      long reached = part.get(FROM);
      try (Rows<Journal.Span> spans = journal.after(part.get(WRITER), reached, true)) {
        while (reached < to) {
          Journal.Span span = spans.next();
          if (span == null) {
            throw JournalBookmarks.trimmedAway();
          }
          long end = Math.min(to, span.end);
          for (Cells row :
              JournalBlock.decode(span.block)
                  .subList((int) (reached - span.start), (int) (end - span.start))) {
            if (!row.isWithdrawn() && Math.floorMod(Arrays.hashCode(row.key), shares) == share) {
              writes.add(row);
            }
          }
          reached = end;
        }
      }
    }
    // As in the table, the latest stamp wins.
    writes.sort(Comparator.comparingLong(row -> row.micros));
    Map<String, Cells> newest = new LinkedHashMap<>();
    writes.forEach(row -> newest.merge(store.identity(row), row, Cells::overlay));
    return Rows.over(newest.values().iterator());
  }
}
