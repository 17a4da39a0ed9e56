package io.clickcomb.cli.report;

import static java.util.stream.Collectors.joining;

import io.clickcomb.cli.terminal.Units;
import io.clickcomb.core.text.Messages;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.eclipse.jetty.http.HttpStatus;
import org.jspecify.annotations.Nullable;

/** A value as a reader sees it. The name of its column gives its unit. */
record Cell(String column, @Nullable Object value, int longestText) {
  /** The names that do not read well as headings. */
  private static final Map<String, String> HEADINGS =
      Map.of(
          "os", "System",
          "pageviews", "Views",
          "avg_seconds", "Time",
          "bounce_rate_percent", "Bounce",
          "conversion_percent", "Converted",
          "bytes_percent", "Share",
          "error_percent", "Share",
          "line_number", "Line",
          "bad", "Lines",
          "nearest", "Nearest pages");

  private static final Pattern PERCENTILE = Pattern.compile("p\\d+_ms");

  static String heading(String column) {
    String words =
        LogText.shown(column)
            .replaceFirst("(?<=.)_(percent|seconds)$", "")
            .replace('_', ' ')
            .strip();
    return PERCENTILE.matcher(column).matches()
        ? column.replace("_ms", "")
        : HEADINGS.getOrDefault(column, StringUtils.capitalize(words));
  }

  /** The items of a list, between commas. */
  static String listed(@Nullable Object value) {
    return value instanceof Collection<?> items
        ? items.stream().map(String::valueOf).collect(joining(", "))
        : String.valueOf(value);
  }

  String text() {
    if (value == null) {
      return "–";
    }
    return value instanceof Number number && !column.equals("status") ? inUnit(number) : label();
  }

  /** A number that names a row, such as a year, is no amount. */
  String label() {
    String text =
        value instanceof BigDecimal number
            ? number.toPlainString()
            : value == null ? "(none)" : listed(value);
    if (column.equals("status") && text.matches("\\d{3}")) {
      String reason = HttpStatus.getMessage(Integer.parseInt(text));
      return reason.equals(text) ? text : text + " " + reason;
    }
    if (column.equals("country") && text.matches("[A-Z]{2}")) {
      return new Locale("", text).getDisplayCountry(Locale.US);
    }
    return Messages.shorten(
        LogText.shown(text.contains("/") ? LogText.decoded(text) : text), longestText);
  }

  private String inUnit(Number number) {
    double amount = number.doubleValue();
    if (column.endsWith("_percent")) {
      return Units.percent(amount, 100);
    }
    if (column.endsWith("_seconds") && amount >= 0) {
      return Units.duration(number);
    }
    if (PERCENTILE.matcher(column).matches()) {
      return amount >= 1000
          ? "%.2f s".formatted(amount / 1000)
          : (amount >= 10 ? "%.0f ms" : "%.1f ms").formatted(amount);
    }
    if (column.equals("bytes") && amount >= 0) {
      return Units.bytes(number);
    }
    BigDecimal exact = new BigDecimal(number.toString()).stripTrailingZeros();
    // A fraction gets two places, or those that its first three digits need.
    int places =
        exact.scale() <= 0
            ? 0
            : Math.max(2, Math.min(exact.scale(), 3 + exact.scale() - exact.precision()));
    return String.format(
        "%,." + (column.equals("value") ? Math.max(2, places) : places) + "f", exact);
  }
}
