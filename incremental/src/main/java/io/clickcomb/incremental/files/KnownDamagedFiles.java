package io.clickcomb.incremental.files;

import io.clickcomb.hadoop.Work;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.security.AccessControlException;

/**
 * Remembers for a while which compressed files are damaged. Finding that out takes a pass over the
 * file, and a stream looks for new lines twice a second.
 */
final class KnownDamagedFiles {
  private static final long REMEMBERED_NANOS = TimeUnit.MINUTES.toNanos(10);
  private static final Map<String, IOException> FOUND = new ConcurrentHashMap<>();
  private static final AtomicLong SINCE = new AtomicLong(System.nanoTime());

  private KnownDamagedFiles() {}

  /** Fails as the last pass over this file did, or else runs this one. */
  static void unlessKnown(FileStatus file, Work pass) throws IOException {
    if (System.nanoTime() - SINCE.get() > REMEMBERED_NANOS) {
      SINCE.set(System.nanoTime());
      FOUND.clear();
    }
    String version = file.getPath() + " " + FileSource.stamp(file);
    IOException known = FOUND.get(version);
    if (known != null) {
      throw known;
    }
    try {
      pass.run();
    } catch (IOException e) {
      // An interrupted or refused read, or a file that has moved on, says nothing of its content.
      if (RotatedName.isCompressed(file.getPath().getName())
          && !(e instanceof FileNotFoundException)
          && !(e instanceof AccessControlException || e instanceof AccessDeniedException)
          && !Thread.currentThread().isInterrupted()) {
        FOUND.put(version, e);
      }
      throw e;
    }
  }
}
