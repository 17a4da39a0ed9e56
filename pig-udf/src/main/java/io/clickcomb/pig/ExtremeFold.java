package io.clickcomb.pig;

import io.clickcomb.core.series.Extreme;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.jspecify.annotations.Nullable;

/** The work of {@link LatestBy} and {@link EarliestBy}. */
final class ExtremeFold extends Fold<Extreme<Tuple>> {
  private final boolean latest;

  ExtremeFold(boolean latest) {
    super((latest ? "LatestBy" : "EarliestBy") + "(rows.(value, order))");
    this.latest = latest;
  }

  @Override
  Schema schema(Arguments arguments) {
    arguments.expect(2, 2).order(1);
    return new Schema(arguments.as(0, null));
  }

  @Override
  Extreme<Tuple> newState() {
    return new Extreme<>(PigValues.VALUES, latest);
  }

  @Override
  void add(Extreme<Tuple> state, Tuple row) {
    Object order = PigValues.field(row, 1);
    if (order != null) {
      state.add(PigValues.tuple(order), () -> PigValues.tuple(PigValues.field(row, 0)));
    }
  }

  @Override
  @Nullable Object result(Extreme<Tuple> state, Arguments arguments) {
    return PigValues.field(state.value(), 0);
  }
}
