package io.clickcomb.core.log;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import io.clickcomb.core.text.Ascii;
import io.clickcomb.core.text.ByteRange;
import io.clickcomb.core.text.ByteSearch;
import io.clickcomb.core.text.Messages;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * Finds where the wanted keys of a JSON object have their values. Letter case does not matter, and
 * of an array the first value counts.
 */
final class JsonKeys {
  static final int DEEPEST = 100;

  /** nginx writes \x22 and a status of 000 into JSON that its users have typed. */
  private static final JsonFactory JSON =
      JsonFactory.builder()
          .enable(
              JsonReadFeature.ALLOW_BACKSLASH_ESCAPING_ANY_CHARACTER,
              JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS,
              JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS,
              JsonReadFeature.ALLOW_LEADING_ZEROS_FOR_NUMBERS)
          .disable(JsonFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
          .disable(JsonFactory.Feature.CHARSET_DETECTION)
          .streamReadConstraints(StreamReadConstraints.builder().maxNestingDepth(DEEPEST).build())
          .build();

  /** A key in the current line. A string is without its quotes, and still has its escapes. */
  static final class Value {
    private final Map<String, Value> children = new HashMap<>();

    /** The keys as lines have spelt them, which spares lowering each again. */
    private final Map<String, Optional<Value>> bySpelling = new HashMap<>();

    boolean hasKey;

    /** Whether the value is a string, a number or a boolean. */
    boolean found;

    int from;
    int to;

    private Optional<Value> child(String key) {
      Optional<Value> child = bySpelling.get(key);
      if (child == null) {
        child = Optional.ofNullable(children.get(key.toLowerCase(Locale.ROOT)));
        if (bySpelling.size() < Fields.LIMIT && key.length() < Fields.LIMIT) {
          bySpelling.put(key, child);
        }
      }
      return child;
    }
  }

  private final Value root = new Value();
  private final List<Value> all = new ArrayList<>();

  private final ByteSearch search = new ByteSearch();
  private byte[] ascii = new byte[0];
  private int length;
  private int lineFrom;
  private String problem = "";

  /** From the outermost key inwards. */
  Value add(String... path) {
    Value parent = root;
    for (String name : path) {
      byte[] bytes = name.getBytes(UTF_8);
      copyAsAscii(bytes, 0, bytes.length);
      String key = new String(ascii, 0, length, UTF_8).toLowerCase(Locale.ROOT);
      parent = parent.children.computeIfAbsent(key, unused -> new Value());
      all.add(parent);
    }
    return parent;
  }

  /** Returns whether the line is one JSON object. */
  boolean findIn(ByteRange line) {
    byte[] bytes = line.bytes();
    lineFrom = line.from();
    while (lineFrom < line.to() && Ascii.isBlank(bytes[lineFrom])) {
      lineFrom++;
    }
    if (lineFrom == line.to() || bytes[lineFrom] != '{') {
      problem = "";
      return false;
    }
    copyAsAscii(bytes, lineFrom, line.to());
    for (int i = 0; i < all.size(); i++) {
      all.get(i).hasKey = all.get(i).found = false;
    }
    try (JsonParser json = JSON.createParser(ascii, 0, length)) {
      read(json, json.nextToken(), root);
      problem = "JSON: expected the end of the line after the object";
      return json.nextToken() == null;
    } catch (JsonProcessingException e) {
      problem = problem(e);
      return false;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Jackson would refuse bytes that are not UTF-8. It only finds where the values stand. */
  private void copyAsAscii(byte[] bytes, int from, int to) {
    length = to - from;
    ascii = length > ascii.length ? new byte[2 * length] : ascii;
    System.arraycopy(bytes, from, ascii, 0, length);
    if (search.isAscii(ascii, 0, length)) {
      return;
    }
    for (int i = 0; i < length; i++) {
      if (ascii[i] < 0) {
        ascii[i] = (byte) ('a' + (ascii[i] & 0xff) % 26);
      }
    }
  }

  private void read(JsonParser json, JsonToken token, Value wanted) throws IOException {
    wanted.hasKey = true;
    if (token == JsonToken.START_OBJECT) {
      for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
        Optional<Value> child = wanted.child(key);
        JsonToken first = json.nextToken();
        if (child.isPresent()) {
          read(json, first, child.get());
        } else {
          json.skipChildren();
        }
      }
    } else if (token == JsonToken.START_ARRAY) {
      if (json.nextToken() != JsonToken.END_ARRAY) {
        read(json, json.currentToken(), wanted);
        while (json.nextToken() != JsonToken.END_ARRAY) {
          json.skipChildren();
        }
      }
    } else if (token != JsonToken.VALUE_NULL) {
      boolean isString = token == JsonToken.VALUE_STRING;
      int from = (int) json.currentTokenLocation().getByteOffset() + (isString ? 1 : 0);
      wanted.found = true;
      wanted.from = lineFrom + from;
      wanted.to =
          lineFrom + (isString ? closingQuote(from) : (int) json.currentLocation().getByteOffset());
    }
  }

  private int closingQuote(int from) {
    int quote = search.find(ascii, from, length, '"');
    while (quote >= 0 && Step.isEscaped(ascii, from, quote)) {
      quote = search.find(ascii, quote + 1, length, '"');
    }
    return quote;
  }

  /** Why {@link #findIn} refused the line. */
  String problem(ByteRange line) {
    return problem.isEmpty() ? LineReader.mismatch("JSON", "an object", line, lineFrom) : problem;
  }

  static String problem(JsonProcessingException e) {
    String where = e.getLocation() == null ? "" : " at column " + e.getLocation().getColumnNr();
    return "JSON"
        + where
        + ": "
        + Messages.printable(Messages.shorten(e.getOriginalMessage(), 120));
  }
}
