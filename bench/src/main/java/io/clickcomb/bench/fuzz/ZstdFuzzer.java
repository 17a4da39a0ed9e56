package io.clickcomb.bench.fuzz;

import com.code_intelligence.jazzer.api.FuzzedDataProvider;
import io.clickcomb.hadoop.Compression;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.HexFormat;
import java.util.Objects;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;

/** A changed zstd file ends, or fails with an IOException. */
public final class ZstdFuzzer {
  private static final int MOST_BYTES = 1 << 20;
  private static final Compression ZSTD =
      Objects.requireNonNull(Compression.of(new Configuration(false), new Path("log.zst")));

  /**
   * A skippable frame, and a frame with a block of plain bytes and a block of one repeated byte.
   */
  private static final byte[] SEED =
      HexFormat.of().parseHex("502a4d1801000000ff28b52ffd0058100000610a2b00000a");

  private ZstdFuzzer() {}

  public static void fuzzerTestOneInput(FuzzedDataProvider data) throws IOException {
    int from = data.consumeInt(0, SEED.length);
    int to = data.consumeInt(from, SEED.length);
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    file.write(SEED, 0, from);
    file.write(data.consumeRemainingAsBytes());
    file.write(SEED, to, SEED.length - to);
    try (InputStream in = ZSTD.decode(new ByteArrayInputStream(file.toByteArray()))) {
      in.readNBytes(MOST_BYTES);
    } catch (IOException expected) {
      // Damage is told in this way.
    }
  }
}
