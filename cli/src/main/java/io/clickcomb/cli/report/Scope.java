package io.clickcomb.cli.report;

import static java.util.stream.Collectors.joining;

import io.clickcomb.cli.model.Exclusions;
import io.clickcomb.cli.model.ModelSettings;
import io.clickcomb.cli.model.OldBlocks;
import io.clickcomb.cli.model.Period;
import io.clickcomb.cli.model.Stretch;
import io.clickcomb.cli.terminal.Units;
import io.clickcomb.core.web.Redaction;
import java.io.IOException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** What an answer covers, in words for its header. */
record Scope(
    ModelSettings settings,
    Period period,
    Optional<String> condition,
    Optional<Comparison> comparison,
    ZoneId zone,
    Coverage coverage) {
  private static final int NAMED_STRAYS = 5;
  private static final DateTimeFormatter DATE =
      DateTimeFormatter.ofPattern("d MMM yyyy", Locale.US);
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("d MMM yyyy, HH:mm", Locale.US);

  boolean hasTimes() {
    return coverage.log().requests() > 0;
  }

  String when() {
    return hasTimes()
        ? inWords(period)
            + " ("
            + (zone.normalized().equals(ZoneOffset.UTC) ? "UTC" : zone.getId())
            + ")"
        : "The log has no times";
  }

  /** An open end is that of the log. */
  String inWords(Period span) {
    Stretch log = coverage.log();
    ZonedDateTime first = at(span.since() == Long.MIN_VALUE ? log.firstMillis() : span.since());
    ZonedDateTime end =
        at(
            span.until() == Long.MAX_VALUE
                ? Math.max(span.since(), log.lastMillis())
                : span.until());
    return (isMidnight(first) ? DATE : TIME).format(first)
        + " to "
        + (isMidnight(end) && span.until() != Long.MAX_VALUE
            ? DATE.format(end.minusDays(1))
            : TIME.format(end));
  }

  private ZonedDateTime at(long millis) {
    return Instant.ofEpochMilli(millis).atZone(zone);
  }

  private boolean isMidnight(ZonedDateTime time) {
    return time.equals(time.toLocalDate().atStartOfDay(zone));
  }

  /** What a reader must know of the period and the sessions, in sentences. */
  List<String> remarks() {
    List<String> remarks = new ArrayList<>();
    condition.ifPresent(
        sql ->
            remarks.add(
                "People's figures are of the sessions where "
                    + LogText.shown(sql.strip().replaceAll("\\s+", " "))
                    + ". All traffic, bots and health stay whole."));
    comparison.ifPresent(spans -> remarks.add(compared(spans)));
    if (!coverage.strays().isEmpty()) {
      remarks.add(strays());
    }
    return remarks;
  }

  private String compared(Comparison spans) {
    if (spans.isEmpty()) {
      return "Nothing is compared, since the log does not cover the same part of this period and the one before.";
    }
    return "Compared: "
        + inWords(spans.later())
        + " against "
        + inWords(spans.earlier())
        + (spans.later().since() > period.since() ? ", where the log starts." : ".");
  }

  private String strays() {
    List<Stretch> strays = coverage.strays();
    boolean areCounted = coverage.bound(period).equals(period);
    return strays.stream()
            .limit(NAMED_STRAYS)
            .map(
                stray ->
                    Units.count(stray.requests())
                        + (stray.requests() == 1 ? " request" : " requests")
                        + " dated "
                        + Stream.of(stray.firstMillis(), stray.lastMillis())
                            .map(time -> DATE.format(at(time)))
                            .distinct()
                            .collect(joining(" to ")))
            .collect(
                joining(
                    ", ",
                    "Stray dates, far from the rest of the log: ",
                    strays.size() > NAMED_STRAYS ? ", and more. " : ". "))
        + (areCounted ? "They are in the totals, and in no chart." : "They are left out.");
  }

  String site() {
    return settings.sites().isEmpty()
        ? "Site unknown: name it with --site"
        : "Site: "
            + LogText.shown(String.join(", ", settings.sites()))
            + (settings.get("own_hosts").isEmpty() ? " (inferred)" : "");
  }

  /** What the figures lack, since some files could not be read. */
  List<String> gaps() {
    return settings.list("unread").stream().map(gap -> LogText.shown(Redaction.hide(gap))).toList();
  }

  /** Every flag in force that changes a figure. */
  List<String> filters() throws IOException {
    List<String> filters = new ArrayList<>();
    filters.add("a visitor is " + visitor());
    filters.add("a pause over " + settings.get("gap") + " ends a session");
    Exclusions.inWords(settings).forEach(excluded -> filters.add("without " + excluded));
    if (!settings.get("trusted_proxies").isEmpty()) {
      filters.add("behind proxies in " + settings.get("trusted_proxies"));
    }
    Stream.of("pages_only", "no_bots", "drop_duplicates")
        .filter(settings::is)
        .forEach(name -> filters.add("--" + name.replace('_', '-')));
    if (!settings.ownRules().isEmpty()) {
      filters.add("own rules for " + String.join(", ", settings.ownRules()));
    }
    if (settings.isAnonymized()) {
      filters.add("anonymized");
    }
    return filters.stream().map(LogText::shown).toList();
  }

  private String visitor() {
    String rule = settings.get("visitor");
    if (rule.equals("ip")) {
      return "an address";
    }
    if (rule.equals("client") || rule.equals(OldBlocks.ADDRESS_AND_AGENT)) {
      return "an address and agent";
    }
    return rule.replaceAll("\\s", "").equals(settings.get("visitor_by_id").replaceAll("\\s", ""))
        ? "a value of " + settings.get("visitor_id").replace("`", "")
        : "what an own rule says";
  }
}
