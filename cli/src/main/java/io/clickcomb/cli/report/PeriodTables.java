package io.clickcomb.cli.report;

import io.clickcomb.cli.engine.EngineFailure;
import io.clickcomb.cli.hive.HiveSession;
import io.clickcomb.cli.hive.SqlText;
import io.clickcomb.cli.model.ModelRun;
import io.clickcomb.cli.model.Overview;
import io.clickcomb.cli.model.Period;
import io.clickcomb.cli.model.Stretch;
import io.clickcomb.cli.terminal.Failure;
import java.io.IOException;
import java.time.Duration;

/** Makes the tables' names stand for their rows of one period, and of the chosen visits. */
final class PeriodTables {
  /** The step of the kept tallies. */
  private static final long QUARTER_MILLIS = 900_000;

  private static final Duration LONG_PERIOD = Duration.ofDays(20);

  private final ModelRun model;
  private final HiveSession hive;
  private final Overview overview;
  private final Question question;

  PeriodTables(ModelRun model, Overview overview, Question question) {
    this.model = model;
    this.hive = model.hive();
    this.overview = overview;
    this.question = question;
  }

  /** For a few queries, and no chart. */
  void choose(Period period) throws IOException {
    narrow(period, QUARTER_MILLIS);
    model.run("named_tables");
  }

  /** For all the panels. */
  void choose(Period period, TimeAxis axis) throws IOException {
    narrow(period, overview.stretches().isEmpty() ? QUARTER_MILLIS : axis.tallyMillis());
    if (model.database().isKept()
        && axis.lastMillis() - axis.firstMillis() > LONG_PERIOD.toMillis()) {
      model.step("Gathering the period", "gather");
    }
    model.run("named_tables");
  }

  private void narrow(Period period, long tallyMillis) throws IOException {
    Stretch log = overview.asOneStretch();
    boolean fine = tallyMillis % QUARTER_MILLIS != 0;
    long gap = Long.parseLong(hive.variable("gap_ms"));
    long viewsEnd =
        period.until() == Long.MAX_VALUE
            ? period.until()
            : Math.max(period.until(), overview.visitsEndMillis()) + gap + 1;
    hive.define("db", SqlText.name(model.database().name()));
    hive.define("visits_table", hive.variable("db") + ".visits");
    // The visit of an earlier page view has expired.
    hive.define("since_ms", "(" + Math.max(period.since(), log.firstMillis()) + ")");
    hive.define("until_ms", "(" + period.until() + ")");
    hive.define("period_days", period.days());
    hive.define("view_days", new Period(period.since(), viewsEnd).days());
    hive.define("whole_days", fine ? "false" : period.wholeDays());
    hive.define("timeless", String.valueOf(period.equals(Period.ALL_TIME)));
    hive.define("more_tallies", "");
    hive.define("more_parts", "");
    if (fine || period.cutsDayOf(log)) {
      hive.define("tally_ms", String.valueOf(fine ? tallyMillis : QUARTER_MILLIS));
      model.step("Counting the period's ends", "edges");
    }
    if (question.hasOtherSite) {
      model.step("Finding the sources anew", "other_site");
    }
    model.run("period");
    if (question.where != null) {
      hive.define("condition", question.where);
      try {
        model.step("Choosing the sessions", "where");
      } catch (EngineFailure e) {
        throw new Failure(
            "--where, a condition on the columns of visits, failed: "
                + EngineFailure.reason(e).replaceFirst("(?i)line \\d+:\\d+ ", ""));
      }
    }
  }
}
