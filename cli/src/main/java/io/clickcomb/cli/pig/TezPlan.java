package io.clickcomb.cli.pig;

import io.clickcomb.cli.flow.Figure;
import io.clickcomb.cli.flow.Operator;
import io.clickcomb.cli.flow.Plan;
import io.clickcomb.cli.flow.Stage;
import io.clickcomb.cli.flow.TezEvents;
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
    List<String> samplers =
        vertices.stream()
            .filter(TezOperator::isSampleAggregation)
            .map(vertex -> vertex.getOperatorKey().toString())
            .toList();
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

  /** What a stage sends to a sampler are copies of its rows, and what it gets back are none. */
  private static Stage stage(TezOperator vertex, String name, List<String> samplers) {
    String key = vertex.getOperatorKey().toString();
    Stage all =
        Stage.onTez(
            key,
            name,
            Figure.of(key, "INPUT_RECORDS_PROCESSED", "REDUCE_INPUT_RECORDS"),
            Figure.of(key, "OUTPUT_RECORDS"));
    Figure rowsIn = all.rowsIn();
    Figure rowsOut = all.rowsOut();
    Figure bytesOut = all.bytesOut();
    for (String sampler : samplers) {
      rowsIn =
          rowsIn.minus(key, TezEvents.ofEdge(key, "INPUT", sampler, "INPUT_RECORDS_PROCESSED"));
      rowsOut = rowsOut.minus(key, TezEvents.ofEdge(key, "OUTPUT", sampler, "OUTPUT_RECORDS"));
      bytesOut = bytesOut.minus(key, TezEvents.ofEdge(key, "OUTPUT", sampler, "OUTPUT_BYTES"));
    }
    return new Stage(
        key,
        name + (vertex.isSampleAggregation() ? " (sample)" : ""),
        rowsIn,
        rowsOut,
        all.bytesIn(),
        bytesOut);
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
