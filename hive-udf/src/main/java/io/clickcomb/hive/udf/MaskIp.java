package io.clickcomb.hive.udf;

import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory.javaStringObjectInspector;

import io.clickcomb.core.web.Addresses;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/** The function {@code mask_ip}. */
@Description(
    name = "mask_ip",
    value = MaskIp.USAGE + " - the address of the /24 or /48 network; null for a host name",
    extended = "Example:\n  SELECT mask_ip(ip) FROM logs;")
@SuppressWarnings("NullAway.Init") // Hive calls initialize first.
public final class MaskIp extends RowFunction {
  static final String USAGE = "mask_ip(ip)";

  private transient TextArgument address;

  public MaskIp() {
    super(USAGE);
  }

  @Override
  ObjectInspector bind(Arguments arguments) throws UDFArgumentException {
    address = arguments.expect(1, 1).string(0, "ip");
    return javaStringObjectInspector;
  }

  @Override
  @Nullable Object apply(DeferredObject[] row) throws HiveException {
    String text = address.readString(row[0].get());
    return text == null ? null : Addresses.mask(text);
  }
}
