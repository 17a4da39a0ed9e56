package io.clickcomb.hive.serde;

import org.apache.hadoop.hive.common.type.Timestamp;
import org.apache.hadoop.hive.serde2.io.TimestampWritableV2;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;

/**
 * The one place that knows Hive's TIMESTAMP classes, which differ between its versions. A TIMESTAMP
 * means UTC. Not part of the public interface.
 */
public final class Timestamps {
  private static final long MICROS_PER_SECOND = 1_000_000;

  private Timestamps() {}

  /** A writable to pass to {@link #set}. */
  public static Object create() {
    return new TimestampWritableV2();
  }

  public static Object set(Object writable, long micros) {
    long seconds = Math.floorDiv(micros, MICROS_PER_SECOND);
    int nanos = (int) Math.floorMod(micros, MICROS_PER_SECOND) * 1000;
    ((TimestampWritableV2) writable).set(Timestamp.ofEpochSecond(seconds, nanos));
    return writable;
  }

  public static long micros(Object value, PrimitiveObjectInspector inspector) {
    TimestampWritableV2 time = (TimestampWritableV2) inspector.getPrimitiveWritableObject(value);
    return time.getSeconds() * MICROS_PER_SECOND + time.getNanos() / 1000;
  }
}
