package io.clickcomb.core.log;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import io.clickcomb.core.text.Messages;
import io.clickcomb.core.time.TimeParts;
import io.clickcomb.core.time.TimeText;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads one JSON object a line, keyed by column names or nginx's variable names. */
final class JsonReader implements LineReader {
  private static final JsonFactory JSON = new JsonFactory();

  private static final Map<String, String> NGINX_NAMES =
      Pairs.read(
          "ip=remote_addr ident=remote_ident method=request_method url=request_uri path=uri"
              + " query=args protocol=server_protocol referrer=http_referer referer=http_referer"
              + " user_agent=http_user_agent forwarded_for=http_x_forwarded_for port=server_port"
              + " bytes=body_bytes_sent duration_us=request_time_us");

  private static final String[] DATE_KEYS = {"date", "datetime", "date_time"};
  private static final int DAY_LENGTH = "2024-05-14".length();

  private final Fields fields;
  private final Map<String, Field> byKey = new HashMap<>();
  private final Field date;
  private final Field agent;
  private byte[] values = new byte[1024];
  private int used;
  private String problem = "";

  JsonReader(Fields fields) {
    this.fields = fields;
    fields.splitsPaths = true;
    date = fields.register(Variable.time("", JsonTimes.ANY, false));
    agent = fields.register(meaning("user_agent"));
  }

  @Override
  public Variable variableFor(String name) {
    return meaning(name);
  }

  /** What a key of this name holds. */
  static Variable meaning(String name) {
    switch (name) {
      case "ts":
      case "time_local":
      case "time_iso8601":
      case "msec":
        return Variable.time(name, TimeText.ANY, false);
      case "epoch_ms":
        return Variable.time(name, TimeText.EPOCH_MILLIS, false);
      case "time":
      case "timestamp":
      case "_timestamp":
        return Variable.time(name, TimeText.ANY, true);
      default:
        return Variables.named(NGINX_NAMES.getOrDefault(name, name));
    }
  }

  @Override
  public boolean read(LogLine line) {
    fields.startLine(values);
    fields.clearValues();
    agent.takeDash(); // Many loggers leave out the key of a header that was not sent.
    used = 0;

    try (JsonParser json = JSON.createParser(line.text().toString())) {
      return readObject(json);
    } catch (JsonProcessingException e) {
      return refuse(JsonKeys.problem(e));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private boolean readObject(JsonParser json) throws IOException {
    if (json.nextToken() != JsonToken.START_OBJECT) {
      return refuse("JSON at column 1: expected an object");
    }
    boolean known = false;
    for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
      Field field = fieldFor(key);
      JsonToken token = json.nextToken();
      known |= field != null && field.variable.column != null;
      if (field == null) {
        json.skipChildren();
        continue;
      }
      if (token == JsonToken.VALUE_NULL) {
        field.onLine = true;
        continue;
      }
      String value = token.isScalarValue() ? json.getText() : asJson(json);
      if (!take(field, value)) {
        return refuse(
            field.variable.label()
                + " in key "
                + Messages.quote(key)
                + ": expected "
                + field.variable.expected()
                + ", found "
                + Messages.quote(value));
      }
    }
    if (json.nextToken() != null) {
      return refuse("JSON: expected the end of the line after the object");
    }
    if (fields.epochMillis() == TimeParts.INCOMPLETE) {
      takeDate();
    }
    return known
        || refuse("JSON: expected keys such as ts, ip, remote_addr or request, found none");
  }

  /** Such a key often holds only a day, so it counts last, and only if it has the time of day. */
  private void takeDate() {
    for (String name : DATE_KEYS) {
      Field text = fields.named(name);
      if (text != null && text.present && text.to - text.from > DAY_LENGTH) {
        if (date.take(values, text.from, text.to)) {
          return;
        }
        fields.startLine(values);
      }
    }
  }

  private @Nullable Field fieldFor(String key) {
    Field field = byKey.get(key);
    if (field != null) {
      return field;
    }
    Variable variable = variableFor(Variables.columnName(key));
    if (byKey.size() < Fields.LIMIT && key.length() < Fields.LIMIT) {
      field = fields.register(variable);
      byKey.put(key, field);
      return field;
    }
    return variable.column == null ? fields.named(variable.name) : fields.register(variable);
  }

  private static String asJson(JsonParser json) throws IOException {
    StringWriter text = new StringWriter();
    try (JsonGenerator copy = JSON.createGenerator(text)) {
      copy.copyCurrentStructure(json);
    }
    return text.toString();
  }

  private boolean take(Field field, String value) {
    byte[] bytes = value.getBytes(UTF_8);
    if (used + bytes.length > values.length) {
      values = Arrays.copyOf(values, 2 * (used + bytes.length));
      fields.bytes = values;
    }
    int from = used;
    System.arraycopy(bytes, 0, values, from, bytes.length);
    used += bytes.length;
    if (!field.variable.syntax.findsOwnEnd) {
      field.takeText(values, from, used);
      return true;
    }
    if (field.take(values, from, used)) {
      return true;
    }
    // A key such as "time" may hold something else, and then is just text.
    field.takeText(values, from, used);
    return field.variable.syntax == Syntax.SPARE_TIME;
  }

  private boolean refuse(String reason) {
    problem = reason;
    return false;
  }

  @Override
  public String problem(LogLine line) {
    return problem;
  }
}
