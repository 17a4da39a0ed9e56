package io.clickcomb.incremental.source;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** What one run reads of one table. Its fields are part of the ledger's format. */
public final class Batch {

  private static final int NAMED_FILES = 5;
  private static final long SLICE_BYTES = 128 << 20;
  private static final int SLICE_PARTS = 500;

  @JsonProperty("slices")
  public final List<Slice> slices = new ArrayList<>();

  /** What a commit does to the bookmarks. */
  @JsonProperty("marks")
  public final Moves moves = new Moves();

  /** Whether a limit left something for the next run. */
  @JsonProperty("limited")
  public boolean limited;

  /** Files that are no logs of the table's format. They are told at the begin, and not stored. */
  @JsonIgnore public final List<String> passedOver = new ArrayList<>();

  /** The files that cannot be read, each with the reason. They wait until they are mended. */
  @JsonProperty("unreadable")
  public final SortedMap<String, String> unreadable = new TreeMap<>();

  /** What else the source has to say. */
  @JsonProperty("warnings")
  public final List<String> warnings = new ArrayList<>();

  /** Names the unreadable files, if there are any. */
  public Optional<String> unreadableWarning() {
    return unreadable.isEmpty()
        ? Optional.empty()
        : Optional.of(
            "left out, as damaged or unreadable: "
                + unreadable.entrySet().stream()
                    .limit(NAMED_FILES)
                    .map(file -> file.getKey() + " (" + file.getValue() + ")")
                    .collect(joining(", "))
                + (unreadable.size() > NAMED_FILES
                    ? " and " + (unreadable.size() - NAMED_FILES) + " more"
                    : "")
                + ". Such a file is read once it is mended");
  }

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
