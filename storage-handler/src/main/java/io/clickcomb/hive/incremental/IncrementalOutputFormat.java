package io.clickcomb.hive.incremental;

import java.io.IOException;
import java.util.Properties;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.exec.FileSinkOperator;
import org.apache.hadoop.hive.ql.io.HiveOutputFormat;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RecordWriter;
import org.apache.hadoop.util.Progressable;

/** Hive names this class in the metastore. Not part of the public interface. */
public final class IncrementalOutputFormat implements HiveOutputFormat<NullWritable, Writable> {
  @Override
  public FileSinkOperator.RecordWriter getHiveRecordWriter(
      JobConf job,
      Path path,
      Class<? extends Writable> type,
      boolean compressed,
      Properties table,
      Progressable progress)
      throws IOException {
    throw new IOException(
        "a table with 'source' = 'files' only reads. Put files into its location.");
  }

  @Override
  public RecordWriter<NullWritable, Writable> getRecordWriter(
      FileSystem fs, JobConf job, String name, Progressable progress) throws IOException {
    throw new IOException("only Hive can write through this format.");
  }

  @Override
  public void checkOutputSpecs(FileSystem fs, JobConf job) {}
}
