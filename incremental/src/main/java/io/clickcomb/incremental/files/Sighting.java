package io.clickcomb.incremental.files;

import static java.util.Objects.requireNonNull;

import io.clickcomb.core.log.LineScanner;
import io.clickcomb.core.log.LogLine;
import io.clickcomb.core.time.EpochNumbers;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.FileStatus;
import org.jspecify.annotations.Nullable;

/** A rotating file as one plan has found it. It is opened anew for each question. */
final class Sighting {
  /** A trail of longer lines is cut short. */
  private static final int BYTES_FOR_A_LINE = 512;

  /** What is asked of the open file. */
  interface Question<T> {
    T ask(LiveFile file) throws IOException;
  }

  final FileStatus status;
  final String fingerprint;

  /** Its path below the source's directory. */
  final String name;

  final String stamp;

  /** Whether it counts only because it goes on from a bookmark, and not by its name. */
  boolean stray;

  int trailLength = Trail.SHORT;

  /** The bookmark that was made of it as it still is. */
  @Nullable RotationBookmark unchangedSince;

  private final RotatingFiles source;
  private @Nullable Extent content;

  Sighting(RotatingFiles source, FileStatus status, String fingerprint) {
    this.source = source;
    this.status = status;
    this.fingerprint = fingerprint;
    name = source.relativeName(status);
    stamp = FileSource.stamp(status);
  }

  /** Its complete lines. Call {@link #measure} first. */
  Extent content() {
    return requireNonNull(content);
  }

  void measure() throws IOException {
    if (unchangedSince != null) {
      content = unchangedSince.read.withTrailOf(trailLength);
      return;
    }
    try (LiveFile file = source.openLive(status)) {
      content = extentOf(file.tail(trailLength * BYTES_FOR_A_LINE));
      if (!source.hasFingerprint(file, fingerprint)) {
        throw changed();
      }
    }
  }

  private Extent extentOf(LiveFile.Tail tail) throws IOException {
    LineScanner lines =
        new LineScanner(new ByteArrayInputStream(tail.bytes), 0, LogLine.DEFAULT_LIMIT);
    if (tail.end > tail.bytes.length) {
      lines.skipLine();
    }
    List<Long> hashes = new ArrayList<>();
    LogLine line = new LogLine();
    LogLine last = null;
    while (lines.next(line)) {
      if (line.followHeaderOrIsData()) {
        hashes.add(Trail.hash(line));
        last = line.copy();
      }
    }
    return new Extent(
        fingerprint,
        tail.end,
        LiveFile.hashBefore(tail.bytes, tail.bytes.length),
        new Trail(hashes, trailLength),
        last == null ? EpochNumbers.NONE : source.timeOf(last));
  }

  /** Fails if the name has passed to other content since {@link #measure}. */
  <T> T open(Question<T> question) throws IOException {
    try (LiveFile file = source.openLive(status)) {
      T answer = question.ask(file);
      if (file.isCompressed()
          ? !source.isUnchanged(status)
          : !file.hashBefore(content().end).equals(content().check)) {
        throw changed();
      }
      return answer;
    }
  }

  /** Whether it starts with all that the bookmark has read. */
  boolean continues(RotationBookmark bookmark) throws IOException {
    Extent read = bookmark.read;
    return read.mayBeBeginningOf(content())
        ? open(file -> file.hashBefore(read.end)).equals(read.check)
        : read.isSame(content());
  }

  private IOException changed() {
    return new IOException("it changed while it was read");
  }
}
