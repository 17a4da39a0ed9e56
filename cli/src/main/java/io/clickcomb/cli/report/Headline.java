package io.clickcomb.cli.report;

import io.clickcomb.cli.terminal.Units;
import java.util.List;
import java.util.function.Function;

/** One of people's main figures. */
record Headline(String name, String column, Function<Number, String> unit) {
  static final List<Headline> ALL =
      List.of(
          new Headline("Visitors", "visitors", Units::count),
          new Headline("Sessions", "sessions", Units::count),
          new Headline("Page views", "pageviews", Units::count),
          new Headline(
              "Bounce rate", "bounce_rate_percent", rate -> Units.percent(rate.doubleValue(), 100)),
          new Headline("Average session", "avg_session_seconds", Units::duration),
          new Headline("Median session", "median_session_seconds", Units::duration));

  String in(Row row) {
    return unit.apply(row.number(column));
  }
}
