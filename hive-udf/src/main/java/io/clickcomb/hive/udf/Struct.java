package io.clickcomb.hive.udf;

import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;

/** Builds the inspector of a struct or of a table function's row. */
final class Struct {
  private final List<String> names = new ArrayList<>();
  private final List<ObjectInspector> inspectors = new ArrayList<>();

  Struct field(String name, ObjectInspector inspector) {
    names.add(name);
    inspectors.add(inspector);
    return this;
  }

  StructObjectInspector inspector() {
    return ObjectInspectorFactory.getStandardStructObjectInspector(names, inspectors);
  }
}
