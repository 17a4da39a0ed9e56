package io.clickcomb.cli.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import io.clickcomb.cli.terminal.StepTable;
import io.clickcomb.cli.terminal.Units;
import io.clickcomb.cli.workspace.Pages;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Draws the figures as one page. The templates escape every value. */
final class HtmlReport {
  private static final int NAMED_INPUTS = 3;
  private static final int MOST_BYTES = 1_000_000;

  /** If the page is too large with so many rows in a list, its texts are cut to the next length. */
  private static final int FEWEST_ROWS = 100;

  private static final List<Integer> TEXT_LENGTHS = List.of(4096, 500, 200, 80, 30, 10);

  /** What a list's count and its fold may add, apart from rows. */
  private static final int BYTES_FOR_NOTES = 100;

  private static final Pattern PLACED_LIST = Pattern.compile("#list}}(\\w+)");

  /** The panels behind the headlines and the charts. */
  private static final List<String> NO_LISTS =
      List.of(
          "traffic",
          "people",
          "session_stats",
          "first_bad_lines",
          "people_over_time",
          "requests_over_time",
          "heat_map",
          "peaks",
          "retention");

  private final Mustache.Compiler compiler =
      Mustache.compiler().withLoader(name -> new StringReader(resource(name + ".html")));
  private final Template list = compiler.compile(resource("list.html"));
  private final Template row = compiler.compile(resource("row.html").strip());
  private final List<String> inputs;
  private final Findings findings;
  private final Figures figures;
  private final StepTable steps;
  private final Map<String, ListPanel> lists = new HashMap<>();
  private int longestText;

  HtmlReport(List<String> inputs, Findings findings, StepTable steps) throws IOException {
    this.inputs = inputs;
    this.findings = findings;
    this.figures = findings.figures();
    this.steps = steps;
  }

  /** The panels that have a place in the page, even when they have no rows. */
  static List<String> placedPanels() throws IOException {
    return Stream.concat(
            NO_LISTS.stream(),
            PLACED_LIST.matcher(resource("report.html")).results().map(found -> found.group(1)))
        .toList();
  }

  /** Every list gets the same most rows, as many as the page has room for. */
  String render() throws IOException {
    long room = 0;
    for (int i = 0; i < TEXT_LENGTHS.size() && room <= 0; i++) {
      longestText = TEXT_LENGTHS.get(i);
      lists.clear();
      room = MOST_BYTES - bytes(render(FEWEST_ROWS));
      room -= (long) BYTES_FOR_NOTES * lists.size();
    }
    int rows = FEWEST_ROWS;
    for (; rows < PanelFile.MOST_ROWS; rows++) {
      for (ListPanel each : lists.values()) {
        room -= bytes(each.row(rows));
      }
      if (room < 0) {
        break;
      }
    }
    return render(rows);
  }

  private static long bytes(String html) {
    return html.getBytes(UTF_8).length;
  }

  private String render(int mostRows) throws IOException {
    Map<String, Object> page = Pages.frame(resource("report.css"), resource("report.js"));
    Scope scope = findings.scope();
    page.put("site", scope.site());
    page.put(
        "title",
        scope.settings().sites().stream().findFirst().map(LogText::shown).orElse("Traffic report"));
    page.put("inputs", inputNames());
    page.put("when", scope.when());
    page.put("remarks", scope.remarks());
    page.put("filters", scope.filters());
    page.put("rules", findings.rulesInForce());
    page.put("gaps", scope.gaps());
    page.put("advice", figures.advice().stream().toList());
    page.put("headlines", Headline.ALL.stream().map(this::headline).toList());
    Row traffic = figures.traffic();
    for (String column : List.of("all_lines", "malformed", "duplicates", "requests", "bytes")) {
      page.put(column, new Cell(column, traffic.number(column), longestText).text());
    }
    page.put(
        "botShare",
        Units.percent(
            (double) figures.panel("bot_kinds").total("requests"),
            traffic.number("requests").doubleValue()));
    page.put("steps", steps.steps());
    page.put("cutAt", longestText == TEXT_LENGTHS.get(0) ? false : longestText);
    page.put(
        "list",
        (Mustache.Lambda)
            (fragment, out) -> {
              String[] words = (fragment.execute() + " | ").split(" \\| ", -1);
              out.write(
                  list(words[0], figures.panel(words[0]), List.of(words).subList(1, 4), mostRows));
            });
    page.put(
        "chart",
        (Mustache.Lambda)
            (fragment, out) -> {
              String name = fragment.execute();
              out.write("<section id=\"" + name + "\">\n");
              compiler
                  .compile(resource("charts/" + name + ".html"))
                  .execute(new Charts(findings).values(name), out);
              out.write("</section>");
            });
    page.put("own", unplaced(mostRows));
    return compiler.compile(resource("report.html")).execute(page);
  }

  /** The user's panels, and any file that has been put among ours. */
  private List<String> unplaced(int mostRows) throws IOException {
    Map<String, Panel> panels = new LinkedHashMap<>(figures.own);
    List<String> placed = placedPanels();
    figures.rowsByPanel().keySet().stream()
        .filter(name -> !placed.contains(name))
        .forEach(name -> panels.putIfAbsent(name, figures.panel(name)));
    List<String> drawn = new ArrayList<>();
    panels.forEach(
        (name, panel) ->
            drawn.add(
                list(
                    "own-" + name,
                    panel,
                    List.of(LogText.shown(name), "The query gave no rows.", ""),
                    mostRows)));
    return drawn;
  }

  /** The words are its title, what would fill it, and a note. */
  private String list(String id, Panel panel, List<String> words, int mostRows) {
    Map<String, Object> values =
        lists
            .computeIfAbsent(id, unused -> new ListPanel(panel, row, longestText))
            .values(mostRows);
    values.putAll(
        Map.of(
            "id",
            id,
            "title",
            words.get(0),
            "none",
            words.get(1),
            "note",
            words.get(2).isEmpty() ? false : words.get(2)));
    return list.execute(values);
  }

  private static String resource(String name) throws IOException {
    return Pages.resource(HtmlReport.class, name);
  }

  private String inputNames() {
    String names =
        inputs.stream()
            .limit(NAMED_INPUTS)
            .map(path -> path.replaceFirst(".*/(?=.)", ""))
            .collect(joining(", "));
    return inputs.isEmpty()
        ? "From the kept tables"
        : LogText.shown(names)
            + (inputs.size() > NAMED_INPUTS
                ? " and " + (inputs.size() - NAMED_INPUTS) + " more"
                : "");
  }

  private Map<String, Object> headline(Headline figure) {
    return Map.of(
        "name", figure.name(),
        "value", figure.in(figures.people()),
        "compared",
            findings.shownComparison().stream()
                .map(
                    both ->
                        Map.of(
                            "change",
                            both.change(figure.column()),
                            "later",
                            figure.in(both.later().people()),
                            "earlier",
                            figure.in(both.earlier().people())))
                .toList(),
        "all",
            figure.column().equals("pageviews")
                ? Units.count(figures.traffic().number("requests")) + " requests"
                : figure.in(figures.allSessions()));
  }
}
