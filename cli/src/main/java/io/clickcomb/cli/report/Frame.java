package io.clickcomb.cli.report;

import io.clickcomb.cli.model.ModelRun;
import io.clickcomb.cli.model.ModelSettings;
import io.clickcomb.cli.model.Overview;
import io.clickcomb.cli.model.Period;
import io.clickcomb.cli.model.Stretch;
import java.io.IOException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What a question's dates mean for one model: the period, the spans to compare, and the charts'
 * axis.
 */
record Frame(Overview overview, Scope scope, TimeAxis axis) {
  static Frame of(ModelRun model, Question question) throws IOException {
    ModelSettings settings = new ModelSettings(model.hive());
    Instant now = Instant.now().truncatedTo(ChronoUnit.SECONDS);
    ZoneId zone = question.zone(settings.get("timezone"));
    Period period = question.period(zone, now);
    long lastEnd = period.until() == Long.MAX_VALUE ? period.since() : period.until();
    Overview overview =
        Overview.of(model, question.compare ? new Period(Long.MIN_VALUE, lastEnd) : period);
    Coverage coverage = Coverage.of(overview.stretches(), period, now);
    Optional<Comparison> comparison = Optional.empty();
    if (question.compare) {
      List<Stretch> withoutStrays = new ArrayList<>(overview.stretches());
      withoutStrays.removeAll(coverage.strays());
      comparison =
          Optional.of(
              Comparison.of(
                  question.closed(period, zone, now, coverage.log()), withoutStrays, zone));
    }
    return new Frame(
        overview,
        new Scope(
            settings, period, Optional.ofNullable(question.where), comparison, zone, coverage),
        coverage.axis(period, zone));
  }

  /** The period that was asked, with an open end drawn in to leave out stray dates. */
  Period period() {
    return scope.coverage().bound(scope.period());
  }
}
