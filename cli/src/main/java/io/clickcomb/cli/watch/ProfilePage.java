package io.clickcomb.cli.watch;

import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import io.clickcomb.cli.flow.Operator;
import io.clickcomb.cli.flow.Run;
import io.clickcomb.cli.flow.Stage;
import io.clickcomb.cli.flow.State;
import io.clickcomb.cli.flow.Step;
import io.clickcomb.cli.flow.Tasks;
import io.clickcomb.cli.terminal.Units;
import io.clickcomb.cli.workspace.Pages;
import io.clickcomb.core.text.Messages;
import java.io.IOException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Draws a run as one page. The template escapes every value. */
final class ProfilePage {
  private static final String LAYOUT_LIBRARY = "/META-INF/resources/webjars/dagre/0.8.4/";
  private static final String UNKNOWN = "–";

  /** A larger step would swamp the drawing of the run, so it gets one of its own. */
  private static final int MOST_OPERATORS_IN_FLOW = 40;

  /** A larger run has a drawing for each step. */
  private static final int MOST_OPERATORS_IN_RUN = 120;

  private static final int LONGEST_DETAIL = 4000;

  private final Template template =
      Mustache.compiler().emptyStringIsFalse(true).compile(resource("profile.html"));
  private final Map<String, Object> frame =
      Pages.frame(
          resource("profile.css"),
          "/* dagre\n"
              + resource(LAYOUT_LIBRARY + "LICENSE")
              + "*/\n"
              + resource(LAYOUT_LIBRARY + "dist/dagre.min.js")
              + "\n"
              + resource("profile.js")
              + resource("follow.js"));

  ProfilePage() throws IOException {}

  private static String resource(String name) throws IOException {
    return Pages.resource(ProfilePage.class, name);
  }

  /** A page that is {@code live} loads itself again. */
  String render(Run run, boolean live) {
    Graph flow = new Graph();
    List<Map<String, Object>> steps = new ArrayList<>();
    List<String> failedStages = new ArrayList<>();
    List<Step> all = run.steps();
    List<Outline> outlines = all.stream().map(step -> new Outline(step.plan())).toList();
    boolean isSmall =
        outlines.stream()
                .mapToInt(outline -> outline.operators().size())
                .filter(size -> size <= MOST_OPERATORS_IN_FLOW)
                .sum()
            <= MOST_OPERATORS_IN_RUN;
    long longestStage =
        all.stream()
            .flatMap(step -> step.plan().stages().stream().map(step::tasks))
            .mapToLong(Tasks::spanMillis)
            .max()
            .orElse(0);
    for (Step step : all) {
      int number = steps.size() + 1;
      Outline outline = outlines.get(number - 1);
      Graph own = new Graph();
      (isSmall && outline.operators().size() <= MOST_OPERATORS_IN_FLOW ? flow : own)
          .add(number, step, outline);
      steps.add(
          Map.of(
              "number", number,
              "title", Messages.printable(step.title()),
              "state", step.state().word(),
              "time", Units.seconds(step.millis()),
              "cause", step.cause(),
              "graph", own.isEmpty() ? "" : own.toJson(),
              "hasStages", !step.plan().stages().isEmpty(),
              "stages",
                  step.plan().stages().stream()
                      .sorted(Comparator.comparingInt(Stage::number))
                      .map(stage -> stage(step, stage, outline, longestStage))
                      .toList()));
      step.plan().stages().stream()
          .filter(stage -> step.tasks(stage).state() == State.FAILED)
          .forEach(stage -> failedStages.add("step " + number + ", " + stage.name()));
    }
    Map<String, Object> page = new HashMap<>(frame);
    page.put("live", live);
    page.put("name", Messages.printable(run.script().replaceAll("(^| )/[^+]*/", "$1")));
    page.put("started", inWords(run.start()));
    page.put("written", inWords(Instant.now()));
    page.put("state", run.state().word());
    page.put("time", Units.seconds(run.millis()));
    page.put("stepTime", Units.seconds(run.steps().stream().mapToLong(Step::millis).sum()));
    page.put("cause", run.cause());
    page.put("failedStages", String.join("; ", failedStages));
    page.put("notes", run.notes());
    page.put("graph", flow.isEmpty() ? "" : flow.toJson());
    page.put("steps", steps);
    page.put("isStarting", all.isEmpty() && !run.state().hasEnded());
    return template.execute(page);
  }

  private static String inWords(Instant time) {
    return time.truncatedTo(ChronoUnit.SECONDS).toString().replace("T", " ").replace("Z", " UTC");
  }

  private static Map<String, Object> stage(
      Step step, Stage stage, Outline outline, long longestMillis) {
    Tasks tasks = step.tasks(stage);
    boolean timed = !tasks.millis().isEmpty();
    List<Operator> operators =
        outline.operators().stream()
            .filter(operator -> operator.stage().equals(stage.key()))
            .toList();
    Map<String, Object> cells = new HashMap<>();
    cells.put("name", stage.name());
    cells.put(
        "does", operators.stream().map(Graph::name).distinct().collect(Collectors.joining(", ")));
    cells.put(
        "operators",
        operators.stream()
            .map(
                operator ->
                    Map.of(
                        "kind",
                        Graph.name(operator),
                        "detail",
                        Messages.shorten(Messages.printable(operator.detail()), LONGEST_DETAIL)))
            .toList());
    cells.put("state", tasks.state().word());
    cells.put("tasks", timed || tasks.count() > 0 ? Units.count(tasks.count()) : UNKNOWN);
    cells.put("time", timed ? Units.seconds(tasks.spanMillis()) : UNKNOWN);
    cells.put("share", Units.percent((double) tasks.spanMillis(), (double) longestMillis));
    cells.put("slowest", timed ? Units.seconds(tasks.slowestMillis()) : UNKNOWN);
    cells.put("median", timed ? Units.seconds(tasks.medianMillis()) : UNKNOWN);
    // The counters of a stage that did not finish are incomplete.
    Predicate<Long> isFinal = value -> tasks.state() == State.SUCCEEDED;
    cells.put(
        "rowsIn", step.value(stage.rowsIn()).filter(isFinal).map(Units::count).orElse(UNKNOWN));
    cells.put(
        "rowsOut", step.value(stage.rowsOut()).filter(isFinal).map(Units::count).orElse(UNKNOWN));
    cells.put(
        "bytesIn", step.value(stage.bytesIn()).filter(isFinal).map(Units::bytes).orElse(UNKNOWN));
    cells.put("bytesOut", step.bytesOut(stage).filter(isFinal).map(Units::bytes).orElse(UNKNOWN));
    return cells;
  }
}
