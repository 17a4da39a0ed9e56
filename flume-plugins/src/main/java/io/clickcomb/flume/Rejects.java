package io.clickcomb.flume;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.clickcomb.core.text.Messages;
import io.clickcomb.incremental.source.TableSettings;
import io.clickcomb.stores.common.Store;
import io.clickcomb.stores.common.StoreDriver;
import io.clickcomb.stores.common.StoreWriter;
import java.io.IOException;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.flume.Event;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Events that a sink can never store. They go to the table NAME_rejects, so none blocks the channel
 * or is lost.
 */
final class Rejects {
  private static final Logger LOG = LoggerFactory.getLogger(Rejects.class);
  private static final int PIECE = 1 << 20;

  private final List<List<byte @Nullable []>> rows = new ArrayList<>();

  private int events;
  private String firstReason = "";

  void add(Event event, @Nullable String reason) {
    firstReason = events++ == 0 ? String.valueOf(reason) : firstReason;
    byte[] body = event.getBody();
    String id = DigestUtils.sha256Hex(body).substring(0, 32);
    for (int from = 0; from == 0 || from < body.length; from += PIECE) {
      rows.add(
          Arrays.asList(
              (id + "-" + from / PIECE).getBytes(UTF_8),
              String.valueOf(reason).getBytes(UTF_8),
              Arrays.copyOfRange(body, from, Math.min(body.length, from + PIECE))));
    }
  }

  /** Returns how many events there were. */
  int store(TableSettings target) throws IOException {
    if (rows.isEmpty()) {
      return 0;
    }
    StoreDriver driver = StoreDriver.of(target);
    String property = driver.tableProperty();
    Map<String, String> changes = new HashMap<>();
    changes.put(property, driver.tableBeside(String.valueOf(target.get(property)), "_rejects"));
    changes.put("columns", "id,reason,body");
    changes.put("columns.types", "string:string:binary");
    changes.put(target.kind().prefix() + ".columns.mapping", ":key,reason,body");
    changes.put("incremental.index", "false");
    // The client's limit on a cell may be why an event is here.
    changes.put("hbase.client.keyvalue.maxsize", "0");
    TableSettings table = target.with(changes);
    try (Store store = StoreWriter.connect(new Configuration(), table);
        StoreWriter writer = new StoreWriter(store, table, Clock.systemUTC())) {
      for (List<byte @Nullable []> row : rows) {
        writer.add(row);
      }
    }
    int stored = events;
    LOG.warn(
        "{} events went to {}. The first because: {}",
        stored,
        table.get(property),
        Messages.printable(firstReason));
    rows.clear();
    events = 0;
    return stored;
  }
}
