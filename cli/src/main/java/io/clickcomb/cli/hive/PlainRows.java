package io.clickcomb.cli.hive;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.serde2.FetchFormatter;
import org.apache.hadoop.hive.serde2.SerDeUtils;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.MapObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.jspecify.annotations.Nullable;

/**
 * Hands out rows as plain Java values. Hive's own formatter joins them into one ambiguous string.
 */
public final class PlainRows implements FetchFormatter<List<@Nullable Object>> {
  @Override
  public void initialize(Configuration conf, Properties properties) {}

  @Override
  public List<@Nullable Object> convert(Object row, ObjectInspector inspector) {
    return new ArrayList<>(struct(row, (StructObjectInspector) inspector, true).values());
  }

  private static @Nullable Object plain(@Nullable Object value, ObjectInspector inspector) {
    if (value == null) {
      return null;
    }
    if (inspector instanceof PrimitiveObjectInspector primitive) {
      return primitive(primitive.getPrimitiveJavaObject(value));
    }
    if (inspector instanceof StructObjectInspector struct) {
      return struct(value, struct, false);
    }
    if (inspector instanceof ListObjectInspector list && list.getList(value) != null) {
      return list.getList(value).stream()
          .map(item -> plain(item, list.getListElementObjectInspector()))
          .toList();
    }
    if (inspector instanceof MapObjectInspector map && map.getMap(value) != null) {
      Map<String, @Nullable Object> entries = new LinkedHashMap<>();
      map.getMap(value)
          .forEach(
              (key, item) ->
                  entries.put(
                      String.valueOf(plain(key, map.getMapKeyObjectInspector())),
                      plain(item, map.getMapValueObjectInspector())));
      return entries;
    }
    return inspector.getCategory() == ObjectInspector.Category.UNION
        ? SerDeUtils.getJSONString(value, inspector)
        : null;
  }

  private static Map<String, @Nullable Object> struct(
      Object value, StructObjectInspector inspector, boolean byPosition) {
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    for (StructField field : inspector.getAllStructFieldRefs()) {
      fields.put(
          byPosition ? Integer.toString(fields.size()) : field.getFieldName(),
          plain(inspector.getStructFieldData(value, field), field.getFieldObjectInspector()));
    }
    return fields;
  }

  static @Nullable Object primitive(@Nullable Object value) {
    if (value instanceof HiveDecimal decimal) {
      return decimal.bigDecimalValue();
    }
    if (value instanceof byte[] bytes) {
      return HexFormat.of().formatHex(bytes);
    }
    return value == null || value instanceof Number || value instanceof Boolean
        ? value
        : value.toString();
  }

  @Override
  public void close() {}
}
