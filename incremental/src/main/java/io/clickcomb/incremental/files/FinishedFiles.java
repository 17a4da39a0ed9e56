package io.clickcomb.incremental.files;

import static java.util.Objects.requireNonNull;

import io.clickcomb.core.log.LogLine;
import io.clickcomb.hadoop.LogFiles;
import io.clickcomb.hadoop.LogSplitReader;
import io.clickcomb.hadoop.Writers;
import io.clickcomb.incremental.source.Batch;
import io.clickcomb.incremental.source.Bookmarks;
import io.clickcomb.incremental.source.Moves;
import io.clickcomb.incremental.source.Part;
import io.clickcomb.incremental.source.Rows;
import io.clickcomb.incremental.source.RunOptions;
import io.clickcomb.incremental.source.Slice;
import io.clickcomb.incremental.source.TableSettings;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Files that never change once they appear. A bookmark is a seen file's length and time, by its
 * name.
 */
final class FinishedFiles extends FileSource {
  private static final Logger LOG = LoggerFactory.getLogger(FinishedFiles.class);
  private static final Part.Key<String> STAMP = Part.text("stamp");
  private static final Part.Key<Long> LENGTH = Part.number("length");
  private static final long PART_BYTES = 128 << 20;
  private static final int UNPACKED_AT_ONCE = 1 << 14;

  /** How long a file must have rested before it is cleaned, where nobody can tell if it is open. */
  private static final long SAFE_WAIT_MILLIS = TimeUnit.HOURS.toMillis(1);

  FinishedFiles(Configuration conf, TableSettings table, Clock clock) throws IOException {
    super(conf, table, clock);
  }

  @Override
  public void admit(Path consumer, Bookmarks bookmarks, RunOptions options) throws IOException {
    if (options.archiveDirectory != null && (archive(options) + "/").startsWith(root + "/")) {
      throw new IOException(
          "archive_dir must lie outside " + root + ", or its files would be read again.");
    }
    if (bookmarks.asTexts().values().stream().anyMatch(RotationBookmark::isOne)) {
      throw rotatingChanged();
    }
    super.admit(consumer, bookmarks, options);
  }

  @Override
  public Batch plan(Bookmarks bookmarks, RunOptions options) throws IOException {
    boolean skip = bookmarks.isFirstRun() && options.existing == RunOptions.Existing.SKIP;
    Batch batch = new Batch();
    Writers writers = new Writers(fs);
    for (FileStatus file : unseen(bookmarks)) {
      if (file.getLen() == 0 || !isFinished(file, writers, skip ? RunOptions.NONE : options)) {
        continue;
      }
      if (!skip && batch.moves.size() == options.maxFiles) {
        batch.limited = true;
        break;
      }
      try {
        if (!skip) {
          KnownDamagedFiles.unlessKnown(file, () -> requireUndamaged(file));
          addParts(batch, file);
        }
        batch.moves.set(relativeName(file), stamp(file));
      } catch (IOException e) {
        leaveUnread(file, e, batch);
      }
    }
    return batch;
  }

  /** The oldest first. */
  private List<FileStatus> unseen(Bookmarks bookmarks) throws IOException {
    List<FileStatus> unseen = new ArrayList<>();
    for (FileStatus file : list()) {
      String seen = bookmarks.text(relativeName(file)).orElse(null);
      if (seen == null) {
        unseen.add(file);
      } else if (!seen.equals(stamp(file))) {
        throw changed(file.getPath());
      }
    }
    unseen.sort(
        Comparator.comparingLong(FileStatus::getModificationTime)
            .thenComparing(FileStatus::getPath));
    return unseen;
  }

  private boolean isFinished(FileStatus file, Writers writers, RunOptions options)
      throws IOException {
    Optional<Boolean> closed = writers.haveClosed(file.getPath());
    long wait =
        options.bufferMillis.orElse(
            options.clean != null && !closed.isPresent() ? SAFE_WAIT_MILLIS : 0);
    // A time in the future is a wrong clock's, and no reason to wait.
    boolean young = Math.abs(clock.millis() - file.getModificationTime()) < wait;
    // Until a file is closed, the listing may show a part of its length.
    return !young && closed.orElse(true) && (writers.areNeverSeen() || isUnchanged(file));
  }

  /** A task could not take back the rows that it gave before it met the damage. */
  private void requireUndamaged(FileStatus status) throws IOException {
    try (LiveFile file = openLive(status)) {
      BinaryFiles.requireText(file);
      if (file.isCompressed()) {
        // Damage shows only when the file is unpacked to its end.
        LiveFile.Tail unused = file.tail(UNPACKED_AT_ONCE);
      }
    }
  }

  private static IOException changed(Path file) {
    return new IOException(
        file
            + " has changed in length or time since it was first seen. For files that grow or rotate, give a new consumer a table with 'source.rotating' = 'true'. Otherwise move this file away.");
  }

  private void addParts(Batch batch, FileStatus file) {
    boolean splits =
        file.getLen() > PART_BYTES
            && !settings.format().followsHeaders()
            && LogFiles.isSplittable(conf, file.getPath());
    long step = splits ? PART_BYTES : file.getLen();
    for (long start = 0; start < file.getLen(); start += step) {
      long length = Math.min(step, file.getLen() - start);
      batch
          .sliceFor(length)
          .add(
              new Part()
                  .with(FILE, relativeName(file))
                  .with(STAMP, stamp(file))
                  .with(START, start)
                  .with(LENGTH, length));
    }
  }

  @Override
  Rows<LogLine> open(Part part) throws IOException {
    Path file = resolve(part.get(FILE));
    FileStatus status;
    try {
      status = fs.getFileStatus(file);
    } catch (FileNotFoundException e) {
      throw vanished(file);
    }
    if (!hasStamp(status, part.get(STAMP))) {
      throw changed(file);
    }
    LogSplitReader lines =
        new LogSplitReader(conf, file, part.get(START), part.get(LENGTH), settings);
    return Rows.closing(lines, lines::nextOfAnyKind);
  }

  /** A file that has changed or been opened stays. The next begin reports a change. */
  @Override
  public Moves clean(Path consumer, Batch batch, Bookmarks bookmarks, RunOptions options)
      throws IOException {
    Moves cleaned = new Moves();
    Writers writers = new Writers(fs);
    for (Slice slice : batch.slices) {
      for (Part part : slice.parts) {
        String name = part.get(FILE);
        Path file = resolve(name);
        boolean present = fs.exists(file);
        if (!present
            || (hasStamp(fs.getFileStatus(file), part.get(STAMP))
                && writers.haveClosed(file).orElse(true)
                && isOurs(file))) {
          if (present) {
            remove(file, name, options);
          }
          cleaned.forget(name);
        }
      }
    }
    return cleaned;
  }

  /** A link to a directory can lead to files that others read. */
  private boolean isOurs(Path file) throws IOException {
    boolean inside = Places.realName(file.getParent()).startsWith(Places.realName(root));
    if (!inside) {
      LOG.warn("{} is not cleaned, since a link leads to it from {}.", file, root);
    }
    return inside;
  }

  private void remove(Path file, String name, RunOptions options) throws IOException {
    boolean removed;
    if (options.clean == RunOptions.Clean.DELETE) {
      removed = fs.delete(file, false);
    } else {
      Path target = LogFiles.child(archive(options), name);
      for (int copy = 2; fs.exists(target); copy++) {
        target = LogFiles.child(archive(options), "copy-" + copy + "/" + name);
      }
      removed = fs.mkdirs(target.getParent()) && fs.rename(file, target);
    }
    if (!removed && fs.exists(file)) {
      throw new IOException(
          "cannot clean " + file + ". Check the permissions; the next begin tries again.");
    }
    LOG.info(
        "Cleaned {} ({}).",
        file,
        options.archiveDirectory == null ? "deleted" : "moved to " + options.archiveDirectory);
    // Hadoop's local writers leave a checksum beside each file.
    fs.delete(LogFiles.child(file.getParent(), "." + file.getName() + ".crc"), false);
  }

  private Path archive(RunOptions options) {
    return fs.makeQualified(new Path(requireNonNull(options.archiveDirectory)));
  }
}
