package io.clickcomb.hive.udf;

import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory.writableStringObjectInspector;

import io.clickcomb.core.text.ByteRange;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorConverters;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.StringObjectInspector;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** Reads an argument as UTF-8 bytes, without making a String where Hive has bytes. */
final class TextArgument {
  private final PrimitiveObjectInspector inspector;
  private final ObjectInspectorConverters.@Nullable Converter toText;
  private final ByteRange range = new ByteRange();

  TextArgument(PrimitiveObjectInspector inspector) {
    this.inspector = inspector;
    this.toText =
        inspector instanceof StringObjectInspector
            ? null
            : ObjectInspectorConverters.getConverter(
                inspector, (ObjectInspector) writableStringObjectInspector);
  }

  /** Valid until the next row. */
  @Nullable ByteRange read(@Nullable Object value) {
    if (value == null) {
      return null;
    }
    Text text =
        (Text)
            (toText == null ? inspector.getPrimitiveWritableObject(value) : toText.convert(value));
    return text == null ? null : range.set(text.getBytes(), 0, text.getLength());
  }

  @Nullable String readString(@Nullable Object value) {
    ByteRange text = read(value);
    return text == null ? null : text.toString();
  }
}
