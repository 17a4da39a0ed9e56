package io.clickcomb.core.text;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.io.UnsupportedEncodingException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.List;
import java.util.stream.Stream;

/** Any texts as one value, which a Hive variable can hold. Kept models store this form. */
public final class TextList {
  private TextList() {}

  public static String pack(List<String> items) {
    return items.stream().map(item -> code(item, true)).collect(joining(","));
  }

  public static List<String> unpack(String packed) {
    return Stream.of(packed.split(","))
        .filter(item -> !item.isEmpty())
        .map(item -> code(item, false))
        .collect(toList());
  }

  @SuppressWarnings("JdkObsolete") // Java 8 takes a charset only by its name.
  private static String code(String text, boolean encodes) {
    try {
      return encodes ? URLEncoder.encode(text, "UTF-8") : URLDecoder.decode(text, "UTF-8");
    } catch (UnsupportedEncodingException e) {
      throw new AssertionError(e);
    }
  }
}
