package io.clickcomb.hadoop;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IOUtils;

/** Whole files as text. */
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

  public static void write(FileSystem fs, Path file, String text) throws IOException {
    try (OutputStream out = fs.create(file, true)) {
      out.write(text.getBytes(UTF_8));
    }
  }
}
