package io.clickcomb.hadoop;

import io.airlift.compress.zstd.ZstdInputStream;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.jspecify.annotations.Nullable;
import org.tukaani.xz.MemoryLimitException;
import org.tukaani.xz.XZInputStream;

/**
 * How a file is compressed, by the end of its name. Such a file is always decoded from its start,
 * since only that proves that no block is missing, and tells each line's offset.
 */
public final class Compression {
  /** Enough for every preset of the xz command. */
  private static final int XZ_MEMORY_KIB = 256 << 10;

  /** The file may be sound, but it was compressed with more memory than a decoder may take. */
  static final class WindowTooLarge extends IOException {
    private static final long serialVersionUID = 1;

    WindowTooLarge(long neededMib, long limitMib, String advice) {
      super(
          "it was compressed with a window of "
              + neededMib
              + " MiB, and the limit is "
              + limitMib
              + " MiB. Decompress it, or compress it again "
              + advice
              + ".");
    }
  }

  private interface Decoder {
    InputStream open(InputStream raw) throws IOException;
  }

  private final Decoder decoder;

  private Compression(Decoder decoder) {
    this.decoder = decoder;
  }

  /** Null for a plain file. */
  public static @Nullable Compression of(Configuration conf, Path file) {
    String name = file.getName().toLowerCase(Locale.ROOT);
    // Hadoop's bzip2 skips what it cannot read, its zstd needs native code, and it has no xz.
    if (name.endsWith(".bz2")) {
      return new Compression(raw -> new BZip2CompressorInputStream(buffered(raw), true));
    }
    if (name.endsWith(".xz")) {
      return new Compression(raw -> new XZInputStream(buffered(raw), XZ_MEMORY_KIB));
    }
    if (name.endsWith(".zst")) {
      return new Compression(raw -> new ZstdInputStream(new ZstdFrames(buffered(raw))));
    }
    CompressionCodec codec =
        new CompressionCodecFactory(conf).getCodec(new Path(null, null, "/" + name));
    return codec == null ? null : new Compression(codec::createInputStream);
  }

  private static InputStream buffered(InputStream raw) {
    return new BufferedInputStream(raw, 1 << 16);
  }

  /** Whatever a decoder throws for bad data comes as an IOException. */
  public InputStream decode(InputStream raw) throws IOException {
    InputStream content;
    try {
      content = decoder.open(raw);
    } catch (RuntimeException | LinkageError e) {
      throw new IOException("this machine has no decoder for it (" + e + ")", e);
    }
    return new BulkStream() {
      @Override
      public int read(byte[] bytes, int from, int length) throws IOException {
        try {
          return content.read(bytes, from, length);
        } catch (MemoryLimitException e) {
          throw new WindowTooLarge(
              e.getMemoryNeeded() >> 10, XZ_MEMORY_KIB >> 10, "with a smaller dictionary");
        } catch (RuntimeException e) {
          throw new IOException(e.getMessage(), e);
        }
      }

      @Override
      public void close() throws IOException {
        content.close();
      }
    };
  }
}
