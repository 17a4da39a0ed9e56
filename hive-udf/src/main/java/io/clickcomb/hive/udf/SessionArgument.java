package io.clickcomb.hive.udf;

import static java.util.Objects.requireNonNull;

import io.clickcomb.core.session.Session;
import io.clickcomb.core.text.Messages;
import io.clickcomb.core.time.EpochUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorUtils;
import org.jspecify.annotations.Nullable;

/** Reads a struct that {@code sessions} returned, by the names of its fields. */
final class SessionArgument {
  private static final List<String> FIELDS =
      Arrays.asList(
          "start_ts",
          "end_ts",
          "events",
          "pages",
          "entry_page",
          "entry_ts",
          "exit_page",
          "exit_ts");

  private final StructObjectInspector struct;
  private final List<StructField> fields = new ArrayList<>();
  private final TimeArgument[] times;
  private final PrimitiveObjectInspector[] counts;
  private final TextArgument[] pages;

  SessionArgument(Arguments arguments, int index, EpochUnit unit) throws UDFArgumentException {
    UDFArgumentException wrong =
        arguments.wrongType(
            index,
            "session",
            "one element of what sessions returns: a STRUCT with " + Messages.list(FIELDS));
    if (!(arguments.any(index) instanceof StructObjectInspector)) {
      throw wrong;
    }
    struct = (StructObjectInspector) arguments.any(index);
    for (String name : FIELDS) {
      fields.add(
          struct.getAllStructFieldRefs().stream()
              .filter(field -> field.getFieldName().equalsIgnoreCase(name))
              .findAny()
              .orElseThrow(() -> wrong));
    }
    Arguments parts =
        arguments.with(
            fields.stream()
                .map(StructField::getFieldObjectInspector)
                .toArray(ObjectInspector[]::new));
    try {
      times =
          new TimeArgument[] {
            parts.time(0, "", unit),
            parts.time(1, "", unit),
            parts.time(5, "", unit),
            parts.time(7, "", unit)
          };
      counts = new PrimitiveObjectInspector[] {parts.number(2, ""), parts.number(3, "")};
      pages = new TextArgument[] {parts.string(4, ""), parts.string(6, "")};
    } catch (UDFArgumentException e) {
      throw wrong;
    }
  }

  TimeType timeType() {
    return times[0].type();
  }

  /** Null for a session without a start, as an outer join makes. */
  @Nullable Session read(@Nullable Object value) {
    if (value == null || struct.getStructFieldData(value, fields.get(0)) == null) {
      return null;
    }
    Session session =
        new Session(
            times[0].micros(get(value, 0)),
            times[1].micros(get(value, 1)),
            PrimitiveObjectInspectorUtils.getLong(get(value, 2), counts[0]));
    long pageCount = PrimitiveObjectInspectorUtils.getLong(get(value, 3), counts[1]);
    if (pageCount > 0) {
      session.setPages(
          pageCount,
          requireNonNull(pages[0].read(get(value, 4))).copy(),
          times[2].micros(get(value, 5)),
          requireNonNull(pages[1].read(get(value, 6))).copy(),
          times[3].micros(get(value, 7)));
    }
    return session;
  }

  private Object get(Object value, int field) {
    Object data = struct.getStructFieldData(value, fields.get(field));
    if (data == null) {
      throw new IllegalArgumentException("a session has a null " + FIELDS.get(field) + ".");
    }
    return data;
  }
}
