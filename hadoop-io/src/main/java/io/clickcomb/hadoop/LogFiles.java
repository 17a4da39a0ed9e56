package io.clickcomb.hadoop;

import io.clickcomb.core.log.LogFormat;
import io.clickcomb.core.log.LogSettings;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** What holds for log files on every engine. */
public final class LogFiles {
  private LogFiles() {}

  /** False for hidden files, and for those that Flume or {@code hdfs dfs -put} still writes. */
  public static boolean isFinished(String name) {
    return !name.startsWith(".")
        && !name.startsWith("_")
        && !name.endsWith(".tmp")
        && !name.endsWith("._COPYING_");
  }

  /** The finished files at or below a path. */
  public static List<FileStatus> list(FileSystem fs, Path path) throws IOException {
    List<FileStatus> files = new ArrayList<>();
    for (FileStatus child : fs.listStatus(path, each -> isFinished(each.getName()))) {
      files.addAll(child.isDirectory() ? list(fs, child.getPath()) : Collections.singleton(child));
    }
    return files;
  }

  /** The name may hold a colon, which Hadoop would take for the end of a scheme. */
  public static Path child(Path directory, String name) {
    return new Path(directory, "./" + name);
  }

  public static boolean isSplittable(Configuration conf, Path file) {
    return Compression.of(conf, file) == null;
  }

  /** Hadoop's local checksums refuse a colon in a name, and go stale when a log grows. */
  public static FileSystem fileSystem(Path path, Configuration conf) throws IOException {
    FileSystem fs = path.getFileSystem(conf);
    return fs instanceof LocalFileSystem ? ((LocalFileSystem) fs).getRaw() : fs;
  }

  /** Settings whose {@code @FILE} format may lie on any of Hadoop's file systems. */
  public static LogSettings settings(
      Configuration conf, Function<String, @Nullable String> properties) {
    return new LogSettings(properties, name -> readFormat(conf, new Path(name)));
  }

  private static String readFormat(Configuration conf, Path file) {
    try {
      FileSystem fs = file.getFileSystem(conf);
      SmallFiles.requireAtMost(LogFormat.LONGEST, fs.getFileStatus(file));
      return SmallFiles.read(fs, file);
    } catch (IOException e) {
      throw new IllegalArgumentException(
          "cannot read the format in " + file + ": " + e.getMessage());
    }
  }

  /** A local file goes by its real name, whatever link led to it. */
  public static String displayName(Path file) throws IOException {
    return "file".equals(file.toUri().getScheme())
        ? new File(file.toUri().getPath()).getCanonicalPath()
        : file.toString();
  }
}
