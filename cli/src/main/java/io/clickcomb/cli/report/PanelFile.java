package io.clickcomb.cli.report;

import io.clickcomb.cli.hive.HiveSession;
import io.clickcomb.cli.hive.Result;
import io.clickcomb.cli.hive.Script;
import io.clickcomb.cli.terminal.Failure;
import io.clickcomb.cli.workspace.Installation;
import io.clickcomb.cli.workspace.TextFiles;
import io.clickcomb.core.text.Messages;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A panel's query. Its result tells its columns, and its file gives its name. */
record PanelFile(String name, Script.Statement query) {
  /** More than fit in a page. */
  static final int MOST_ROWS = 10_000;

  /** Longer than any address that browsers and servers agree on. */
  private static final int LONGEST_TEXT = 2048;

  private static final Pattern WITH = Pattern.compile("(?i)^WITH\\b");

  private static final Pattern TABLE_AS_SUBQUERY =
      Pattern.compile(
          "(?i)\\b(hits|clients|pageviews|events|visits|tallies|session_parts|requests|sessions)`?\\s+AS\\s*[(]");

  static PanelFile read(Path file) {
    String name = file.getFileName().toString();
    List<Script.Statement> statements = Script.split(name, TextFiles.read(file));
    if (statements.size() != 1
        || !statements.get(0).sql().matches("(?is)(SELECT|WITH|FROM|[(]).*")) {
      throw new Failure(
          "a panel is one query, and "
              + file
              + (statements.size() == 1
                  ? " holds another kind of statement."
                  : " holds " + statements.size() + " statements."));
    }
    Matcher taken = TABLE_AS_SUBQUERY.matcher(statements.get(0).sql());
    if (taken.find()) {
      throw new Failure(
          file
              + " calls a subquery "
              + taken.group(1)
              + ", which is a table of the model. Give it another name.");
    }
    return new PanelFile(name.replaceFirst("(?<=.)[.][^.]*$", ""), statements.get(0));
  }

  /** A script of ours, named from scripts/hql. */
  static PanelFile ours(String script) {
    return read(Installation.script(script));
  }

  /** Those of a directory of scripts/hql. */
  static List<PanelFile> oursIn(String directory) throws IOException {
    try (Stream<Path> files = Files.list(Installation.scripts().resolve(directory))) {
      return files
          .filter(file -> file.getFileName().toString().matches("[^.].*[.]hql"))
          .sorted()
          .map(PanelFile::read)
          .toList();
    }
  }

  /** The query over the tables of a variable of named_tables.hql. */
  private Script.Statement over(String tables) {
    return new Script.Statement(
        "${hivevar:" + tables + "} " + WITH.matcher(query.sql()).replaceFirst(","), query.origin());
  }

  /** Runs one of ours, which may fill several panels, as panel_defaults.hql says. */
  Map<String, Panel> runAsOurs(HiveSession hive) {
    Panel all = run(hive, "period", Integer.MAX_VALUE);
    if (!all.columns().contains("panel")) {
      return Map.of(name, all);
    }
    Map<String, Panel> panels = new LinkedHashMap<>();
    all.rows().stream()
        .sorted(Comparator.comparingLong(row -> row.count("place")))
        .collect(Collectors.groupingBy(row -> row.text("panel")))
        .forEach((panel, rows) -> panels.put(panel, part(all.columns(), rows)));
    return panels;
  }

  private static Panel part(List<String> columns, List<Row> rows) {
    List<String> filled =
        columns.stream()
            .filter(column -> !column.matches("panel|place|dimension"))
            .filter(column -> rows.stream().anyMatch(row -> row.has(column)))
            .toList();
    List<Row> own = new ArrayList<>();
    for (Row row : rows) {
      Row named = new Row();
      filled.forEach(
          column ->
              named.with(
                  column.equals("value") ? row.text("dimension") : column, row.values.get(column)));
      own.add(named);
    }
    return Panel.of(own);
  }

  Panel runAsUsers(HiveSession hive) {
    return byCost(hive, () -> run(hive, "period_in_full", MOST_ROWS));
  }

  void compile(HiveSession hive) {
    Script.Statement explain =
        new Script.Statement("EXPLAIN " + over("period_in_full").sql(), query.origin());
    byCost(hive, () -> hive.run(List.of(explain), result -> {}));
  }

  /** Hive knows most kinds of subquery only when it plans by cost. */
  private static <T> T byCost(HiveSession hive, Supplier<T> work) {
    // On one line, so that an error's line is that of the query.
    hive.define("period_in_full", hive.variable("period_in_full").replace('\n', ' '));
    hive.query("SET hive.cbo.enable=true");
    T result = work.get();
    hive.query("SET hive.cbo.enable=false");
    return result;
  }

  private Panel run(HiveSession hive, String tables, int mostRows) {
    try (Result result = hive.execute(over(tables))) {
      List<Row> rows = new ArrayList<>();
      List<@Nullable Object> cells;
      while (rows.size() < mostRows && (cells = result.next()) != null) {
        Row row = new Row();
        row.values.putAll(result.named(cells));
        row.change(PanelFile::plain);
        rows.add(row);
      }
      return new Panel(result.columns(), rows);
    }
  }

  /** A server and the embedded Hive give a number different types. */
  private static Object plain(Object value) {
    if (value instanceof Number number && Double.isFinite(number.doubleValue())) {
      return new BigDecimal(new BigDecimal(number.toString()).stripTrailingZeros().toPlainString());
    }
    return value instanceof Boolean ? value : Messages.shorten(value.toString(), LONGEST_TEXT);
  }
}
