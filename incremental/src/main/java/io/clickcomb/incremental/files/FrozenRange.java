package io.clickcomb.incremental.files;

import static java.util.Objects.requireNonNull;

import io.clickcomb.hadoop.BulkStream;
import io.clickcomb.incremental.source.Part;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** The bytes that a begin froze, from whichever file holds them now. */
final class FrozenRange extends BulkStream {
  /** A search can miss a file that is being renamed or compressed. */
  private static final int SEARCHES = 5;

  private final RotatingFiles source;
  private final Path formerName;
  private final String fingerprint;
  private final String check;
  private final long end;
  private long position;
  private @Nullable LiveFile file;
  private @Nullable InputStream content;
  private @Nullable String problem;

  FrozenRange(RotatingFiles source, Part part, long from) {
    this.source = source;
    formerName = source.resolve(part.get(FileSource.FILE));
    fingerprint = part.get(RotatingFiles.FINGERPRINT);
    check = part.get(RotatingFiles.CHECK);
    end = part.get(RotatingFiles.END);
    position = from;
  }

  @Override
  public int read(byte[] bytes, int from, int length) throws IOException {
    while (position < end) {
      if (content == null) {
        find();
      }
      int count = requireNonNull(content).read(bytes, from, (int) Math.min(length, end - position));
      // Copytruncate may have put other lines at this offset just now.
      if (count >= 0
          && (requireNonNull(file).isCompressed() || file.hashBefore(end).equals(check))) {
        position += count;
        return count;
      }
      close();
    }
    return -1;
  }

  /** The file that holds the range now. */
  LiveFile file() throws IOException {
    if (content == null) {
      find();
    }
    return requireNonNull(file);
  }

  private void find() throws IOException {
    try {
      if (tryOpen(source.fs.getFileStatus(formerName))) {
        return;
      }
    } catch (FileNotFoundException renamed) {
      // The search finds its new name.
    }
    for (int search = 0; search <= SEARCHES; search++) {
      if (search > 0) {
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(50L * (search - 1)));
        source.search();
      }
      for (FileStatus status : source.whereabouts(fingerprint)) {
        if (tryOpen(status)) {
          return;
        }
      }
    }
    IOException vanished = FileSource.vanished(formerName);
    throw problem == null ? vanished : new IOException(vanished.getMessage() + " " + problem);
  }

  private boolean tryOpen(FileStatus status) {
    try {
      file = source.openLive(status);
      if (source.hasFingerprint(file, fingerprint) && file.hashBefore(end).equals(check)) {
        content = file.from(position);
        return true;
      }
    } catch (IOException e) {
      problem = "It may be " + status.getPath() + ", which cannot be read: " + e.getMessage();
    }
    close();
    return false;
  }

  @Override
  public void close() {
    IOUtils.closeStreams(content, file);
    content = null;
    file = null;
  }
}
