package io.clickcomb.cli.pig;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.apache.pig.backend.hadoop.executionengine.HExecutionEngine;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.PhysicalOperator;
import org.apache.pig.impl.logicalLayer.FrontendException;
import org.apache.pig.newplan.Operator;
import org.apache.pig.newplan.OperatorPlan;
import org.apache.pig.newplan.logical.expression.ConstantExpression;
import org.apache.pig.newplan.logical.expression.LogicalExpression;
import org.apache.pig.newplan.logical.expression.MapLookupExpression;
import org.apache.pig.newplan.logical.expression.ProjectExpression;
import org.apache.pig.newplan.logical.expression.UserFuncExpression;
import org.apache.pig.newplan.logical.relational.LOFilter;
import org.apache.pig.newplan.logical.relational.LOSplitOutput;
import org.apache.pig.tools.pigstats.ScriptState;

/** Spells a filter's condition, from the logical plan, which alone knows the names of fields. */
final class PigConditions {
  private static final Map<String, String> SIGNS =
      Map.ofEntries(
          Map.entry("And", "AND"),
          Map.entry("Or", "OR"),
          Map.entry("Equal", "=="),
          Map.entry("NotEqual", "!="),
          Map.entry("GreaterThan", ">"),
          Map.entry("GreaterThanEqual", ">="),
          Map.entry("LessThan", "<"),
          Map.entry("LessThanEqual", "<="),
          Map.entry("Regex", "MATCHES"),
          Map.entry("Add", "+"),
          Map.entry("Subtract", "-"),
          Map.entry("Multiply", "*"),
          Map.entry("Divide", "/"),
          Map.entry("Mod", "%"));

  private PigConditions() {}

  static Optional<String> of(PhysicalOperator filter) {
    HExecutionEngine engine =
        (HExecutionEngine) ScriptState.get().getPigContext().getExecutionEngine();
    for (Map.Entry<Operator, PhysicalOperator> pair : engine.getLogToPhyMap().entrySet()) {
      OperatorPlan condition =
          pair.getKey() instanceof LOFilter logical
              ? logical.getFilterPlan()
              : pair.getKey() instanceof LOSplitOutput branch ? branch.getFilterPlan() : null;
      if (condition != null && filter.getOperatorKey().equals(pair.getValue().getOperatorKey())) {
        return Optional.of(
            spell(condition.getSources().get(0), false).replaceFirst("^[(](.*)[)]$", "$1"));
      }
    }
    return Optional.empty();
  }

  /** Text that is given to a function may be a salt or a key. */
  private static String spell(Operator part, boolean isArgument) {
    List<String> parts =
        Objects.requireNonNullElse(part.getPlan().getSuccessors(part), List.<Operator>of()).stream()
            .map(each -> spell(each, isArgument || part instanceof UserFuncExpression))
            .toList();
    if (part instanceof ConstantExpression constant) {
      return constant.getValue() instanceof String text
          ? "'" + (isArgument ? "…" : text) + "'"
          : String.valueOf(constant.getValue());
    }
    if (part instanceof ProjectExpression field) {
      return alias(field).orElse("$" + field.getColNum());
    }
    if (part instanceof UserFuncExpression call) {
      return call.getFuncSpec().getClassName().replaceFirst(".*[.]", "")
          + "("
          + String.join(", ", parts)
          + ")";
    }
    if (part instanceof MapLookupExpression lookup) {
      return parts.get(0) + "#'" + lookup.getLookupKey() + "'";
    }
    return switch (part.getName()) {
      case "Cast" -> parts.get(0);
      case "IsNull" -> "(" + parts.get(0) + " IS NULL)";
      case "Not" -> "(NOT " + parts.get(0) + ")";
      case "Negative" -> "-" + parts.get(0);
      case "Dereference" -> parts.get(0) + "." + alias((LogicalExpression) part).orElse("…");
      default ->
          SIGNS.containsKey(part.getName())
              ? "(" + String.join(" " + SIGNS.get(part.getName()) + " ", parts) + ")"
              : part.getName() + "(" + String.join(", ", parts) + ")";
    };
  }

  private static Optional<String> alias(LogicalExpression field) {
    try {
      return Optional.ofNullable(field.getFieldSchema()).map(schema -> schema.alias);
    } catch (FrontendException unknown) {
      return Optional.empty();
    }
  }
}
