package io.clickcomb.core.log;

import java.util.LinkedHashMap;
import java.util.Map;

/** Reads the short tables of names in this package. */
final class Pairs {
  private Pairs() {}

  /** From "a=b c=d", in that order. */
  static Map<String, String> read(String table) {
    Map<String, String> pairs = new LinkedHashMap<>();
    for (String pair : table.split(" ", -1)) {
      int equals = pair.indexOf('=');
      pairs.put(pair.substring(0, equals), pair.substring(equals + 1));
    }
    return pairs;
  }
}
