package io.clickcomb.stores.common;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.clickcomb.incremental.source.Batch;
import io.clickcomb.incremental.source.Bookmarks;
import io.clickcomb.incremental.source.ByteRow;
import io.clickcomb.incremental.source.Rows;
import io.clickcomb.incremental.source.RunOptions;
import io.clickcomb.incremental.source.Slice;
import io.clickcomb.incremental.source.Source;
import io.clickcomb.incremental.source.TableSettings;
import io.clickcomb.incremental.testing.SettableClock;
import io.clickcomb.incremental.testing.SourceContract;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.hadoop.fs.Path;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

/** The journal's rules, with no server. */
class JournalRulesTest {
  private static final TableSettings TABLE =
      TableSettings.of(Map.of("source", "hbase", "columns", "k,v", "incremental.index", true));

  private final MemoryStore store = new MemoryStore();
  private final SettableClock clock = new SettableClock(Instant.parse("2024-05-14T09:00:00Z"));

  private StoreWriter writer() throws IOException {
    return new StoreWriter(store, TABLE, clock);
  }

  private static List<byte[]> row(String text) {
    return Stream.of(text.split(" ")).map(word -> word.getBytes(UTF_8)).toList();
  }

  private void write(String... rows) throws IOException {
    try (StoreWriter writer = writer()) {
      for (String text : rows) {
        writer.add(row(text));
      }
    }
    clock.advance(Duration.ofSeconds(1));
  }

  @Test
  void aWriterThatCannotStartClosesItsStore() throws IOException {
    StoreWriter.orClose(store, TABLE).close();
    assertThat(store.isClosed).isFalse();

    TableSettings wrong =
        TableSettings.of(
            Map.of("source", "hbase", "columns", "k,v", "incremental.index", "perhaps"));
    assertThatThrownBy(() -> StoreWriter.orClose(store, wrong)).hasMessageContaining("perhaps");
    assertThat(store.isClosed).isTrue();
  }

  /** A consumer whose every run commits. */
  private final class Reader {
    private final Path name = new Path("/" + UUID.randomUUID());
    private Bookmarks bookmarks = Bookmarks.FIRST_RUN;

    List<String> run(String optionText) throws IOException {
      RunOptions options = new RunOptions(optionText);
      StoreSource source = new StoreSource(TABLE, clock, () -> store);
      source.admit(name, bookmarks, options);
      Batch batch = source.plan(bookmarks, options);
      List<String> found = new ArrayList<>();
      for (Slice slice : batch.slices) {
        Rows<ByteRow> rows = source.read(slice, List.of(0, 1));
        for (ByteRow row = rows.next(); row != null; row = rows.next()) {
          found.add(new String(row.get(0), UTF_8) + " " + new String(row.get(1), UTF_8));
        }
      }
      bookmarks = SourceContract.after(bookmarks, batch.moves);
      if (options.clean != null) {
        source.clean(name, batch, bookmarks, options);
      }
      return found;
    }
  }

  @Test
  void aSlowClockHidesNoKeyButLosesToALaterStamp() throws IOException {
    Reader reader = new Reader();
    write("a 1");
    reader.run("");
    write("b 1");
    clock.advance(Duration.ofHours(-1));
    write("b 2", "c 1");
    assertThat(reader.run("")).containsExactlyInAnyOrder("b 1", "c 1");
  }

  @Test
  void aWriterIsRetiredOnlyWhenItHasEndedAndAllHaveReadIt() throws IOException {
    Reader fast = new Reader();
    Reader slow = new Reader();
    slow.run("");
    StoreWriter open = writer();
    open.add(row("a 1"));
    open.flush();
    assertThat(fast.run("clean=delete")).containsExactly("a 1");
    String id = store.shelf("writers").firstKey();
    assertThat(store.shelf(id)).hasSize(1);
    assertThat(slow.run("clean=delete")).containsExactly("a 1");
    assertThat(store.shelf(id)).isEmpty();

    open.close();
    fast.run("clean=delete");
    assertThat(store.shelf("writers")).containsOnlyKeys(id);
    slow.run("clean=delete");
    assertThat(store.shelf("writers")).isEmpty();
  }

  @Test
  void afterATrimANewConsumerReadsTheTable() throws IOException {
    write("a 1");
    new Reader().run("clean=delete");
    write("b 1");
    assertThatThrownBy(() -> new Reader().run("existing=indexed"))
        .hasMessageContaining("has been trimmed");
    assertThat(new Reader().run("existing=skip")).containsExactly("b 1");
    assertThat(new Reader().run("")).containsExactly("a 1", "b 1");
  }

  @Test
  void aRefusedRowIsInNoBatch() throws IOException {
    store.refused = row -> row.key[0] == 'b';
    assertThatThrownBy(() -> write("a 1", "b 1", "c 1")).isInstanceOf(RefusedWrite.class);
    assertThat(new Reader().run("")).containsExactly("a 1", "c 1");
  }

  @Property(seed = "1", tries = 200)
  void everyConsumerEndsWithEachKeysLastValue(@ForAll long seed) throws IOException {
    new JournalRulesTest().writeAndReadAtRandom(new Random(seed));
  }

  private void writeAndReadAtRandom(Random random) throws IOException {
    Map<String, String> written = new HashMap<>();
    Map<Reader, Map<String, String>> seen = new LinkedHashMap<>();
    for (Reader reader : List.of(new Reader(), new Reader())) {
      reader.run("");
      seen.put(reader, new HashMap<>());
    }
    for (int step = 0; step <= 40; step++) {
      String key = "k" + random.nextInt(8);
      written.put(key, key + " " + step);
      write(written.get(key));
      for (Map.Entry<Reader, Map<String, String>> reader : seen.entrySet()) {
        if (step == 40 || random.nextInt(5) == 0) {
          reader
              .getKey()
              .run(random.nextBoolean() ? "clean=delete" : "")
              .forEach(row -> reader.getValue().put(row.substring(0, 2), row));
        }
      }
    }
    assertThat(seen.values()).containsExactly(written, written);
  }

  private abstract class Contract extends SourceContract<ByteRow> {
    @Override
    protected Class<ByteRow> rowType() {
      return ByteRow.class;
    }

    @Override
    protected void add(String... words) throws IOException {
      write(Stream.of(words).map(word -> word + " v").toArray(String[]::new));
    }

    @Override
    protected String wordOf(ByteRow row) {
      return new String(row.get(0), UTF_8);
    }
  }

  @Nested
  class ByJournal extends Contract {
    @Override
    protected Source<ByteRow> open() throws IOException {
      return new StoreSource(TABLE, clock, () -> store);
    }

    @Override
    protected String limit() {
      return "max_rows=1";
    }
  }

  @Nested
  class ByTimestamp extends Contract {
    @Override
    protected Source<ByteRow> open() throws IOException {
      return new StoreSource(TABLE.with(Map.of("source.cursor", "timestamp")), clock, () -> store);
    }

    @Override
    protected String limit() {
      return "";
    }
  }
}
