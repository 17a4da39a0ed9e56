package io.clickcomb.flume;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.security.PrivilegedExceptionAction;
import java.util.Collections;
import org.apache.flume.Context;
import org.apache.flume.FlumeException;
import org.apache.flume.auth.FlumeAuthenticationUtil;
import org.apache.flume.auth.PrivilegedExecutor;
import org.apache.flume.conf.ConfigurationException;
import org.apache.flume.sink.hdfs.HDFSEventSink;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.fs.Path;

/**
 * Flume's HDFS sink for text, which at its start publishes the files that a crash left open. Their
 * events are gone from the channel, and no reader looks at a {@code .tmp} file.
 */
@SuppressWarnings("NullAway.Init") // Flume calls configure first.
public final class RecoveringHdfsSink extends HDFSEventSink {
  private static final String ESCAPE = "%\\{[^}]*}|%\\[[^]]*]|%\\w";

  private Context context;
  private Path leftovers;
  private String inUsePrefix;
  private String inUseSuffix;

  @Override
  public void configure(Context given) {
    context = given;
    super.configure(context);
    String prefix = context.getString("hdfs.filePrefix", "%");
    inUsePrefix = context.getString("hdfs.inUsePrefix", "");
    inUseSuffix = context.getString("hdfs.inUseSuffix", ".tmp");
    if (!prefix.matches("[\\w.-]+")) {
      throw new ConfigurationException(
          "RecoveringHdfsSink: give hdfs.filePrefix a plain name that no other sink uses. The sink finds its own files by it.");
    }
    if (!"DataStream".equalsIgnoreCase(context.getString("hdfs.fileType"))
        || !"text".equalsIgnoreCase(context.getString("serializer", "text"))
        || context.getBoolean("hdfs.emptyInUseSuffix", false)) {
      throw new ConfigurationException(
          "RecoveringHdfsSink: it needs hdfs.fileType = DataStream, the text serializer and an in-use suffix. For other files use the type hdfs.");
    }
    String directories =
        context
            .getString("hdfs.path")
            .replaceAll(ESCAPE, "\0")
            .replaceAll("[*?\\[\\]{}\\\\]", "\\\\$0")
            .replace('\0', '*');
    // After the prefix comes a counter, which starts at the time in milliseconds.
    leftovers =
        new Path(
            directories
                + "/"
                + inUsePrefix
                + prefix
                + "."
                + String.join("", Collections.nCopies(13, "[0-9]"))
                + "*"
                + inUseSuffix);
  }

  @Override
  public synchronized void start() {
    PrivilegedExecutor user =
        FlumeAuthenticationUtil.getAuthenticator(
                context.getString("hdfs.kerberosPrincipal"),
                context.getString("hdfs.kerberosKeytab"))
            .proxyAs(context.getString("hdfs.proxyUser"));
    try {
      user.execute((PrivilegedExceptionAction<Integer>) this::publishLeftovers);
    } catch (Exception e) {
      // Flume tries again until the sink starts.
      throw new FlumeException("cannot publish the files " + leftovers + ": " + e.getMessage(), e);
    }
    super.start();
  }

  private int publishLeftovers() throws IOException {
    FileSystem fs = leftovers.getFileSystem(new Configuration());
    Path[] files = FileUtil.stat2Paths(fs.globStatus(leftovers));
    for (Path file : files) {
      String name = file.getName();
      Path finished =
          new Path(
              file.getParent(),
              name.substring(inUsePrefix.length(), name.length() - inUseSuffix.length()));
      if (!fs.exists(finished)) {
        Path aside = new Path(file.getParent(), "." + finished.getName() + ".recovering");
        copyWholeLines(fs, file, aside);
        if (!fs.rename(aside, finished)) {
          throw new IOException("cannot rename " + aside);
        }
      }
      fs.delete(file, false);
    }
    return files.length;
  }

  /** A torn last line was never committed, so the channel delivers it again. */
  private static void copyWholeLines(FileSystem fs, Path from, Path to) throws IOException {
    try (InputStream in = new BufferedInputStream(fs.open(from));
        OutputStream out = new BufferedOutputStream(fs.create(to, true))) {
      ByteArrayOutputStream line = new ByteArrayOutputStream();
      for (int next = in.read(); next >= 0; next = in.read()) {
        line.write(next);
        if (next == '\n') {
          line.writeTo(out);
          line.reset();
        }
      }
    }
  }
}
