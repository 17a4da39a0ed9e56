package io.clickcomb.flume;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;

import io.clickcomb.core.option.Options;
import io.clickcomb.incremental.source.TableSettings;
import io.clickcomb.stores.common.Mapping;
import io.clickcomb.stores.common.Store;
import io.clickcomb.stores.common.StoreWriter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.flume.Event;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** Writes JSON events to HBase or Cassandra, with the incremental index. */
public final class JournalSink extends StoreSink {
  private List<JsonField> fields = new ArrayList<>();

  public JournalSink() {
    super("source", "fields", "types", "incremental.index", "cassandra.");
  }

  @Override
  TableSettings read(Settings settings) {
    List<String> paths =
        Arrays.asList(settings.required("fields", text -> text.split("[\\s,]+", -1)));
    fields = paths.stream().map(JsonField::new).collect(toList());
    Map<String, String> implied = new HashMap<>();
    implied.put("source", settings.required("source", String::valueOf));
    implied.put("columns", String.join(",", paths));
    implied.put(
        "columns.types", settings.get("types", text -> text.replaceAll("[\\s,]+", ":"), ""));
    implied.put(
        "incremental.index", settings.get("incremental.index", Options::flag, true).toString());
    TableSettings table = settings.asTable().with(implied);
    if (new Mapping(table).binary.contains(true)) {
      throw new IllegalArgumentException("this sink writes text, so its mapping cannot have #b.");
    }
    return table;
  }

  @Override
  Delivery connect(TableSettings table) throws IOException {
    Store store = StoreWriter.connect(new Configuration(), table);
    StoreWriter writer = StoreWriter.orClose(store, table);
    return new Delivery() {
      @Override
      public void deliver(List<Event> events, Rejects rejects) throws IOException {
        for (Event event : events) {
          try {
            writer.add(row(event.getBody()), reason -> rejects.add(event, reason));
          } catch (Unreadable e) {
            rejects.add(event, e.getMessage());
          }
        }
        writer.flush();
      }

      /**
       * Drops any rows that are not flushed. Only a failed batch leaves some, and the channel still
       * has their events.
       */
      @Override
      public void close() throws IOException {
        try {
          writer.abandon();
        } finally {
          store.close();
        }
      }
    };
  }

  private List<byte @Nullable []> row(byte[] body) throws Unreadable {
    JsonField.requireObject(body);
    List<byte @Nullable []> row = new ArrayList<>();
    for (JsonField field : fields) {
      String text = field.readIfPresent(body);
      row.add(text == null ? null : text.getBytes(UTF_8));
    }
    return row;
  }
}
