package io.clickcomb.core.log;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A line's shape, as a format string gives it: variables with literal text between them. */
final class Layout {
  /** How the server writes awkward bytes. */
  enum Escaping {
    BACKSLASH,
    /** Backslashes too, and an empty value where the others write a dash. */
    JSON,
    /** A backslash only before a quote or a backslash. See {@link JettyStep} for the rest. */
    JETTY,
    NONE
  }

  /** A variable and the literal text before it. */
  static final class Item {
    String prefix;
    final Variable variable;
    final int position;
    boolean quoted;
    boolean optional;

    private Item(String prefix, Variable variable, int position) {
      this.prefix = prefix;
      this.variable = variable;
      this.position = position;
    }
  }

  final List<Item> items = new ArrayList<>();
  Escaping escaping = Escaping.BACKSLASH;

  /** AWS writes a bare dash in place of a quoted field, and does not escape quotes. */
  boolean vendorQuotes;

  /** What may stand before a number's digits, if anything. */
  char numberPadding;

  /** Whether the server cuts a long line off inside its final request line. */
  boolean cutsRequests;

  /** Whether a URL or a path may start with the request's host. */
  boolean hostInUrl;

  /** See {@link Fields#warning}. */
  @Nullable String warning;

  private final StringBuilder literal = new StringBuilder();

  void literal(char c) {
    literal.append(c);
  }

  /** The position, in the format string, is for errors. */
  void variable(Variable variable, int position) {
    if (items.size() == Fields.LIMIT) {
      throw FormatErrors.at(position, "a format may have at most " + Fields.LIMIT + " fields");
    }
    items.add(new Item(takeLiteral(), variable, position));
  }

  /** Lets a line end before the named variable, and if {@code onwards} before any later one. */
  void mayEndBefore(String name, boolean onwards) {
    boolean passed = false;
    for (Item item : items) {
      item.optional = item.variable.name.equals(name) || (onwards && passed);
      passed |= item.optional;
    }
  }

  /** Ends the layout, and returns the text after its last variable. */
  String finish() {
    String suffix = takeLiteral();
    int end = suffix.length();
    while (end > 0 && suffix.charAt(end - 1) <= ' ') {
      end--;
    }
    return suffix.substring(0, end);
  }

  /** A variable that stands alone between quotes takes them over from the literal text. */
  private String takeLiteral() {
    String text = literal.toString();
    literal.setLength(0);
    Item last = items.isEmpty() ? null : items.get(items.size() - 1);
    if (last == null || !last.prefix.endsWith("\"") || !text.startsWith("\"")) {
      return text;
    }
    last.quoted = true;
    last.prefix = last.prefix.substring(0, last.prefix.length() - 1);
    return text.substring(1);
  }
}
