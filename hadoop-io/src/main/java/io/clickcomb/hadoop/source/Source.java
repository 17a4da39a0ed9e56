package io.clickcomb.hadoop.source;

import java.io.Closeable;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.fs.Path;

/**
 * Where a table's rows come from. A source keeps no position of its own: its marks, which are texts
 * by key, live in a consumer's ledger.
 */
public interface Source extends Closeable {
  /** Checks that the consumer may read, at each begin. The marks are those of its last commit. */
  default void admit(Path consumer, Map<String, String> marks, RunOptions options)
      throws IOException {}

  /** What lies past the marks. It changes nothing. */
  Batch plan(Map<String, String> marks, boolean firstRun, RunOptions options) throws IOException;

  /** What a scan outside any run reads. */
  default List<Slice> everything() throws IOException {
    return plan(Collections.emptyMap(), true, RunOptions.NONE).slices;
  }

  /** Only the columns with these indexes need values. */
  Rows read(Slice slice, List<Integer> columns) throws IOException;

  /** Removes a committed batch's input, and returns changes to the marks. It may be repeated. */
  default Map<String, String> clean(
      Path consumer, Batch batch, Map<String, String> marks, RunOptions options)
      throws IOException {
    return Collections.emptyMap();
  }

  @Override
  default void close() throws IOException {}
}
