package io.clickcomb.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.NullNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;

/** Reads the JSON that tests compare. */
public final class Json {
  private static final ObjectMapper MAPPER = new ObjectMapper();

  private Json() {}

  public static JsonNode read(String text) {
    try {
      return MAPPER.readTree(text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static List<JsonNode> lines(String text) {
    return text.lines().filter(line -> !line.isBlank()).map(Json::read).toList();
  }

  /** Goes through text, so that equal numbers are equal nodes. */
  public static JsonNode of(Object value) {
    return read(MAPPER.valueToTree(value == null ? NullNode.getInstance() : value).toString());
  }

  public static void assertHas(JsonNode actual, JsonNode expected) {
    for (Map.Entry<String, JsonNode> wanted : expected.properties()) {
      JsonNode found = actual.get(wanted.getKey());
      if (wanted.getValue().isNumber() && found != null && found.isNumber()) {
        assertThat(found.decimalValue())
            .as("%s of %s", wanted.getKey(), actual)
            .isEqualByComparingTo(wanted.getValue().decimalValue());
      } else {
        assertThat(found).as("%s of %s", wanted.getKey(), actual).isEqualTo(wanted.getValue());
      }
    }
  }
}
