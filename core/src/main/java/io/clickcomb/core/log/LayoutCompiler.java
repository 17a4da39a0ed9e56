package io.clickcomb.core.log;

import io.clickcomb.core.text.ByteSearch;
import java.util.List;

/** Turns a layout into the steps that read its lines. */
final class LayoutCompiler {
  private final Layout layout;
  private final Fields fields;
  private final List<Layout.Item> items;
  private final String suffix;
  private final ByteSearch search = new ByteSearch();

  private LayoutCompiler(Layout layout, Fields fields) {
    this.layout = layout;
    this.fields = fields;
    this.items = layout.items;
    this.suffix = layout.finish();
  }

  static LineReader compile(Layout layout, Fields fields) {
    return new LayoutCompiler(layout, fields).compile();
  }

  /** For a log whose lines may have any of several shapes. */
  static LineReader compile(List<Layout> layouts, Fields fields) {
    LayoutReader[] readers =
        layouts.stream()
            .map(layout -> new LayoutCompiler(layout, fields).compile())
            .toArray(LayoutReader[]::new);
    return readers.length == 1 ? readers[0] : new LayoutChoice(fields, readers);
  }

  private LayoutReader compile() {
    if (items.isEmpty()) {
      throw new IllegalArgumentException("has no fields.");
    }
    fields.escaping = layout.escaping;
    fields.warning = layout.warning;
    fields.hostInUrl |= layout.hostInUrl;
    fields.hostBeforePath = layout.hostInUrl;
    // Before a bar, a host would pass for a container's name.
    fields.startsWithHost =
        items.get(0).variable.column == StandardColumn.HOST
            && items.stream().noneMatch(item -> item.prefix.contains("|"));
    Step[] steps = new Step[items.size()];
    boolean barePhrase = false;
    for (int i = 0; i < steps.length; i++) {
      steps[i] = step(i);
      barePhrase |= !items.get(i).quoted && items.get(i).variable.syntax == Syntax.PHRASE;
    }
    return new LayoutReader(fields, steps, suffix, separator(), barePhrase);
  }

  private Step step(int index) {
    Layout.Item item = items.get(index);
    Field field = fields.register(item.variable);
    if (item.quoted) {
      boolean last = index == items.size() - 1 && suffix.isEmpty();
      return new QuotedStep(field, item, layout, search, !hasQuoteAfter(index), last);
    }
    if (item.variable.syntax.findsOwnEnd) {
      return new ScanStep(field, item, layout);
    }
    int next = index + 1;
    while (next < items.size() && items.get(next).prefix.isEmpty() && !items.get(next).quoted) {
      next++;
    }
    String delimiter = next < items.size() ? textBefore(items.get(next)) : suffix;
    boolean mayEndLine = delimiter.isEmpty() || (next < items.size() && items.get(next).optional);
    Step plain =
        new DelimitedStep(
            field,
            item,
            layout.escaping,
            search,
            delimiter.isEmpty() ? finalDelimiter(item.variable) : delimiter,
            mayEndLine,
            next > index + 1 ? neighbour(items.get(index + 1)) : DelimitedStep.Neighbour.NONE);
    return layout.escaping == Layout.Escaping.JETTY ? new JettyStep(plain, item) : plain;
  }

  private String textBefore(Layout.Item item) {
    return item.quoted && !layout.vendorQuotes ? item.prefix + '"' : item.prefix;
  }

  /** What ends the last field when more follows it. Free text takes the rest of the line. */
  private String finalDelimiter(Variable variable) {
    if (separator() == '\t' || separator() == '|') {
      return String.valueOf(separator());
    }
    boolean freeText =
        variable.syntax == Syntax.PHRASE
            || variable.syntax == Syntax.USER
            || (variable.syntax == Syntax.TEXT && variable.column == null);
    return freeText ? "" : " ";
  }

  /** The character that the format puts before its last field. */
  private char separator() {
    String prefix = items.get(items.size() - 1).prefix;
    return prefix.length() == 1 && "\t|,;".contains(prefix) ? prefix.charAt(0) : ' ';
  }

  private static DelimitedStep.Neighbour neighbour(Layout.Item next) {
    Variable variable = next.variable;
    if (variable.syntax == Syntax.QUERY_SUFFIX) {
      return DelimitedStep.Neighbour.QUERY;
    }
    if (variable.syntax.isQuerySuffix()) {
      return DelimitedStep.Neighbour.QUERY_OR_DASH;
    }
    if (variable.column == StandardColumn.URL || variable.column == StandardColumn.PATH) {
      return DelimitedStep.Neighbour.PATH;
    }
    throw FormatErrors.at(
        next.position,
        "nothing parts this field from the one before it, so no reader can tell where it starts");
  }

  private boolean hasQuoteAfter(int index) {
    for (Layout.Item item : items.subList(index + 1, items.size())) {
      if (item.quoted || item.prefix.contains("\"")) {
        return true;
      }
    }
    return suffix.contains("\"");
  }
}
