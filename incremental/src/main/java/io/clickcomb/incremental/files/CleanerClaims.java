package io.clickcomb.incremental.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.clickcomb.hadoop.LogFiles;
import io.clickcomb.hadoop.SmallFiles;
import io.clickcomb.hadoop.Work;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.security.AccessControlException;

/**
 * A consumer that cleans a directory must be the only reader of it, of what lies in it, and of what
 * it lies in. It records that in a hidden file beside the directory. A plain reader may not be able
 * to write there, so it keeps a note in its own ledger, where a cleaner looks among its neighbours.
 */
final class CleanerClaims {
  private static final String RECORD_SUFFIX = ".clickcomb-owner";
  private static final String NOTE_PREFIX = "reads-";

  private final Configuration conf;
  private final Set<Path> homes = new LinkedHashSet<>();
  private final FileSystem data;
  private final FileSystem ledgers;
  private final Path directory;
  private final Path consumer;
  private final Path note;

  /**
   * Other ledgers lie beside the consumer's, and in the directories on the lines of {@code homes}.
   */
  CleanerClaims(Configuration conf, Path directory, Path consumer, String homes)
      throws IOException {
    this.conf = conf;
    this.homes.add(consumer.getParent());
    Stream.of(homes.split("\n", -1))
        .filter(home -> !home.isEmpty())
        .map(Path::new)
        .forEach(this.homes::add);
    this.data = LogFiles.fileSystem(directory, conf);
    this.ledgers = LogFiles.fileSystem(consumer, conf);
    this.directory = directory;
    this.consumer = consumer;
    note =
        new Path(
            consumer, NOTE_PREFIX + DigestUtils.sha256Hex(directory.toString()).substring(0, 32));
  }

  void check(boolean cleans) throws IOException {
    refuseCleanersAbove();
    if (!ledgers.exists(note)) {
      claim(ledgers, note, directory, this::refuseCleaners);
    }
    if (cleans && data.exists(record(directory))) {
      refuseOtherReaders();
    } else if (cleans) {
      claim(
          data,
          record(directory),
          consumer,
          () -> {
            refuseOtherReaders();
            refuseCleaners();
          });
    }
  }

  /**
   * It checks again after writing, so that of two consumers that start at once one sees the other.
   */
  private static void claim(FileSystem fs, Path file, Path content, Work check) throws IOException {
    check.run();
    // On HDFS, two first runs that wrote one file would break each other's lease.
    boolean ours = SmallFiles.publish(fs, file, (content + "\n").getBytes(UTF_8));
    if (!ours && !fs.exists(file)) {
      throw new IOException("cannot write " + file + ".");
    }
    try {
      check.run();
    } catch (IOException e) {
      if (ours && SmallFiles.read(fs, file).trim().equals(content.toString())) {
        fs.delete(file, false);
      }
      throw e;
    }
  }

  private void refuseCleaners() throws IOException {
    refuseCleanersAbove();
    if (data.exists(directory)) {
      refuseCleanersBelow(directory);
    }
  }

  private void refuseCleanersAbove() throws IOException {
    Path real = data.makeQualified(new Path(LogFiles.displayName(directory)));
    for (Path start : new LinkedHashSet<>(Arrays.asList(directory, real))) {
      for (Path above = start; !above.isRoot(); above = above.getParent()) {
        if (data.exists(record(above))) {
          refuseUnlessOurs(record(above), above);
        }
      }
    }
  }

  private void refuseCleanersBelow(Path parent) throws IOException {
    for (FileStatus child : data.listStatus(parent)) {
      String name = child.getPath().getName();
      if (name.startsWith(".") && name.endsWith(RECORD_SUFFIX) && !name.equals(RECORD_SUFFIX)) {
        refuseUnlessOurs(
            child.getPath(),
            LogFiles.child(parent, name.substring(1, name.length() - RECORD_SUFFIX.length())));
      } else if (child.isDirectory() && LogFiles.isFinished(name)) {
        refuseCleanersBelow(child.getPath());
      }
    }
  }

  private void refuseUnlessOurs(Path record, Path cleaned) throws IOException {
    String owner = SmallFiles.read(data, record).trim();
    if (!owner.equals(consumer.toString())) {
      throw new IOException(
          "the consumer "
              + owner
              + " cleans "
              + cleaned
              + ", so it is the sole owner. If it is retired, delete "
              + record
              + ".");
    }
  }

  /** Our own ledger counts too: a second input within this one may be further behind. */
  private void refuseOtherReaders() throws IOException {
    for (FileStatus other : neighbours()) {
      for (Path theirs : notesOf(other)) {
        Path read = new Path(SmallFiles.read(LogFiles.fileSystem(theirs, conf), theirs).trim());
        boolean ownNote =
            Places.realName(other.getPath()).equals(Places.realName(consumer))
                && theirs.getName().equals(note.getName());
        if (!ownNote && Places.overlap(read, directory)) {
          throw new IOException(
              "clean needs a sole owner of "
                  + directory
                  + ", and the consumer "
                  + other.getPath()
                  + " reads "
                  + read
                  + ". If it no longer does, delete "
                  + theirs
                  + ".");
        }
      }
    }
  }

  private List<FileStatus> neighbours() throws IOException {
    List<FileStatus> neighbours = new ArrayList<>();
    for (Path home : homes) {
      try {
        Collections.addAll(neighbours, LogFiles.fileSystem(home, conf).listStatus(home));
      } catch (IOException e) {
        // Another database may have no ledger, or lie where this user cannot look.
        if (home.equals(consumer.getParent())) {
          throw e;
        }
      }
    }
    return neighbours;
  }

  /** A neighbour may be no ledger at all, but a passing directory or another user's. */
  private Path[] notesOf(FileStatus neighbour) throws IOException {
    try {
      return neighbour.isDirectory()
          ? FileUtil.stat2Paths(
              LogFiles.fileSystem(neighbour.getPath(), conf)
                  .listStatus(
                      neighbour.getPath(),
                      path -> path.getName().matches(NOTE_PREFIX + "\\p{XDigit}{32}")))
          : new Path[0];
    } catch (FileNotFoundException
        | java.nio.file.AccessDeniedException
        | AccessControlException e) {
      return new Path[0];
    }
  }

  private static Path record(Path directory) {
    return LogFiles.child(directory.getParent(), "." + directory.getName() + RECORD_SUFFIX);
  }
}
