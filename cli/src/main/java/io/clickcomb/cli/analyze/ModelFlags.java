package io.clickcomb.cli.analyze;

import static io.clickcomb.cli.terminal.WrongUsage.checked;
import static java.util.stream.Collectors.joining;

import io.clickcomb.cli.hive.HiveOptions;
import io.clickcomb.cli.hive.HiveSession;
import io.clickcomb.cli.hive.Script;
import io.clickcomb.cli.hive.SqlText;
import io.clickcomb.cli.logs.FormatOptions;
import io.clickcomb.cli.model.AnonymizingKey;
import io.clickcomb.cli.model.Exclusions;
import io.clickcomb.cli.model.ModelRun;
import io.clickcomb.cli.model.ModelSettings;
import io.clickcomb.cli.terminal.Failure;
import io.clickcomb.cli.terminal.Units;
import io.clickcomb.cli.terminal.WrongUsage;
import io.clickcomb.cli.workspace.TextFiles;
import io.clickcomb.core.log.LogColumn;
import io.clickcomb.core.option.Durations;
import io.clickcomb.core.option.Options;
import io.clickcomb.core.text.Messages;
import io.clickcomb.core.web.Networks;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The flags of {@code analyze} that shape the model. */
final class ModelFlags {
  private static final int MOST_DAYS = 36_500;
  private static final Pattern SET = Pattern.compile("(?i)SET\\s+(hivevar:)?(\\w+)\\s*=");

  @Spec(Spec.Target.MIXEE)
  CommandSpec command;

  @Option(
      names = "--gap",
      paramLabel = "DURATION",
      description = "The longest pause within a session. Default: 30m.")
  @Nullable String gap;

  @Option(
      names = "--rules",
      paramLabel = "FILE",
      description = "A file that sets rules of scripts/hql/model/rules.hql.")
  @Nullable Path rules;

  @Option(
      names = "--column",
      paramLabel = "NAME",
      split = ",",
      description = "A field of the log to carry into the tables. May be repeated.")
  List<String> columns = new ArrayList<>();

  @Option(
      names = "--keep-days",
      paramLabel = "N|all",
      description = "Drop the days that lie more than N before the newest. Default: all are kept.")
  @Nullable String keepDays;

  @Option(names = "--drop-duplicates", description = "Take identical lines for one request.")
  boolean dropDuplicates;

  @Option(
      names = "--keep-duplicates",
      description = "Count identical lines as separate requests, which is the default.")
  boolean keepDuplicates;

  @Option(
      names = "--visitor",
      paramLabel = "ip|ip+agent|COLUMN",
      description = "What tells visitors apart. Default: ip+agent.")
  @Nullable String visitor;

  @Option(
      names = "--trusted-proxies",
      paramLabel = "CIDRS",
      description =
          "Take the address from X-Forwarded-For behind these networks too, besides private ones.")
  @Nullable String trustedProxies;

  @Option(
      names = "--pages-only",
      description = "Leave assets, feeds and downloads out of the sessions of all traffic.")
  boolean pagesOnly;

  @Option(
      names = "--no-bots",
      description = "Leave declared bots out of the sessions of all traffic.")
  boolean noBots;

  @Option(
      names = "--site",
      paramLabel = "HOST",
      split = ",",
      description = "A host of your own. By default it is inferred.")
  List<String> sites = new ArrayList<>();

  @Option(
      names = "--exclude",
      paramLabel = "CIDR|PATH",
      description = "Leave out a network, or paths such as /admin/*. May be repeated.")
  List<String> excluded = new ArrayList<>();

  @Option(
      names = "--geoip",
      paramLabel = "FILE",
      description = "An MMDB file, for countries or networks. May be repeated.")
  List<String> geoip = new ArrayList<>();

  @Option(
      names = "--anonymize",
      description = "Store and show no address, and no id that can be worked out from one.")
  boolean anonymize;

  @Mixin AnonymizingKey key;

  /** The variables of the flags that were typed, so that a kept model can supply the others. */
  private final Map<String, String> typed = new LinkedHashMap<>();

  private final List<Script.Statement> ownRules = new ArrayList<>();

  /** Refuses what is wrong before any work is done. */
  void check(FormatOptions format, HiveOptions hive) throws IOException {
    format.settings();
    if (command.commandLine().getParseResult().hasMatchedOption("--format")) {
      String text = format.formatText().strip();
      typed.put(
          "format", text.matches("\\w+") ? text.toLowerCase(Locale.ROOT) : format.formatText());
    }
    if (command.commandLine().getParseResult().hasMatchedOption("--timezone")) {
      typed.put("timezone", format.timezone());
    }
    add("--gap", "gap", gap, text -> Units.length(Durations.parse(text)));
    add("--keep-days", "keep_days", keepDays, ModelFlags::days);
    add("--trusted-proxies", "trusted_proxies", trustedProxies, ModelFlags::networks);
    add(
        "--site",
        "own_hosts",
        sites.isEmpty() ? null : sites,
        all -> all.stream().map(ModelSettings::host).sorted().distinct().collect(joining(",")));
    if (dropDuplicates && keepDuplicates) {
      throw new WrongUsage("give --drop-duplicates or --keep-duplicates, not both.");
    } else if (dropDuplicates || keepDuplicates) {
      typed.put("drop_duplicates", String.valueOf(dropDuplicates));
    }
    add("", "pages_only", pagesOnly ? true : null, String::valueOf);
    add("", "no_bots", noBots ? true : null, String::valueOf);
    excluded =
        checked(
            "--exclude",
            () -> excluded.stream().flatMap(text -> Exclusions.check(text).stream()).toList());
    geoip.replaceAll(file -> hive.isServer() ? file : localDatabase(file));
    if (rules != null) {
      ownRules.addAll(Script.split(rules.toString(), TextFiles.read(rules)));
      requireKnownRules();
    }
    if (anonymize) {
      key.create(hive.keptDirectory());
    }
    checkColumns(format);
  }

  /** A file of rules may also make tables for them. */
  boolean onlySetsRules() {
    return ownRules.stream().allMatch(statement -> SET.matcher(statement.sql()).lookingAt());
  }

  /** It may be done again when the files have told their format. */
  void checkColumns(FormatOptions format) {
    visitorColumn().ifPresent(name -> checked("--visitor", () -> format.column(name)));
    columns.forEach(
        name -> checked("--column", () -> format.column(name.toLowerCase(Locale.ROOT))));
  }

  private Optional<String> visitorColumn() {
    return Optional.ofNullable(visitor)
        .map(name -> name.toLowerCase(Locale.ROOT))
        .filter(name -> !name.matches("ip|ip\\+agent"));
  }

  /**
   * Sets the session's variables: the rules file's, then what the model remembers, then the flags'.
   */
  void apply(ModelRun model, boolean keepsLines, FormatOptions format, HiveOptions options) {
    HiveSession hive = model.hive();
    ModelSettings settings = new ModelSettings(hive);
    hive.run(ownRules, result -> {});
    if (keepsLines) {
      model.recall(rules == null ? "" : ModelSettings.NAMES);
    }
    typed.forEach(settings::setText);
    settings.setPlaces(geoip);
    if (anonymize || settings.isAnonymized()) {
      key.nameIn(settings, options);
    }
    Exclusions.set(settings, excluded, keepsLines);
    if (visitorColumn().isPresent()) {
      LogColumn column = format.column(visitorColumn().get());
      settings.setVisitorColumn(
          column,
          keepsLines
              && !settings.get("visitor_id").equals(SqlText.name(column.name()))
              && model.database().columns("hits").contains(column.name()));
    } else if (visitor != null) {
      hive.define("visitor", visitor.equalsIgnoreCase("ip") ? "ip" : "client");
    }
    for (String name : columns) {
      String column = ", " + SqlText.column(format.column(name.toLowerCase(Locale.ROOT)));
      hive.define("more_columns", settings.get("more_columns").replace(column, "") + column);
    }
  }

  /** A mistyped rule would otherwise change nothing, and say nothing. */
  private void requireKnownRules() throws IOException {
    String all = ownRules.stream().map(Script.Statement::sql).collect(joining("\n"));
    for (Script.Statement statement : ownRules) {
      Matcher set = SET.matcher(statement.sql());
      if (set.lookingAt()
          && (set.group(1) == null
              || !(ModelSettings.isRule(set.group(2)) || all.contains(":" + set.group(2) + "}")))) {
        throw new Failure(
            Messages.quote(set.group(2))
                + " is no rule. Write SET hivevar:NAME=..., with a name from scripts/hql/model/rules.hql.\n  in "
                + statement.origin());
      }
    }
  }

  private static String days(String text) {
    return text.equalsIgnoreCase("all") ? "" : String.valueOf(Options.count(text, MOST_DAYS));
  }

  private static String networks(String list) {
    Networks unused = new Networks(list);
    return String.join(",", list.strip().split("[,\\s]+", -1));
  }

  private static String localDatabase(String file) {
    TextFiles.requireReadable(Path.of(file));
    return Path.of(file).toAbsolutePath().normalize().toString();
  }

  private <T> void add(String flag, String variable, @Nullable T value, Function<T, String> check) {
    if (value != null) {
      typed.put(variable, checked(flag, () -> check.apply(value)));
    }
  }
}
