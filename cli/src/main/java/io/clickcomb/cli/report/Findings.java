package io.clickcomb.cli.report;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.clickcomb.cli.model.Period;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** All that an answer shows. */
record Findings(Scope scope, TimeAxis axis, Figures figures, Optional<Compared> compared) {
  /** The figures of the two spans of {@code --compare}. */
  record Compared(Comparison spans, Figures later, Figures earlier) {
    /** How one of people's figures has moved. */
    String change(String column) {
      double now = later.people().number(column).doubleValue();
      double then = earlier.people().number(column).doubleValue();
      if (earlier.people().count("sessions") == 0) {
        return "none before";
      }
      if (column.endsWith("_percent")) {
        return String.format("%+.1f points", now - then);
      }
      return then == 0 ? "was 0" : String.format("%+.1f%%", 100 * (now - then) / then);
    }
  }

  /** The comparison, if the log allows one. */
  Optional<Compared> shownComparison() {
    return compared.filter(both -> !both.spans.isEmpty());
  }

  String toJson(boolean withAllPanels) throws IOException {
    Map<String, Object> keys = figures.keys();
    keys.put("site", scope.settings().sites());
    if (!scope.gaps().isEmpty()) {
      keys.put("incomplete", String.join(" ", scope.gaps()));
    }
    if (!scope.coverage().strays().isEmpty()) {
      keys.put(
          "stray_dates",
          scope.coverage().strays().stream()
              .map(
                  stray ->
                      new Row()
                          .with("first_ms", stray.firstMillis())
                          .with("last_ms", stray.lastMillis())
                          .with("requests", stray.requests()))
              .toList());
    }
    compared.ifPresent(
        both -> {
          keys.put("compared", keysOf(both.later, both.spans.later()));
          keys.put("previous", keysOf(both.earlier, both.spans.earlier()));
        });
    Map<String, List<Row>> panels = new TreeMap<>();
    if (withAllPanels) {
      keys.put("axis", axis.describe());
      HtmlReport.placedPanels().forEach(name -> panels.put(name, List.of()));
      panels.putAll(figures.rowsByPanel());
    }
    figures.own.forEach((name, panel) -> panels.put(name, panel.rows()));
    if (!panels.isEmpty()) {
      keys.put("panels", panels);
    }
    return new ObjectMapper()
            .enable(JsonGenerator.Feature.WRITE_BIGDECIMAL_AS_PLAIN)
            .writerWithDefaultPrettyPrinter()
            .writeValueAsString(keys)
        + "\n";
  }

  private static Map<String, Object> keysOf(Figures figures, Period span) {
    Map<String, Object> keys = figures.keys();
    keys.put("since_ms", span.since());
    keys.put("until_ms", span.until());
    return keys;
  }

  List<String> rulesInForce() throws IOException {
    return new RulesInForce(figures.panel("rules").first()).sentences(scope.settings().ownRules());
  }
}
