package io.clickcomb.core.log;

import io.clickcomb.core.text.ByteRange;
import java.time.ZoneOffset;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A log that its server may write as text or as JSON. */
final class TextOrJson implements LineReader {
  private final Fields fields;
  private final LineReader text;
  private final Function<Fields, LineReader> newJson;

  /** Made when first needed, so that its fields are no columns of a text log. */
  private @Nullable LineReader json;

  private boolean isJson;

  TextOrJson(Fields fields, LineReader text, Function<Fields, LineReader> newJson) {
    this.fields = fields;
    this.text = text;
    this.newJson = newJson;
  }

  @Override
  public boolean read(LogLine line) {
    ByteRange range = line.text();
    if (isJson != (range.bytes()[range.from()] == '{')) {
      isJson = !isJson;
      fields.clearValues();
    }
    return current().read(line);
  }

  private LineReader current() {
    if (!isJson) {
      return text;
    }
    json = json == null ? newJson.apply(fields) : json;
    return json;
  }

  @Override
  public String problem(LogLine line) {
    return current().problem(line);
  }

  @Override
  public @Nullable Variable variableFor(String name) {
    Variable ofText = text.variableFor(name);
    if (ofText != null) {
      return ofText;
    }
    Fields ofJson = new Fields(ZoneOffset.UTC);
    LineReader unused = newJson.apply(ofJson);
    Field field = ofJson.named(name);
    return field == null ? null : field.variable;
  }
}
