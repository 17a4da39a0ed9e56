package io.clickcomb.hive.udf;

import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory.writableIntObjectInspector;

import io.clickcomb.core.series.FunnelRows;
import io.clickcomb.core.series.FunnelRule;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector.PrimitiveCategory;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorUtils;
import org.apache.hadoop.io.IntWritable;

/** The aggregate {@code funnel}. */
@Description(
    name = "funnel",
    value = Funnel.USAGE + " - how many of the steps happened in order",
    extended =
        "Options: within=1h, unit=s|ms|us. One row fills one step.\nExample:\n"
            + "  SELECT ip, funnel(ts, 'within=1h', path = '/cart', path = '/checkout') FROM logs GROUP BY ip;")
public final class Funnel extends Aggregate {
  static final String USAGE = "funnel(ts, options, step1, step2, ...)";
  private static final int FIRST_STEP = 2;

  public Funnel() {
    super(USAGE);
  }

  @Override
  GenericUDAFEvaluator evaluator(Arguments arguments) throws UDFArgumentException {
    if (arguments.count() > FIRST_STEP + FunnelRule.MOST_STEPS) {
      throw arguments.error("a funnel may have at most " + FunnelRule.MOST_STEPS + " steps.");
    }
    String options = arguments.expect(FIRST_STEP + 1, Integer.MAX_VALUE).options(1, "within=1h");
    arguments.checked(() -> new FunnelRule(options));
    return new Evaluator(options);
  }

  @SuppressWarnings({"serial", "NullAway.Init"}) // Hive calls open and bind first.
  private static final class Evaluator extends MergingEvaluator<FunnelRows> {
    private final String options;
    private transient FunnelRule rule;
    private transient TimeArgument time;
    private transient PrimitiveObjectInspector[] steps;

    Evaluator(String options) {
      super(USAGE);
      this.options = options;
    }

    @Override
    ObjectInspector open() {
      rule = new FunnelRule(options);
      return writableIntObjectInspector;
    }

    @Override
    void bind(Arguments arguments) throws UDFArgumentException {
      time = arguments.time(0, "ts", rule.unit());
      steps = new PrimitiveObjectInspector[arguments.count() - FIRST_STEP];
      for (int i = 0; i < steps.length; i++) {
        steps[i] =
            arguments.primitive(
                FIRST_STEP + i,
                "step" + (i + 1),
                "a condition such as path = '/cart'",
                PrimitiveCategory.BOOLEAN);
      }
    }

    @Override
    FunnelRows newState() {
      return new FunnelRows(rule);
    }

    @Override
    void add(FunnelRows state, Object[] row) {
      int matched = 0;
      for (int i = 0; i < steps.length; i++) {
        Object step = row[FIRST_STEP + i];
        matched |=
            step != null && PrimitiveObjectInspectorUtils.getBoolean(step, steps[i]) ? 1 << i : 0;
      }
      if (row[0] != null) {
        state.add(time.micros(row[0]), matched);
      }
    }

    @Override
    Object result(FunnelRows state) {
      return new IntWritable(state.depth());
    }
  }
}
