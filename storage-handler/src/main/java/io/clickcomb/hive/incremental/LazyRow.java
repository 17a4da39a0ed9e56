package io.clickcomb.hive.incremental;

import java.util.AbstractList;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** A row whose values are made only when Hive asks for them. */
final class LazyRow extends AbstractList<@Nullable Object> {
  private final int size;
  private final IntFunction<@Nullable Object> values;

  LazyRow(int size, IntFunction<@Nullable Object> values) {
    this.size = size;
    this.values = values;
  }

  @Override
  public @Nullable Object get(int index) {
    return values.apply(index);
  }

  @Override
  public int size() {
    return size;
  }
}
