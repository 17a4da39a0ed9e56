package io.clickcomb.hive.udf;

import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory.javaStringObjectInspector;

import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;

/** The function {@code clickcomb_version}. */
@Description(
    name = "clickcomb_version",
    value = ClickcombVersion.USAGE + " - the release of the jar that this connection has loaded",
    extended = "Example:\n  SELECT clickcomb_version();")
public final class ClickcombVersion extends RowFunction {
  static final String USAGE = "clickcomb_version()";

  public ClickcombVersion() {
    super(USAGE);
  }

  @Override
  ObjectInspector bind(Arguments arguments) throws UDFArgumentException {
    arguments.expect(0, 0);
    return javaStringObjectInspector;
  }

  @Override
  String apply(DeferredObject[] row) {
    return ClickcombVersion.class.getPackage().getImplementationVersion();
  }
}
