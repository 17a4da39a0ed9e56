package io.clickcomb.hive.udf;

import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.parse.SemanticException;
import org.apache.hadoop.hive.ql.udf.generic.AbstractGenericUDAFResolver;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFParameterInfo;

/** An aggregate or window function, whose call is checked where Hive shows the constants. */
abstract class Aggregate extends AbstractGenericUDAFResolver {
  private final String usage;

  Aggregate(String usage) {
    this.usage = usage;
  }

  abstract GenericUDAFEvaluator evaluator(Arguments arguments) throws UDFArgumentException;

  @Override
  public final GenericUDAFEvaluator getEvaluator(GenericUDAFParameterInfo call)
      throws SemanticException {
    return evaluator(Arguments.of(usage, call.getParameterObjectInspectors()));
  }
}
