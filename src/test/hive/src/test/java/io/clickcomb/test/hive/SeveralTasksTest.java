package io.clickcomb.test.hive;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Queries that may go wrong, with no error, if tasks share Hive's state. */
class SeveralTasksTest {
  private static final int PARTS = 8;
  private static final int ROWS = 20_000;
  private static final String[] SPLIT = {
    "tez.grouping.max-size=50000",
    "tez.grouping.min-size=1000",
    "hive.exec.reducers.bytes.per.reducer=1000"
  };

  /** The tables are external, and Hive trusts the buckets of such a table only with this. */
  private static final String[] TRUSTED = {"hive.disable.unsafe.external.table.operations=false"};

  @BeforeAll
  static void makeTable() throws IOException {
    Path table = Hive.newDirectory();
    for (int part = 0; part < PARTS; part++) {
      Files.write(
          Files.createDirectory(table.resolve("part=" + part)).resolve("data"),
          IntStream.range(part * ROWS, (part + 1) * ROWS).mapToObj(String::valueOf).toList());
    }
    Hive.query(
        "CREATE EXTERNAL TABLE parts (n INT) PARTITIONED BY (part INT) LOCATION '"
            + table
            + "'; MSCK REPAIR TABLE parts");
    String buckets =
        """
        CREATE TABLE %1$s (n INT, part INT) CLUSTERED BY (n) SORTED BY (n) INTO 4 BUCKETS;
        INSERT INTO %1$s SELECT n, part FROM parts WHERE n %% %2$s = 0;
        """;
    Hive.query(buckets.formatted("evens", 2) + buckets.formatted("thirds", 3));
  }

  @Test
  void eachRowKeepsItsOwnPartition() {
    assertThat(
            Hive.rowsWith(
                "SELECT part, count(*), min(n) FROM parts GROUP BY part ORDER BY part", SPLIT))
        .isEqualTo(
            IntStream.range(0, PARTS)
                .mapToObj(part -> part + " " + ROWS + " " + part * ROWS)
                .toList());
  }

  /** Bucket, sort-merge and bloom-filter joins: what shows each in a plan, and its settings. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          BucketMapJoin:true | hive.auto.convert.join=true
          Dummy Store | hive.auto.convert.join=false
          in_bloom_filter | hive.auto.convert.join=false hive.auto.convert.sortmerge.join=false hive.tez.bigtable.minsize.semijoin.reduction=1 hive.tez.dynamic.semijoin.reduction.threshold=-1
          """)
  void aJoinGivesWhatOneTaskWould(String sign, String settings) {
    String[] all =
        Stream.of(SPLIT, settings.split(" "), TRUSTED).flatMap(Stream::of).toArray(String[]::new);
    String join =
        "SELECT count(*), sum(evens.n) FROM evens JOIN thirds ON evens.n = thirds.n WHERE thirds.part > 1";
    long[] expected = LongStream.range(2 * ROWS, PARTS * ROWS).filter(n -> n % 6 == 0).toArray();

    assertThat(String.join("\n", Hive.rowsWith("EXPLAIN " + join, all))).contains(sign);
    assertThat(Hive.rowsWith(join, all))
        .containsExactly(expected.length + " " + LongStream.of(expected).sum());
  }

  @Test
  void aLimitHoldsInEveryRun() {
    for (int round = 0; round < 3; round++) {
      assertThat(Hive.rowsWith("SELECT n FROM parts SORT BY n DESC LIMIT 3", SPLIT))
          .containsExactly("159999", "159998", "159997");
    }
  }
}
