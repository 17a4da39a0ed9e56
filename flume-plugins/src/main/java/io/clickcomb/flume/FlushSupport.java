package io.clickcomb.flume;

import java.io.IOException;
import java.util.Locale;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.flume.Context;
import org.apache.flume.conf.ConfigurationException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.StreamCapabilities;
import org.apache.hadoop.security.AccessControlException;

/**
 * Sees to it that what an HDFS sink has flushed is stored. The channel forgets those events, so
 * bytes that are still in the agent's memory would die with it.
 */
final class FlushSupport {
  private static final Pattern SCHEME = Pattern.compile("([A-Za-z][\\w+.-]*):.*");

  /** Known without asking, and so refused even where their library is missing. */
  private static final String CANNOT_FLUSH = "s3[an]?|s?webhdfs";

  private final String output;
  private final String scheme;

  FlushSupport(String output) {
    this.output = output;
    Matcher given = SCHEME.matcher(output);
    scheme =
        (given.matches()
                ? given.group(1)
                : FileSystem.getDefaultUri(new Configuration()).getScheme())
            .toLowerCase(Locale.ROOT);
    if (scheme.matches(CANNOT_FLUSH)) {
      throw new ConfigurationException("RecoveringHdfsSink: " + refusal());
    }
  }

  /** Changes the settings of Flume's sink. */
  void configure(Context sink) {
    if (scheme.equals("file")) {
      sink.put("serializer." + LogLineSerializer.FORCES, "true");
      // Hadoop's usual local file system holds back the bytes of an unfinished checksum.
      boolean raw = new Configuration().get("fs.file.impl", "").endsWith(".RawLocalFileSystem");
      sink.put("hdfs.useRawLocalFileSystem", String.valueOf(!raw));
    }
  }

  /**
   * Asks a new file in the output's directory, since on HDFS erasure coding takes flushing away.
   */
  void prove() throws IOException {
    if (scheme.equals("file")) {
      return;
    }
    Path probe = new Path(output.replaceFirst("/[^/]*%.*", ""), "." + UUID.randomUUID() + ".probe");
    FileSystem fs = Leftovers.fileSystem(probe);
    FSDataOutputStream out;
    try {
      out = fs.create(probe, false);
    } catch (AccessControlException onlyTheDaysAreOurs) {
      return;
    }
    try (FSDataOutputStream open = out) {
      if (!open.hasCapability(StreamCapabilities.HSYNC)) {
        throw new IOException(refusal());
      }
    } finally {
      fs.delete(probe, false);
    }
  }

  private String refusal() {
    return output
        + " cannot flush an open file, so a crash would lose events that have left the channel. Write to a local disk, or to HDFS without erasure coding, and copy the finished files from there.";
  }
}
