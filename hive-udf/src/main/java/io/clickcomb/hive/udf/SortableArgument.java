package io.clickcomb.hive.udf;

import io.clickcomb.core.text.ByteRange;
import java.util.Collections;
import java.util.List;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.serde2.AbstractSerDe;
import org.apache.hadoop.hive.serde2.ByteStream;
import org.apache.hadoop.hive.serde2.SerDeException;
import org.apache.hadoop.hive.serde2.binarysortable.BinarySortableSerDe;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/** Reads an argument of any type as the bytes that Hive's shuffle would sort it by. */
final class SortableArgument {
  private static final boolean[] ASCENDING = {false};
  private static final byte[] NULL_MARK = {BinarySortableSerDe.ZERO};
  private static final byte[] VALUE_MARK = {BinarySortableSerDe.ONE};

  private final List<ObjectInspector> inspector;
  private final @Nullable Object[] field = new Object[1];
  private final ByteStream.Output bytes = new ByteStream.Output();
  private final ByteRange range = new ByteRange();

  SortableArgument(ObjectInspector inspector) {
    this.inspector = Collections.singletonList(inspector);
  }

  /** Turns such bytes back into a row of one field. */
  static AbstractSerDe decoder(String type) throws SerDeException {
    Properties table = new Properties();
    table.setProperty("columns", "value");
    table.setProperty("columns.types", type);
    table.setProperty("serialization.sort.order.null", "a");
    AbstractSerDe decoder = new BinarySortableSerDe();
    decoder.initialize(new Configuration(false), table, null);
    return decoder;
  }

  /** Valid until the next row. Null is least. */
  ByteRange read(@Nullable Object value) {
    field[0] = value;
    bytes.reset();
    try {
      BinarySortableSerDe.serializeStruct(
          bytes, field, inspector, ASCENDING, NULL_MARK, VALUE_MARK);
    } catch (SerDeException e) {
      throw new IllegalArgumentException(e.getMessage(), e);
    }
    return range.set(bytes.getData(), 0, bytes.getLength());
  }
}
