package io.clickcomb.hive.serde;

import io.clickcomb.core.log.LogColumn;
import io.clickcomb.core.text.ByteRange;
import org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.LongColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.TimestampColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorAssignRow;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.jspecify.annotations.Nullable;

/** Copies one column of the current line into a batch. */
final class VectorColumn {
  private final HiveColumn column;
  private final @Nullable LogColumn uncast;
  private final int index;
  private final VectorAssignRow assignCast = new VectorAssignRow();

  VectorColumn(HiveColumn column, int index, TypeInfo type) {
    this.column = column;
    this.uncast = column.uncast();
    this.index = index;
    try {
      assignCast.init(type, index);
    } catch (HiveException e) {
      throw new IllegalStateException(e);
    }
  }

  void fill(VectorizedRowBatch batch, int row) {
    ColumnVector vector = batch.cols[index];
    if (uncast == null) {
      assignCast.assignRowColumn(batch, row, 0, column.get());
    } else if (!uncast.load()) {
      vector.noNulls = false;
      vector.isNull[row] = true;
    } else if (vector instanceof LongColumnVector) {
      ((LongColumnVector) vector).vector[row] = uncast.number();
    } else if (vector instanceof BytesColumnVector) {
      ByteRange text = uncast.text();
      ((BytesColumnVector) vector).setVal(row, text.bytes(), text.from(), text.length());
    } else {
      TimestampColumnVector times = (TimestampColumnVector) vector;
      times.time[row] = uncast.number();
      times.nanos[row] = (int) Math.floorMod(uncast.number(), 1000L) * 1_000_000;
    }
  }
}
