package io.clickcomb.hive.udf;

import io.clickcomb.core.aggregate.SortableBytes;
import io.clickcomb.core.series.Extreme;
import io.clickcomb.core.text.ByteRange;
import java.util.List;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.serde2.AbstractSerDe;
import org.apache.hadoop.hive.serde2.SerDeException;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorUtils;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.io.BytesWritable;
import org.jspecify.annotations.Nullable;

/** Runs {@code latest_by} and {@code earliest_by}. */
@SuppressWarnings({"serial", "NullAway.Init"}) // Hive calls open and bind first.
final class ExtremeEvaluator extends MergingEvaluator<Extreme<ByteRange>> {
  private final boolean latest;
  private final String valueType;
  private transient SortableArgument value;
  private transient SortableArgument order;
  private transient AbstractSerDe decoder;
  private transient ObjectInspector resultInspector;

  ExtremeEvaluator(String usage, Arguments arguments, boolean latest) throws UDFArgumentException {
    super(usage);
    arguments.expect(2, 2).order(1);
    this.latest = latest;
    this.valueType = arguments.any(0).getTypeName();
  }

  @Override
  ObjectInspector open() throws HiveException {
    try {
      decoder = SortableArgument.decoder(valueType);
      resultInspector =
          ((StructObjectInspector) decoder.getObjectInspector())
              .getStructFieldRef("value")
              .getFieldObjectInspector();
      return resultInspector;
    } catch (SerDeException e) {
      throw new HiveException(e);
    }
  }

  @Override
  void bind(Arguments arguments) throws UDFArgumentException {
    value = new SortableArgument(arguments.any(0));
    order = arguments.order(1);
  }

  @Override
  Extreme<ByteRange> newState() {
    return new Extreme<>(SortableBytes.VALUES, latest);
  }

  @Override
  void add(Extreme<ByteRange> state, Object[] row) {
    if (row[1] != null) {
      state.add(order.read(row[1]), () -> value.read(row[0]));
    }
  }

  @Override
  @Nullable Object result(Extreme<ByteRange> state) throws HiveException {
    ByteRange bytes = state.value();
    if (bytes == null) {
      return null;
    }
    try {
      List<?> row = (List<?>) decoder.deserialize(new BytesWritable(bytes.copy()));
      // The decoder reuses its objects, and a window keeps its results.
      return ObjectInspectorUtils.copyToStandardObject(row.get(0), resultInspector);
    } catch (SerDeException e) {
      throw new HiveException(e);
    }
  }
}
