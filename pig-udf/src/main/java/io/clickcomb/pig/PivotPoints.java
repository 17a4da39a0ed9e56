package io.clickcomb.pig;

import io.clickcomb.core.series.PivotFinder;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;

/** The peaks and valleys of a sorted bag. Options: plateau and prominence. */
public final class PivotPoints extends SortedBagFunction {
  private static final String USAGE = "PivotPoints(sorted.(key, order, value))";

  private final PivotFinder<Tuple> finder;

  public PivotPoints() {
    this("");
  }

  public PivotPoints(String options) {
    super(USAGE, "key, order");
    finder = Arguments.checked(USAGE, () -> new PivotFinder<>(options));
  }

  @Override
  public Schema outputSchema(Schema input) {
    Arguments arguments = Arguments.inBag(USAGE, input).expect(3, 3);
    arguments.order(1);
    arguments.typed(
        2,
        "a number",
        DataType.INTEGER,
        DataType.LONG,
        DataType.FLOAT,
        DataType.DOUBLE,
        DataType.BIGINTEGER,
        DataType.BIGDECIMAL);
    return Schemas.bag(
        "pivots",
        arguments.as(0, "key"),
        Schemas.field("position", DataType.LONG),
        arguments.as(1, "ts"),
        arguments.as(2, "value"),
        Schemas.field("kind", DataType.CHARARRAY));
  }

  @Override
  void startKey() {
    finder.reset();
  }

  @Override
  void add(Tuple row, DataBag results) {
    Number value = (Number) PigValues.field(row, 2);
    if (value != null && PigValues.field(row, 1) != null) {
      for (PivotFinder.Pivot<Tuple> pivot : finder.add(value.doubleValue(), () -> row)) {
        results.add(
            PigValues.tuple(
                PigValues.field(row, 0),
                pivot.position,
                PigValues.field(pivot.row, 1),
                PigValues.field(pivot.row, 2),
                pivot.kind));
      }
    }
  }
}
