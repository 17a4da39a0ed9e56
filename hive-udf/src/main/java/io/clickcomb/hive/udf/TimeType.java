package io.clickcomb.hive.udf;

import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory.writableIntObjectInspector;
import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory.writableLongObjectInspector;
import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory.writableTimestampObjectInspector;

import io.clickcomb.core.time.EpochUnit;
import io.clickcomb.hive.serde.Timestamps;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;

/** The type of a time argument, which the times in a result share. */
enum TimeType {
  TIMESTAMP,
  BIGINT,
  INT;

  static TimeType of(PrimitiveObjectInspector inspector) {
    switch (inspector.getPrimitiveCategory()) {
      case TIMESTAMP:
        return TIMESTAMP;
      case INT:
        return INT;
      default:
        return BIGINT;
    }
  }

  ObjectInspector inspector() {
    switch (this) {
      case TIMESTAMP:
        return writableTimestampObjectInspector;
      case INT:
        return writableIntObjectInspector;
      default:
        return writableLongObjectInspector;
    }
  }

  /** A new writable. */
  Object write(long micros, EpochUnit unit) {
    switch (this) {
      case TIMESTAMP:
        return Timestamps.set(Timestamps.create(), micros);
      case INT:
        return new IntWritable(Math.toIntExact(unit.fromMicros(micros)));
      default:
        return new LongWritable(unit.fromMicros(micros));
    }
  }
}
