package io.clickcomb.flume;

import io.clickcomb.hadoop.LogFiles;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.flume.Context;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Finds the files that an HDFS sink has left open, and publishes their lines. */
final class Leftovers {
  private static final Logger LOG = LoggerFactory.getLogger(Leftovers.class);
  private static final String ESCAPE = "%\\{[^}]*}|%\\[[^]]*]|%\\w";

  /** A glob for the counter in a file's name, which Flume starts at the time in milliseconds. */
  private static final String COUNTER = String.join("", Collections.nCopies(13, "[0-9]"));

  private final String directories;
  private final String inUsePrefix;
  private final String inUseSuffix;
  private final boolean eventsEndInNewline;

  Leftovers(Context context) {
    directories =
        literal(context.getString("hdfs.path").replaceAll(ESCAPE, "\0")).replace('\0', '*');
    inUsePrefix = context.getString("hdfs.inUsePrefix", "");
    inUseSuffix = context.getString("hdfs.inUseSuffix", ".tmp");
    eventsEndInNewline = context.getBoolean("serializer.appendNewline", true);
  }

  private static String literal(String text) {
    return text.replaceAll("[*?\\[\\]{}\\\\]", "\\\\$0");
  }

  Path glob(String prefix) {
    return new Path(
        directories
            + "/"
            + literal(inUsePrefix)
            + prefix
            + "."
            + COUNTER
            + "*"
            + literal(inUseSuffix));
  }

  List<Path> find(String prefix) throws IOException {
    Path glob = glob(prefix);
    return Arrays.asList(FileUtil.stat2Paths(fileSystem(glob).globStatus(glob)));
  }

  static FileSystem fileSystem(Path path) throws IOException {
    Configuration conf = new Configuration();
    // As in Flume: its sink still needs the shared instance while the JVM shuts down.
    conf.setBoolean("fs.automatic.close", false);
    return LogFiles.fileSystem(path, conf);
  }

  /**
   * Makes the file's lines visible to readers. The caller must know that nobody writes it. It is
   * deleted only once a finished file holds all its lines.
   */
  void publish(Path file) throws IOException {
    LOG.info("Publishing {}, which an earlier run left open.", file);
    FileSystem fs = fileSystem(file);
    String open = file.getName();
    String name = open.substring(inUsePrefix.length(), open.length() - inUseSuffix.length());
    Path finished = LogFiles.child(file.getParent(), name);
    if (fs instanceof RawLocalFileSystem && !fs.exists(finished) && endsInNewline(fs, file)) {
      // A rename, unlike a copy, loses nothing even if an unseen process is still writing.
      rename(fs, file, finished);
      return;
    }
    Path aside = new Path(file.getParent(), "." + UUID.randomUUID() + ".recovering");
    try {
      if (copyWholeLines(fs, file, aside) > 0) {
        // A file of that name is our own earlier copy, or another agent's.
        for (int number = 1;
            fs.exists(finished) && !hash(fs, finished).equals(hash(fs, aside));
            number++) {
          finished =
              LogFiles.child(
                  file.getParent(), name.replaceFirst("\\.\\d{13}", "-" + number + "$0"));
        }
        if (!fs.exists(finished)) {
          rename(fs, aside, finished);
        }
      }
      fs.delete(file, false);
    } finally {
      fs.delete(aside, false);
    }
  }

  private static boolean endsInNewline(FileSystem fs, Path file) throws IOException {
    long length = fs.getFileStatus(file).getLen();
    try (FSDataInputStream in = fs.open(file)) {
      in.seek(Math.max(0, length - 1));
      return in.read() == '\n';
    }
  }

  /**
   * Leaves out an incomplete last line. Its event was never committed, so the channel delivers it
   * again.
   */
  private long copyWholeLines(FileSystem fs, Path from, Path to) throws IOException {
    long read = 0;
    long copiedBytes = 0;
    try (InputStream in = new BufferedInputStream(fs.open(from));
        OutputStream out = new BufferedOutputStream(fs.create(to, false))) {
      ByteArrayOutputStream line = new ByteArrayOutputStream();
      for (int next = in.read(); next >= 0; next = in.read()) {
        read++;
        line.write(next);
        if (next == '\n' || !eventsEndInNewline) {
          line.writeTo(out);
          line.reset();
          copiedBytes = read;
        }
      }
    }
    // HDFS gives too small a length for a file that was never closed.
    if (read < fs.getFileStatus(from).getLen() || copiedBytes != fs.getFileStatus(to).getLen()) {
      throw new IOException(from + " was not copied whole, so it stays.");
    }
    return copiedBytes;
  }

  private static String hash(FileSystem fs, Path file) throws IOException {
    try (InputStream in = fs.open(file)) {
      return DigestUtils.sha256Hex(in);
    }
  }

  private static void rename(FileSystem fs, Path from, Path to) throws IOException {
    if (!fs.rename(from, to)) {
      throw new IOException("cannot rename " + from + " to " + to + ".");
    }
  }
}
