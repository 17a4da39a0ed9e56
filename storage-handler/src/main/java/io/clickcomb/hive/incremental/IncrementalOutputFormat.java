package io.clickcomb.hive.incremental;

import io.clickcomb.incremental.Documents;
import io.clickcomb.incremental.source.ByteRow;
import io.clickcomb.incremental.source.TableSettings;
import io.clickcomb.stores.common.Store;
import io.clickcomb.stores.common.StoreWriter;
import java.io.IOException;
import java.time.Clock;
import java.util.Properties;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.exec.FileSinkOperator;
import org.apache.hadoop.hive.ql.exec.Utilities;
import org.apache.hadoop.hive.ql.io.HiveOutputFormat;
import org.apache.hadoop.io.IOUtils;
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
    HiveOutputFormat<?, ?> current = ofThisConnection();
    if (current != this) {
      return current.getHiveRecordWriter(job, path, type, compressed, table, progress);
    }
    TableSettings settings = TableSettings.of(table);
    Store store = StoreWriter.connect(job, settings);
    StoreWriter writer = StoreWriter.orClose(store, settings);
    return new FileSinkOperator.RecordWriter() {
      @Override
      public void write(Writable row) throws IOException {
        writer.add(((SourceRow) row).as(ByteRow.class).columns());
      }

      @Override
      public void close(boolean abort) throws IOException {
        try {
          if (abort) {
            // Ignore a failure to close, which would hide the failure that ended the task.
            IOUtils.closeStream(writer::abandon);
          } else {
            writer.close();
          }
        } finally {
          store.close();
        }
      }
    };
  }

  @Override
  public RecordWriter<NullWritable, Writable> getRecordWriter(
      FileSystem fs, JobConf job, String name, Progressable progress) throws IOException {
    throw new IOException("only Hive can write through this format.");
  }

  /** Creates what is missing once, before tasks could race to do it. */
  @Override
  public void checkOutputSpecs(FileSystem fs, JobConf job) throws IOException {
    HiveOutputFormat<?, ?> current = ofThisConnection();
    String packed = job.get(IncrementalStorageHandler.TARGET);
    if (current != this) {
      current.checkOutputSpecs(fs, job);
    } else if (packed != null) {
      TableSettings settings = Documents.unpack(packed, TableSettings.class);
      try (Store store = StoreWriter.connect(job, settings)) {
        new StoreWriter(store, settings, Clock.systemUTC()).close();
      }
    }
  }

  /**
   * A server that reads a plan itself, as for a local job, remembers this class from the first
   * connection that used it. That connection's jar may be closed, and its rows are of other
   * classes.
   */
  private HiveOutputFormat<?, ?> ofThisConnection() throws IOException {
    try {
      Class<?> type =
          Class.forName(getClass().getName(), true, Utilities.getSessionSpecifiedClassLoader());
      return type == getClass()
          ? this
          : (HiveOutputFormat<?, ?>) type.getConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      throw new IOException("this connection lacks clickcomb-hive.jar. Add it with ADD JAR.", e);
    }
  }
}
