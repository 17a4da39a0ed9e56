package io.clickcomb.hadoop.ledger;

import io.clickcomb.hadoop.source.Batch;
import java.io.IOException;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.codec.digest.DigestUtils;

/** Proof that a run's slices were read to their ends. */
final class Receipts {
  private final Folder folder;

  Receipts(Folder folder) {
    this.folder = folder;
  }

  static String name(String input, int slice) {
    return DigestUtils.sha256Hex(input).substring(0, 16) + "-" + slice;
  }

  void leave(long run, String name) throws IOException {
    folder.publish("receipts/" + run + "/" + name, new byte[0]);
  }

  void requireAll(Entry begin) throws IOException {
    Set<String> left = new HashSet<>(folder.list("receipts/" + begin.number));
    for (Map.Entry<String, Batch> input : begin.batches.entrySet()) {
      int slices = input.getValue().slices.size();
      long read =
          IntStream.range(0, slices)
              .filter(slice -> left.contains(name(input.getKey(), slice)))
              .count();
      if (read < slices) {
        throw new IOException(
            "run "
                + begin.number
                + " has read only "
                + read
                + " of the "
                + slices
                + " splits of "
                + input.getKey()
                + " to the end, so a commit would skip data. Was there a LIMIT, or a failed statement? Read the whole table, or commit with force=true.");
      }
    }
  }

  void discardThrough(long run) throws IOException {
    for (String directory : folder.list("receipts")) {
      if (directory.matches("\\d{1,18}") && Long.parseLong(directory) <= run) {
        folder.delete("receipts/" + directory);
      }
    }
  }
}
