package io.clickcomb.hadoop.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.clickcomb.hadoop.LogFiles;
import io.clickcomb.hadoop.SmallFiles;
import java.io.IOException;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/**
 * A consumer that cleans a directory must be its only reader. It records that in a hidden file
 * beside the directory. A plain reader may not be able to write there, so it keeps a note in its
 * own ledger, where a cleaner looks among its neighbours.
 */
final class Ownership {
  private final Configuration conf;
  private final Path directory;
  private final Path consumer;

  Ownership(Configuration conf, Path directory, Path consumer) {
    this.conf = conf;
    this.directory = directory;
    this.consumer = consumer;
  }

  void check(boolean cleans) throws IOException {
    FileSystem data = LogFiles.fileSystem(directory, conf);
    for (Path above = directory; !above.isRoot(); above = above.getParent()) {
      Path record = record(above);
      String owner =
          data.exists(record) ? SmallFiles.read(data, record).trim() : consumer.toString();
      if (!owner.equals(consumer.toString())) {
        throw new IOException(
            "the consumer "
                + owner
                + " cleans "
                + above
                + ", so it is the sole owner. If it is retired, delete "
                + record
                + ".");
      }
    }
    FileSystem ledgers = LogFiles.fileSystem(consumer, conf);
    String note = "reads-" + DigestUtils.sha256Hex(directory.toString()).substring(0, 32);
    if (!ledgers.exists(new Path(consumer, note))) {
      // On HDFS, two first runs that wrote one file would break each other's lease.
      SmallFiles.publish(ledgers, new Path(consumer, note), (directory + "\n").getBytes(UTF_8));
    }
    if (cleans && !data.exists(record(directory))) {
      refuseOtherReaders(ledgers, note);
      if (!SmallFiles.publish(data, record(directory), (consumer + "\n").getBytes(UTF_8))) {
        throw new IOException(
            "cannot record the owner of " + directory + " in " + record(directory) + ".");
      }
    }
  }

  private void refuseOtherReaders(FileSystem ledgers, String note) throws IOException {
    for (FileStatus other : ledgers.listStatus(consumer.getParent())) {
      if (other.isDirectory()
          && !other.getPath().getName().equals(consumer.getName())
          && ledgers.exists(new Path(other.getPath(), note))) {
        throw new IOException(
            "clean needs a sole owner, and the consumer "
                + other.getPath()
                + " reads "
                + directory
                + " too. If it is retired, delete its directory.");
      }
    }
  }

  private static Path record(Path directory) {
    return LogFiles.child(directory.getParent(), "." + directory.getName() + ".clickcomb-owner");
  }
}
