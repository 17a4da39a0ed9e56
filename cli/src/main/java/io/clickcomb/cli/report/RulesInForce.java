package io.clickcomb.cli.report;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Which of the usual rules the log allowed, from the row of panels/main/rules.hql. */
final class RulesInForce {
  private final Map<String, Long> days = new LinkedHashMap<>();
  private final long allDays;

  RulesInForce(Row had) {
    allDays = had.count("days");
    days.put("agent", had.count("agents"));
    List.of("probes", "robots", "posts", "polls")
        .forEach(rule -> days.put(rule, had.count("addresses")));
    days.put("crawls", had.count("referrers"));
    days.put("no_assets", had.count("assets"));
    days.put("headers", had.count("headers"));
  }

  Map<String, Long> daysByRule() {
    return days;
  }

  List<String> sentences(List<String> ownRules) {
    boolean hasOwnBotRule = ownRules.contains("bot_rule");
    List<String> sentences = new ArrayList<>();
    String inForce =
        days.keySet().stream()
            .filter(rule -> !rule.equals("headers") && daysOf(rule) > 0)
            .map(rule -> rule + share(rule))
            .collect(joining(", "));
    sentences.add(
        "Bot rules in force: "
            + (hasOwnBotRule ? "your own bot_rule" : inForce.isEmpty() ? "none" : inForce)
            + ".");
    if (daysOf("agent") < allDays) {
      sentences.add(
          "The log has no user agents"
              + (daysOf("agent") == 0
                  ? ""
                  : " on " + (allDays - daysOf("agent")) + " of " + allDays + " days")
              + ". So bots that declare themselves may count as people, and people who share an address count as one."
              + " Traefik and HAProxy log agents only when told to.");
    }
    if (daysOf("no_assets") == 0 && !hasOwnBotRule && !ownRules.contains("assets_expected")) {
      sentences.add(
          "The rule no_assets is off, as too few visitors load styles or scripts in this log. Bots that copy a browser may count as people.");
    }
    sentences.add(
        daysOf("headers") > 0
            ? "Page views are told by the logged headers" + share("headers") + "."
            : "Page views are told by URL and timing. Logging Sec-Fetch-Dest, Sec-Purpose and Content-Type would make them surer.");
    return sentences;
  }

  private long daysOf(String rule) {
    return days.getOrDefault(rule, 0L);
  }

  private String share(String rule) {
    return daysOf(rule) == allDays ? "" : " (on " + daysOf(rule) + " of " + allDays + " days)";
  }
}
