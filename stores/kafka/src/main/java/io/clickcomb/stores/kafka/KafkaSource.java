package io.clickcomb.stores.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import io.clickcomb.hadoop.source.Batch;
import io.clickcomb.hadoop.source.Rows;
import io.clickcomb.hadoop.source.RunOptions;
import io.clickcomb.hadoop.source.Slice;
import io.clickcomb.hadoop.source.Source;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetOutOfRangeException;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;

/**
 * A topic. A mark is a partition's next offset, and a row is a key, a value, a partition, an offset
 * and a time.
 */
final class KafkaSource implements Source {
  static final Duration PATIENCE = Duration.ofSeconds(12);

  private static final long SLICE_ROWS = 2_000_000;

  private final KafkaConsumer<byte[], byte[]> kafka;
  private final String servers;
  private final String topic;
  private final boolean skipsLost;

  KafkaSource(
      KafkaConsumer<byte[], byte[]> kafka, String servers, String topic, boolean skipsLost) {
    this.kafka = kafka;
    this.servers = servers;
    this.topic = topic;
    this.skipsLost = skipsLost;
  }

  static IOException failure(String servers, KafkaException e) {
    return new IOException(
        "cannot reach or read Kafka at "
            + servers
            + ": "
            + (e.getCause() == null ? e : e.getCause()).getMessage());
  }

  @Override
  public void admit(
      org.apache.hadoop.fs.Path consumer, Map<String, String> marks, RunOptions options)
      throws IOException {
    if (options.clean != null) {
      throw new IOException("clean cannot be used with Kafka. The topic's retention does that.");
    }
  }

  @Override
  public Batch plan(Map<String, String> marks, boolean firstRun, RunOptions options)
      throws IOException {
    Map<TopicPartition, Long> firsts;
    Map<TopicPartition, Long> ends;
    try {
      List<TopicPartition> partitions =
          kafka.partitionsFor(topic).stream()
              .map(each -> new TopicPartition(topic, each.partition()))
              .collect(toList());
      if (partitions.isEmpty()) {
        throw new IOException("the Kafka topic " + topic + " does not exist at " + servers + ".");
      }
      firsts = kafka.beginningOffsets(partitions);
      ends = kafka.endOffsets(partitions);
    } catch (KafkaException e) {
      throw failure(servers, e);
    }
    Map<TopicPartition, Long> starts = new HashMap<>();
    for (Map.Entry<TopicPartition, Long> end : ends.entrySet()) {
      long first = requireNonNull(firsts.get(end.getKey()));
      long start =
          firstRun
              ? options.existing == RunOptions.Existing.SKIP ? end.getValue() : first
              : Long.parseLong(marks.getOrDefault(end.getKey().toString(), "0"));
      boolean lost = start < first || start > end.getValue();
      if (lost && !skipsLost) {
        throw lost(end.getKey(), start);
      }
      starts.put(end.getKey(), lost ? first : start);
    }
    return share(starts, ends, options.maxRows);
  }

  /** The partitions with the least go first, and leave the rest of their share to the others. */
  private static Batch share(
      Map<TopicPartition, Long> starts, Map<TopicPartition, Long> ends, int maxRows) {
    ToLongFunction<TopicPartition> waiting =
        partition -> requireNonNull(ends.get(partition)) - requireNonNull(starts.get(partition));
    List<TopicPartition> partitions = new ArrayList<>(starts.keySet());
    partitions.sort(Comparator.comparingLong(waiting));
    Batch batch = new Batch();
    long left = maxRows == Integer.MAX_VALUE ? Long.MAX_VALUE : maxRows;
    for (int i = 0; i < partitions.size(); i++) {
      TopicPartition partition = partitions.get(i);
      long taken = Math.min(waiting.applyAsLong(partition), left / (partitions.size() - i));
      long end = requireNonNull(starts.get(partition)) + taken;
      left -= taken;
      batch.limited |= taken < waiting.applyAsLong(partition);
      batch.marks.put(partition.toString(), Long.toString(end));
      for (long from = end - taken; from < end; from += SLICE_ROWS) {
        Slice slice =
            new Slice()
                .add(
                    "partition",
                    partition.partition(),
                    "from",
                    from,
                    "to",
                    Math.min(end, from + SLICE_ROWS));
        slice.rows = Math.min(end - from, SLICE_ROWS);
        batch.slices.add(slice);
      }
    }
    return batch;
  }

  private static IOException lost(TopicPartition partition, long offset) {
    return new IOException(
        "Kafka no longer has offset "
            + offset
            + " of "
            + partition
            + ": retention has deleted it, or the topic was made anew. To go on without that data, call incremental_abort and set 'kafka.skip.lost' = 'true' for one run.");
  }

  @Override
  public Rows read(Slice slice, List<Integer> columns) {
    Map<String, String> range = slice.parts.get(0);
    TopicPartition partition = new TopicPartition(topic, (int) Slice.number(range, "partition"));
    long to = Slice.number(range, "to");
    kafka.assign(Collections.singleton(partition));
    kafka.seek(partition, Slice.number(range, "from"));
    return new Rows() {
      private Iterator<ConsumerRecord<byte[], byte[]>> records = Collections.emptyIterator();

      @Override
      public byte @Nullable [][] next() throws IOException {
        // Compaction and transactions leave gaps, so the last offset may never come.
        while (!records.hasNext() && kafka.position(partition) < to) {
          records = poll(partition);
        }
        ConsumerRecord<byte[], byte[]> record = records.hasNext() ? records.next() : null;
        return record == null || record.offset() >= to
            ? null
            : new byte[][] {
              record.key(),
              record.value(),
              text(record.partition()),
              text(record.offset()),
              text(record.timestamp())
            };
      }

      @Override
      public void close() {}
    };
  }

  private Iterator<ConsumerRecord<byte[], byte[]>> poll(TopicPartition partition)
      throws IOException {
    long position = kafka.position(partition);
    try {
      ConsumerRecords<byte[], byte[]> records = kafka.poll(PATIENCE);
      if (kafka.position(partition) == position) {
        throw new IOException(
            "Kafka at "
                + servers
                + " sent nothing of "
                + partition
                + " for "
                + PATIENCE.toMillis() / 1000
                + " seconds.");
      }
      return records.iterator();
    } catch (OffsetOutOfRangeException e) {
      throw lost(partition, position);
    } catch (KafkaException e) {
      throw failure(servers, e);
    }
  }

  private static byte[] text(long number) {
    return Long.toString(number).getBytes(UTF_8);
  }

  @Override
  public void close() {
    kafka.close(Duration.ZERO);
  }
}
