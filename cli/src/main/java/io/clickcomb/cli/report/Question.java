package io.clickcomb.cli.report;

import static io.clickcomb.cli.terminal.WrongUsage.checked;
import static java.util.Objects.requireNonNull;

import io.clickcomb.cli.model.PathPattern;
import io.clickcomb.cli.model.Period;
import io.clickcomb.cli.model.Stretch;
import io.clickcomb.cli.terminal.WrongUsage;
import io.clickcomb.cli.workspace.Pages;
import io.clickcomb.core.option.Zones;
import io.clickcomb.core.text.Messages;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that choose a period, goals and output. They leave a kept model as it is. */
public final class Question {
  private static final int MOST_STEPS = 32;

  @Option(
      names = "--report",
      paramLabel = "FILE.html",
      description = "Also write a page with charts and rankings.")
  @Nullable Path report;

  @Option(names = "--json", description = "Print the figures as one JSON object.")
  boolean json;

  @Option(
      names = "--panels",
      description = "As --json, with the rows of every panel of the report.")
  boolean panels;

  @Option(
      names = "--export",
      paramLabel = "DIR",
      description = "Write pageviews.parquet and visits.parquet.")
  @Nullable Path export;

  @Option(
      names = "--since",
      paramLabel = "WHEN",
      description = "The period's start: a date, a time, or an age such as 7d.")
  @Nullable String since;

  @Option(
      names = "--until",
      paramLabel = "WHEN",
      description = "The period's end. A date is included.")
  @Nullable String until;

  @Option(
      names = "--zone",
      paramLabel = "ZONE",
      description = "The zone of dates, charts and weeks. Default: that of --timezone.")
  @Nullable String zone;

  @Option(
      names = "--compare",
      description = "Compare with the period just before, as far as the log covers both.")
  boolean compare;

  @Option(
      names = "--where",
      paramLabel = "CONDITION",
      description =
          "Only the sessions that meet this SQL on visits, such as \"source = 'Google'\".")
  @Nullable String where;

  @Option(
      names = "--panel",
      paramLabel = "FILE.hql",
      description = "Add this query's result to the report. It may be repeated.")
  List<Path> panelFiles = new ArrayList<>();

  /** They are read once, by the check. */
  final List<PanelFile> ownPanels = new ArrayList<>();

  @Option(
      names = "--goal",
      paramLabel = "PATH",
      description =
          "A page, a download or 'POST /path' to convert on. It may have *, and be repeated.")
  List<String> goals = new ArrayList<>();

  @Option(
      names = "--goal-value",
      paramLabel = "EXPR",
      description = "SQL for the worth of a conversion, such as \"url_param(query, 'total')\".")
  @Nullable String goalValue;

  @Option(
      names = "--funnel",
      paramLabel = "PATH",
      split = ",",
      description = "Goals to be reached in this order.")
  List<String> funnel = new ArrayList<>();

  /** Whether the visits must be found anew, for hosts that are not the kept ones. */
  boolean hasOtherSite;

  /** Refuses what is wrong before any work is done. */
  public void check() throws IOException {
    ZoneId shown = zone("UTC");
    Period period = period(shown, Instant.now());
    if (period.since() >= period.until()) {
      throw new WrongUsage("--since must be before --until.");
    }
    if (compare && since == null) {
      throw new WrongUsage("--compare needs --since, as in --since 7d.");
    }
    goals.forEach(goal -> checked("--goal", () -> PathPattern.ofAction(goal)));
    funnel.forEach(step -> checked("--funnel", () -> PathPattern.ofAction(step)));
    if (goalValue != null && (goals.isEmpty() || goalValue.isBlank())) {
      throw new WrongUsage(
          "--goal-value needs an expression and a --goal, as in --goal /thanks --goal-value 20.");
    }
    if (funnel.size() > MOST_STEPS || goals.size() > MOST_STEPS) {
      throw new WrongUsage("there may be " + MOST_STEPS + " goals, and as many steps in a funnel.");
    }
    if (where != null && where.isBlank()) {
      throw new WrongUsage("--where needs a condition, as in --where \"source = 'Google'\".");
    }
    Set<String> names = new HashSet<>(panelFiles.isEmpty() ? List.of() : HtmlReport.placedPanels());
    for (Path file : panelFiles) {
      PanelFile panel = PanelFile.read(file);
      if (!names.add(panel.name())) {
        throw new WrongUsage(
            "the report already has a panel "
                + Messages.quote(panel.name())
                + ". Give "
                + file
                + " another name.");
      }
      ownPanels.add(panel);
    }
    if (report != null) {
      Pages.requireWritable("--report", report);
    }
    if (export != null) {
      Export.check(export);
    }
  }

  /** The sample has a goal and a funnel, which its report shows unless others were named. */
  public void suggest(List<String> steps) {
    if (goals.isEmpty() && funnel.isEmpty()) {
      goals.add(steps.get(steps.size() - 1));
      funnel.addAll(steps);
    }
  }

  /** Whether any flag was given that only an answer can satisfy. */
  public boolean asksForOutput() {
    return json
        || needsAllPanels()
        || export != null
        || since != null
        || until != null
        || where != null
        || !ownPanels.isEmpty()
        || !goals.isEmpty()
        || !funnel.isEmpty();
  }

  boolean needsAllPanels() {
    return report != null || panels;
  }

  ZoneId zone(String otherwise) {
    return checked("--zone", () -> Zones.parse(Objects.requireNonNullElse(zone, otherwise)));
  }

  Period period(ZoneId shown, Instant now) {
    return new Period(
        since == null
            ? Long.MIN_VALUE
            : checked("--since", () -> Moment.millis(requireNonNull(since), shown, false, now)),
        until == null
            ? Long.MAX_VALUE
            : checked("--until", () -> Moment.millis(requireNonNull(until), shown, true, now)));
  }

  /** An open period ends now if it starts at an age, and otherwise with the log's last day. */
  Period closed(Period period, ZoneId shown, Instant now, Stretch log) {
    long end =
        period.until() != Long.MAX_VALUE
            ? period.until()
            : Moment.isAge(requireNonNull(since))
                ? now.toEpochMilli()
                : LocalDate.ofInstant(
                        Instant.ofEpochMilli(Math.max(period.since(), log.lastMillis())), shown)
                    .plusDays(1)
                    .atStartOfDay(shown)
                    .toInstant()
                    .toEpochMilli();
    return new Period(period.since(), end);
  }
}
