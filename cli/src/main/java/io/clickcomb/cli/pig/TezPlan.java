package io.clickcomb.cli.pig;

import io.clickcomb.cli.flow.Figure;
import io.clickcomb.cli.flow.Operator;
import io.clickcomb.cli.flow.Plan;
import io.clickcomb.cli.flow.Stage;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.PhysicalOperator;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.POLoad;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.POStore;
import org.apache.pig.backend.hadoop.executionengine.tez.plan.TezOperator;
import org.apache.pig.backend.hadoop.executionengine.tez.plan.TezPlanContainer;
import org.apache.pig.backend.hadoop.executionengine.tez.runtime.TezInput;
import org.apache.pig.backend.hadoop.executionengine.tez.runtime.TezOutput;

/** Reads what Pig plans to run on Tez. */
final class TezPlan {
  private TezPlan() {}

  static Plan read(TezPlanContainer jobs) {
    Plan plan = new Plan();
    Map<String, PigOperators> stages = new LinkedHashMap<>();
    List<TezOperator> vertices =
        PigPlans.inOrder(jobs).stream()
            .flatMap(job -> PigPlans.inOrder(job.getTezOperPlan()).stream())
            .toList();
    List<TezOperator> samplers =
        vertices.stream().filter(TezOperator::isSampleAggregation).toList();
    for (TezOperator vertex : vertices) {
      if (vertex.isVertexGroup() || vertex.plan == null || vertex.plan.isEmpty()) {
        continue;
      }
      String key = vertex.getOperatorKey().toString();
      PigOperators operators = new PigOperators(plan, key, vertex.plan, shuffleKind(vertex));
      stages.put(key, operators);
      plan.add(
          stage(
              vertex,
              (operators.of(POLoad.class).isEmpty() ? "Reducer " : "Map ") + stages.size(),
              samplers));
    }
    stages.forEach(
        (key, from) -> {
          for (TezOutput sender : from.of(TezOutput.class)) {
            Stream.of(sender.getTezOutputs())
                .filter(name -> !(sender instanceof POStore))
                .map(stages::get)
                .filter(Objects::nonNull)
                .forEach(to -> plan.link(from.id((PhysicalOperator) sender), receiver(to, key)));
          }
        });
    PigPlans.linkFiles(plan, stages.values());
    return plan;
  }

  /** What a stage also sends to a sampler are copies of its rows, and what it gets back is none. */
  private static Stage stage(TezOperator vertex, String name, List<TezOperator> samplers) {
    String key = vertex.getOperatorKey().toString();
    Figure rowsIn = Figure.of(key, "INPUT_RECORDS_PROCESSED", "REDUCE_INPUT_RECORDS");
    Figure rowsOut = Figure.of(key, "OUTPUT_RECORDS");
    for (TezOperator sampler : samplers) {
      String samplerKey = sampler.getOperatorKey().toString();
      if (vertex.inEdges.containsKey(sampler.getOperatorKey())) {
        rowsIn = rowsIn.minus(samplerKey, "OUTPUT_RECORDS");
      }
      if (vertex.outEdges.containsKey(sampler.getOperatorKey()) && vertex.outEdges.size() > 1) {
        // No counter tells each sender's share of a sample.
        rowsOut =
            sampler.inEdges.size() == 1
                ? rowsOut.minus(samplerKey, "REDUCE_INPUT_RECORDS")
                : Figure.UNKNOWN;
      }
    }
    return Stage.onTez(
        key, name + (vertex.isSampleAggregation() ? " (sample)" : ""), rowsIn, rowsOut);
  }

  private static Operator.Kind shuffleKind(TezOperator vertex) {
    if (vertex.isSampleAggregation()) {
      return Operator.Kind.PASS;
    }
    return vertex.isGlobalSort()
        ? Operator.Kind.SORT
        : vertex.isRegularJoin() || vertex.isSkewedJoin()
            ? Operator.Kind.JOIN
            : Operator.Kind.GROUP;
  }

  private static String receiver(PigOperators stage, String sender) {
    return stage.of(TezInput.class).stream()
        .filter(input -> List.of(input.getTezInputs()).contains(sender))
        .map(input -> stage.id((PhysicalOperator) input))
        .findFirst()
        .orElse(stage.firstId());
  }
}
