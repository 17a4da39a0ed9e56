package io.clickcomb.hive.udf;

import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;

/** The aggregate {@code latest_by}. */
@Description(
    name = "latest_by",
    value = LatestBy.USAGE + " - the value at the greatest order",
    extended =
        "A null value counts. A tie takes the greatest value.\nExample:\n"
            + "  SELECT ip, latest_by(path, ts) FROM logs GROUP BY ip;")
public final class LatestBy extends Aggregate {
  static final String USAGE = "latest_by(value, order)";

  public LatestBy() {
    super(USAGE);
  }

  @Override
  GenericUDAFEvaluator evaluator(Arguments arguments) throws UDFArgumentException {
    return new ExtremeEvaluator(USAGE, arguments, /* latest= */ true);
  }
}
