package io.clickcomb.hive.serde;

import io.clickcomb.core.log.ColumnType;
import io.clickcomb.core.log.LogColumn;
import io.clickcomb.core.text.ByteRange;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorConverters;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** One column of the current line, as a reused writable of its declared type. */
final class HiveColumn {
  private final LogColumn column;
  private final ObjectInspector inspector;
  private final ObjectInspectorConverters.@Nullable Converter cast;

  private final Text text = new Text();
  private final BytesWritable binary = new BytesWritable();
  private final IntWritable intValue = new IntWritable();
  private final LongWritable longValue = new LongWritable();
  private final Object time = Timestamps.create();

  HiveColumn(LogColumn column, @Nullable TypeInfo declared) {
    this.column = column;
    TypeInfo natural = naturalType(column.type());
    TypeInfo type = declared == null ? natural : declared;
    if (!type.equals(natural) && !converts(column, type)) {
      throw new IllegalArgumentException(
          "column "
              + column.name()
              + " is declared as "
              + type
              + ". Declare it as "
              + natural
              + ".");
    }
    inspector = TypeInfoUtils.getStandardWritableObjectInspectorFromTypeInfo(type);
    cast =
        type.equals(natural)
            ? null
            : ObjectInspectorConverters.getConverter(
                TypeInfoUtils.getStandardWritableObjectInspectorFromTypeInfo(natural), inspector);
  }

  private static TypeInfo naturalType(ColumnType type) {
    switch (type) {
      case TEXT:
        return TypeInfoFactory.stringTypeInfo;
      case BINARY:
        return TypeInfoFactory.binaryTypeInfo;
      case INT:
        return TypeInfoFactory.intTypeInfo;
      case LONG:
        return TypeInfoFactory.longTypeInfo;
      default:
        return TypeInfoFactory.timestampTypeInfo;
    }
  }

  /** A standard column takes only types that lose nothing: a size in an INT would wrap around. */
  private static boolean converts(LogColumn column, TypeInfo type) {
    if (!column.isStandard()) {
      return type.getCategory() == ObjectInspector.Category.PRIMITIVE;
    }
    boolean asText =
        type.equals(TypeInfoFactory.stringTypeInfo) && column.type() != ColumnType.BINARY;
    boolean asVarchar =
        type.getTypeName().startsWith("varchar") && column.type() == ColumnType.TEXT;
    boolean wider = type.equals(TypeInfoFactory.longTypeInfo) && column.type() == ColumnType.INT;
    return asText || asVarchar || wider;
  }

  ObjectInspector inspector() {
    return inspector;
  }

  /** The parser's column, if its values need no cast. */
  @Nullable LogColumn uncast() {
    return cast == null ? column : null;
  }

  @Nullable Object get() {
    if (!column.load()) {
      return null;
    }
    return cast == null ? writable() : cast.convert(writable());
  }

  private Object writable() {
    ByteRange bytes = column.text();
    switch (column.type()) {
      case TEXT:
        text.set(bytes.bytes(), bytes.from(), bytes.length());
        return text;
      case BINARY:
        binary.set(bytes.bytes(), bytes.from(), bytes.length());
        return binary;
      case INT:
        intValue.set((int) column.number());
        return intValue;
      case LONG:
        longValue.set(column.number());
        return longValue;
      default:
        return Timestamps.set(time, column.number() * 1000);
    }
  }
}
