package io.clickcomb.hadoop;

import java.io.IOException;
import java.io.InputStream;
import org.apache.hadoop.io.compress.CodecPool;
import org.apache.hadoop.io.compress.Decompressor;
import org.apache.hadoop.io.compress.SplitCompressionInputStream;
import org.apache.hadoop.io.compress.SplittableCompressionCodec;
import org.jspecify.annotations.Nullable;

/** Decompresses from a split's first block on, and notes where its last block ends. */
final class BlockSplitStream extends BulkStream {
  private final SplitCompressionInputStream blocks;
  private @Nullable Decompressor decompressor;
  private long delivered;
  private long splitEnd = Long.MAX_VALUE;

  BlockSplitStream(SplittableCompressionCodec codec, InputStream file, long start, long end)
      throws IOException {
    decompressor = CodecPool.getDecompressor(codec);
    blocks =
        codec.createInputStream(
            file, decompressor, start, end, SplittableCompressionCodec.READ_MODE.BYBLOCK);
    noteEnd();
  }

  /** How many decompressed bytes are this split's own. Not known until they have been read. */
  long splitEnd() {
    return splitEnd;
  }

  @Override
  public int read(byte[] bytes, int from, int length) throws IOException {
    // A read never spans two blocks, and the position moves with a block's first byte.
    int count = blocks.read(bytes, from, length);
    noteEnd();
    delivered += Math.max(count, 0);
    return count;
  }

  private void noteEnd() throws IOException {
    if (splitEnd == Long.MAX_VALUE && blocks.getPos() > blocks.getAdjustedEnd()) {
      splitEnd = delivered;
    }
  }

  @Override
  public void close() throws IOException {
    blocks.close();
    CodecPool.returnDecompressor(decompressor);
    decompressor = null;
  }
}
