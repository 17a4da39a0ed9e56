package io.clickcomb.hive.incremental;

import static java.util.stream.Collectors.toList;

import io.clickcomb.hive.rights.Rights;
import io.clickcomb.incremental.Documents;
import io.clickcomb.incremental.ledger.Scan;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.serde2.ColumnProjectionUtils;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.FileSplit;
import org.apache.hadoop.mapred.InputFormat;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.JobConfigurable;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reporter;

/** Hive names this class in the metastore. Not part of the public interface. */
public final class IncrementalInputFormat
    implements InputFormat<NullWritable, Writable>, JobConfigurable {
  /**
   * Hive keeps any other input format for good, though its classes go with the connection that
   * added the jar.
   */
  @Override
  public void configure(JobConf job) {}

  @Override
  public InputSplit[] getSplits(JobConf job, int wanted) throws IOException {
    Scan scan = scan(job);
    Path location = FileInputFormat.getInputPaths(job)[0];
    if (Rights.tasksRunAsServer(job)) {
      TableRights.requireLocation(scan.table(), location, job);
    }
    List<InputSplit> splits = new ArrayList<>();
    for (Scan.Task task : scan.tasks(job)) {
      splits.add(new FileSplit(task.asPathBelow(location), 0, task.bytes(), new String[0]));
    }
    return splits.toArray(new InputSplit[0]);
  }

  private static Scan scan(JobConf job) throws IOException {
    String packed = job.get(IncrementalStorageHandler.SCAN);
    // Without our handler, the scan could be a property that a user has written.
    if (packed == null
        || (Rights.tasksRunAsServer(job)
            && !IncrementalStorageHandler.class.getName().equals(job.get("storage_handler")))) {
      throw new IOException("this table needs an engine with Hive's storage handlers.");
    }
    return Documents.unpack(packed, Scan.class);
  }

  @Override
  public RecordReader<NullWritable, Writable> getRecordReader(
      InputSplit split, JobConf job, Reporter reporter) throws IOException {
    Scan.Task task = Scan.Task.of(((FileSplit) split).getPath());
    Scan scan = scan(job);
    List<Integer> columns =
        ColumnProjectionUtils.isReadAllColumns(job)
            ? IntStream.range(
                    0, scan.table().get("columns", names -> names.split(",", -1).length, 0))
                .boxed()
                .collect(toList())
            : ColumnProjectionUtils.getReadColumnIDs(job);
    return new SourceRecords(scan.read(task, columns, job, Object.class), new EmptyJoins(job));
  }
}
