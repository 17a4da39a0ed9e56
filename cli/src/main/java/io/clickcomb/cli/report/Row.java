package io.clickcomb.cli.report;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A panel's row. Its values are strings, numbers, null, or lists and maps of them. */
final class Row {
  @JsonValue final Map<String, @Nullable Object> values = new LinkedHashMap<>();

  static Number number(@Nullable Object value) {
    return value instanceof Number number ? number : 0;
  }

  Row with(String column, @Nullable Object value) {
    values.put(column, value);
    return this;
  }

  boolean has(String column) {
    return values.get(column) != null;
  }

  /** Changes each text, number and key, however deep it lies. */
  void change(UnaryOperator<Object> change) {
    values.replaceAll((column, value) -> changed(value, change));
  }

  private static @Nullable Object changed(@Nullable Object value, UnaryOperator<Object> change) {
    if (value instanceof List<?> items) {
      return items.stream().map(item -> changed(item, change)).toList();
    }
    if (value instanceof Map<?, ?> fields) {
      Map<String, @Nullable Object> all = new LinkedHashMap<>();
      fields.forEach((key, item) -> all.put(change.apply(key).toString(), changed(item, change)));
      return all;
    }
    return value == null ? null : change.apply(value);
  }

  /** Zero for null. */
  Number number(String column) {
    return number(values.get(column));
  }

  long count(String column) {
    return number(column).longValue();
  }

  /** Empty for null. */
  String text(String column) {
    return Objects.toString(values.get(column), "");
  }
}
