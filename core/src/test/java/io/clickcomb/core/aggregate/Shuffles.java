package io.clickcomb.core.aggregate;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Runs an aggregate as an engine might: rows in any order, over any number of tasks. */
public final class Shuffles {
  private Shuffles() {}

  public static <S extends Mergeable, R> S aggregate(
      List<R> rows, long seed, Supplier<S> newState, BiConsumer<S, R> add) {
    Random random = new Random(seed);
    List<R> shuffled = new ArrayList<>(rows);
    Collections.shuffle(shuffled, random);
    List<S> states =
        new ArrayList<>(Stream.generate(newState).limit(1 + random.nextInt(6)).toList());
    shuffled.forEach(row -> add.accept(states.get(random.nextInt(states.size())), row));
    while (states.size() > 1) {
      S from = states.remove(random.nextInt(states.size()));
      merge(from, states.get(random.nextInt(states.size())));
    }
    return states.get(0);
  }

  private static void merge(Mergeable from, Mergeable into) {
    try {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      from.write(new DataOutputStream(bytes));
      into.merge(new DataInputStream(new ByteArrayInputStream(bytes.toByteArray())));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
