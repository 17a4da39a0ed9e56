package io.clickcomb.hive.serde;

import io.clickcomb.core.log.LogLine;
import io.clickcomb.core.log.LogSettings;
import io.clickcomb.hadoop.LogSplitReader;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatchCtx;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapred.RecordReader;

/** A split's lines, parsed straight into Hive's column vectors. */
final class BatchRecords implements RecordReader<NullWritable, VectorizedRowBatch> {
  /** Long lines end a batch early, so that a thousand of them cannot fill the heap. */
  private static final int MOST_BATCH_BYTES = 8 << 20;

  private final LogSplitReader lines;
  private final VectorizedRowBatchCtx context;
  private final LogRow row;
  private final Object[] partitionValues;
  private final VectorColumn[] columns;

  private int headerLines;

  BatchRecords(
      LogSplitReader lines,
      int headerLines,
      LogSettings settings,
      VectorizedRowBatchCtx context,
      Object[] partitionValues) {
    this.lines = lines;
    this.headerLines = headerLines;
    this.context = context;
    this.partitionValues = partitionValues;
    int count = context.getDataColumnCount();
    List<TypeInfo> types = Arrays.asList(context.getRowColumnTypeInfos());
    row = new LogRow(settings, Arrays.asList(context.getRowColumnNames()).subList(0, count), types);
    int[] needed = context.getDataColumnNums();
    columns =
        (needed == null ? IntStream.range(0, count) : IntStream.of(needed))
            .mapToObj(index -> new VectorColumn(row.column(index), index, types.get(index)))
            .toArray(VectorColumn[]::new);
  }

  @Override
  public boolean next(NullWritable key, VectorizedRowBatch batch) throws IOException {
    batch.reset();
    if (partitionValues.length > 0) {
      context.addPartitionColsToBatch(batch, partitionValues);
    }
    // Hive drops one record for each header line, and here a record is a batch.
    if (headerLines > 0) {
      headerLines--;
      return lines.nextToSkip() != null;
    }
    int size = 0;
    long bytes = 0;
    LogLine line;
    while (size < batch.getMaxSize() && bytes < MOST_BATCH_BYTES && (line = lines.next()) != null) {
      row.parse(line);
      for (VectorColumn column : columns) {
        column.fill(batch, size);
      }
      bytes += line.text().length();
      size++;
    }
    batch.size = size;
    return size > 0;
  }

  @Override
  public NullWritable createKey() {
    return NullWritable.get();
  }

  @Override
  public VectorizedRowBatch createValue() {
    return context.createVectorizedRowBatch();
  }

  @Override
  public long getPos() {
    return lines.position();
  }

  @Override
  public float getProgress() throws IOException {
    return lines.progress();
  }

  @Override
  public void close() throws IOException {
    lines.close();
  }
}
