package io.clickcomb.hadoop;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.UUID;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IOUtils;

/** Reads, writes and publishes files that fit in memory, as text or as bytes. */
public final class SmallFiles {
  private SmallFiles() {}

  public static String read(FileSystem fs, Path file) throws IOException {
    return new String(readBytes(fs, file), UTF_8);
  }

  public static byte[] readBytes(FileSystem fs, Path file) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    IOUtils.copyBytes(fs.open(file), bytes, 8192, true);
    return bytes.toByteArray();
  }

  /** The message leaves it to the caller to name the file. */
  static void requireAtMost(int bytes, FileStatus file) throws IOException {
    if (file.getLen() > bytes) {
      throw new IOException("it is longer than " + bytes + " bytes");
    }
  }

  public static void write(FileSystem fs, Path file, String text) throws IOException {
    try (OutputStream out = fs.create(file, true)) {
      out.write(text.getBytes(UTF_8));
    }
  }

  /** Writes under a hidden name, then renames. Returns false if the rename is refused. */
  public static boolean publish(FileSystem fs, Path target, byte[] content) throws IOException {
    Path aside = new Path(target.getParent(), "." + UUID.randomUUID());
    // A directory that HDFS makes by itself copies its parent's permissions, which may let everyone
    // write.
    fs.mkdirs(target.getParent());
    try (OutputStream out = fs.create(aside)) {
      out.write(content);
    }
    boolean published = fs.rename(aside, target);
    if (!published) {
      fs.delete(aside, false);
    }
    return published;
  }
}
