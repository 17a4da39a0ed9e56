package io.clickcomb.hive.incremental;

import org.apache.hadoop.hive.serde2.SerDeException;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;

/** Turns one kind of source's rows into Hive's, and back. */
interface RowCodec {
  ObjectInspector inspector() throws SerDeException;

  Object decode(Object row) throws SerDeException;

  default Object encode(Object row, ObjectInspector inspector) throws SerDeException {
    throw new SerDeException("a table of this source only reads.");
  }
}
