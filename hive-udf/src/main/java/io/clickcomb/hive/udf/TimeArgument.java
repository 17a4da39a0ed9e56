package io.clickcomb.hive.udf;

import io.clickcomb.core.time.EpochUnit;
import io.clickcomb.hive.serde.Timestamps;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorUtils;

/** Reads a time argument as epoch microseconds. */
final class TimeArgument {
  private final PrimitiveObjectInspector inspector;
  private final EpochUnit unit;
  private final TimeType type;

  TimeArgument(PrimitiveObjectInspector inspector, EpochUnit unit) {
    this.inspector = inspector;
    this.unit = unit;
    this.type = TimeType.of(inspector);
  }

  TimeType type() {
    return type;
  }

  /** The value must not be null. */
  long micros(Object value) {
    return type == TimeType.TIMESTAMP
        ? Timestamps.micros(value, inspector)
        : unit.toMicros(PrimitiveObjectInspectorUtils.getLong(value, inspector));
  }
}
