package io.clickcomb.hadoop.source;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** One task's share of a batch. Its fields are part of the ledger's format. */
public final class Slice {
  /** Files, ranges or the like, in the source's own terms. */
  public final List<Map<String, String>> parts = new ArrayList<>();

  public long bytes;

  /** Zero where the source cannot know. */
  public long rows;

  /** Takes names and values by turns. */
  public Slice add(Object... namesAndValues) {
    Map<String, String> part = new TreeMap<>();
    for (int i = 0; i < namesAndValues.length; i += 2) {
      part.put(namesAndValues[i].toString(), namesAndValues[i + 1].toString());
    }
    parts.add(part);
    return this;
  }

  public static String text(Map<String, String> part, String name) {
    return requireNonNull(part.get(name), name);
  }

  public static long number(Map<String, String> part, String name) {
    return Long.parseLong(text(part, name));
  }
}
