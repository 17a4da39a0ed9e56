package io.clickcomb.hive.udf;

import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;

/** The aggregate {@code earliest_by}. */
@Description(
    name = "earliest_by",
    value = EarliestBy.USAGE + " - the value at the least order",
    extended =
        "A null value counts. A tie takes the greatest value.\nExample:\n"
            + "  SELECT ip, earliest_by(path, ts) FROM logs GROUP BY ip;")
public final class EarliestBy extends Aggregate {
  static final String USAGE = "earliest_by(value, order)";

  public EarliestBy() {
    super(USAGE);
  }

  @Override
  GenericUDAFEvaluator evaluator(Arguments arguments) throws UDFArgumentException {
    return new ExtremeEvaluator(USAGE, arguments, /* latest= */ false);
  }
}
