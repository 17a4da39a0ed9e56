package io.clickcomb.pig;

import io.clickcomb.core.series.FunnelRows;
import io.clickcomb.core.series.FunnelRule;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;

/** The work of {@link Funnel}. */
final class FunnelFold extends Fold<FunnelRows> {
  private static final String USAGE = "Funnel(events.(ts, step1, step2, ...))";

  private final FunnelRule rule;

  FunnelFold(String options) {
    super(USAGE);
    rule = Arguments.checked(USAGE, () -> new FunnelRule(options));
  }

  @Override
  Schema schema(Arguments arguments) {
    arguments.expect(2, 1 + FunnelRule.MOST_STEPS).time(0);
    for (int i = 1; i < arguments.count(); i++) {
      arguments.typed(i, "a boolean", DataType.BOOLEAN);
    }
    return Schemas.scalar(DataType.INTEGER);
  }

  @Override
  FunnelRows newState() {
    return new FunnelRows(rule);
  }

  @Override
  void add(FunnelRows state, Tuple row) {
    Object time = PigValues.field(row, 0);
    if (time != null) {
      int matched = 0;
      for (int i = 1; i < row.size(); i++) {
        matched |= Boolean.TRUE.equals(PigValues.field(row, i)) ? 1 << (i - 1) : 0;
      }
      state.add(PigValues.micros(time, rule.unit()), matched);
    }
  }

  @Override
  Object result(FunnelRows state, Arguments arguments) {
    return state.depth();
  }
}
