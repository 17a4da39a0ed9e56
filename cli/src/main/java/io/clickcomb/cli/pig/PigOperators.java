package io.clickcomb.cli.pig;

import io.clickcomb.cli.flow.Figure;
import io.clickcomb.cli.flow.Operator;
import io.clickcomb.cli.flow.Plan;
import io.clickcomb.cli.workspace.Workspace;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.PhysicalOperator;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.plans.PhysicalPlan;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.JoinPackager;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.MultiQueryPackager;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.POCollectedGroup;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.POCross;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.PODemux;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.POFRJoin;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.POFilter;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.POLimit;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.POLoad;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.POMergeJoin;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.POPackage;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.POSplit;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.POStore;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.POUnion;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.Packager;
import org.apache.pig.impl.io.FileSpec;
import org.jspecify.annotations.Nullable;

/** Adds the operators of one of Pig's stages to a plan. */
final class PigOperators {
  private final Plan plan;
  private final String stage;
  private final Operator.Kind shuffleKind;

  private final List<PhysicalOperator> all = new ArrayList<>();

  /** Where a shuffle serves several queries, the id of each one's first operator. */
  private final List<String> queries = new ArrayList<>();

  /** Pig's operators do not tell what a shuffle is for, so {@code shuffleKind} does. */
  PigOperators(Plan plan, String stage, PhysicalPlan physical, Operator.Kind shuffleKind) {
    this.plan = plan;
    this.stage = stage;
    this.shuffleKind = shuffleKind;

    add(physical, null);
  }

  /** A load's or a store's rows are counted under its kind and this name. */
  static String place(String location) {
    return location.replaceFirst("^file:/+", "/");
  }

  String id(PhysicalOperator operator) {
    return stage + " " + operator.getOperatorKey();
  }

  <T> List<T> of(Class<T> type) {
    return all.stream().filter(type::isInstance).map(type::cast).toList();
  }

  String firstId() {
    return id(all.get(0));
  }

  String lastId() {
    return id(all.get(all.size() - 1));
  }

  /** The operator that gets the rows which were sent with this index. */
  String receiverOf(int index) {
    return index < queries.size() ? queries.get(index) : firstId();
  }

  private void add(PhysicalPlan physical, @Nullable String from) {
    Deque<PhysicalOperator> waiting = new ArrayDeque<>(physical.getRoots());
    if (from != null) {
      waiting.forEach(root -> plan.link(from, id(root)));
    }
    Set<PhysicalOperator> seen = new HashSet<>(waiting);
    while (!waiting.isEmpty()) {
      PhysicalOperator operator = waiting.pop();
      all.add(operator);
      add(operator);
      for (PhysicalOperator next :
          Objects.requireNonNullElse(
              physical.getSuccessors(operator), List.<PhysicalOperator>of())) {
        plan.link(id(operator), id(next));
        if (seen.add(next)) {
          waiting.add(next);
        }
      }
    }
  }

  private void add(PhysicalOperator operator) {
    if (operator instanceof POLoad load) {
      addFile(operator, Operator.Kind.INPUT, load.getLFile());
    } else if (operator instanceof POStore store) {
      addFile(operator, Operator.Kind.OUTPUT, store.getSFile());
      plan.writes(stage, Path.of(place(store.getSFile().getFileName())));
    } else {
      plan.add(new Operator(id(operator), stage, kind(operator), detail(operator), Figure.UNKNOWN));
    }
    if (operator instanceof POSplit split) {
      split.getPlans().forEach(branch -> add(branch, id(split)));
    } else if (operator instanceof PODemux demux) {
      List<Packager> packagers =
          ((MultiQueryPackager) of(POPackage.class).get(0).getPkgr()).getPackagers();
      for (PhysicalPlan query : demux.getPlans()) {
        String id = id(demux) + " query " + queries.size();
        Packager packager = packagers.get(queries.size());
        plan.add(
            new Operator(
                id,
                stage,
                kind(packager),
                packager.isDistinct() ? "distinct" : "",
                Figure.UNKNOWN));
        queries.add(id);
        add(query, id);
      }
    }
  }

  private void addFile(PhysicalOperator operator, Operator.Kind kind, FileSpec file) {
    String name = file.getFileName();
    plan.add(
        name.contains(Workspace.directory().toString())
            ? new Operator(id(operator), stage, Operator.Kind.PASS, "", Figure.UNKNOWN)
            : new Operator(
                id(operator), stage, kind, place(name), Figure.of(kind.name(), place(name))));
  }

  private Operator.Kind kind(PhysicalOperator operator) {
    if (operator instanceof POPackage shuffle) {
      return shuffle.getPkgr() instanceof MultiQueryPackager
          ? Operator.Kind.PASS
          : kind(shuffle.getPkgr());
    }
    return Map.of(
            POFilter.class, Operator.Kind.FILTER,
            POSplit.class, Operator.Kind.BRANCH,
            POFRJoin.class, Operator.Kind.JOIN,
            POMergeJoin.class, Operator.Kind.JOIN,
            POCross.class, Operator.Kind.JOIN,
            POCollectedGroup.class, Operator.Kind.GROUP,
            POUnion.class, Operator.Kind.UNION,
            POLimit.class, Operator.Kind.LIMIT)
        .entrySet()
        .stream()
        .filter(type -> type.getKey().isInstance(operator))
        .map(Map.Entry::getValue)
        .findFirst()
        .orElse(Operator.Kind.PASS);
  }

  private Operator.Kind kind(Packager packager) {
    return packager instanceof JoinPackager
            || packager.getPackageType() == Packager.PackageType.JOIN
        ? Operator.Kind.JOIN
        : shuffleKind;
  }

  /** The alias and the line in the script. Pig numbers the relations that have no name. */
  private static String detail(PhysicalOperator operator) {
    List<String> words = new ArrayList<>();
    if (operator instanceof POFRJoin) {
      words.add("in memory");
    } else if (operator instanceof POPackage shuffle && shuffle.getPkgr().isDistinct()) {
      words.add("distinct");
    } else if (operator instanceof POFilter) {
      PigConditions.of(operator).ifPresent(words::add);
    }
    operator.getOriginalLocations().stream()
        .filter(where -> where.getLine() > 0)
        .findFirst()
        .ifPresent(
            where -> {
              if (where.getAlias() != null && !where.getAlias().matches("\\d+-\\d+")) {
                words.add(where.getAlias());
              }
              words.add("line " + where.getLine());
            });
    return String.join(", ", words);
  }
}
