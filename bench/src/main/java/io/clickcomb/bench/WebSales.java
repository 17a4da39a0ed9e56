package io.clickcomb.bench;

import static java.util.stream.Collectors.joining;

import io.trino.tpcds.Results;
import io.trino.tpcds.Session;
import io.trino.tpcds.Table;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** The same jobs over TPC-DS's web_sales at scale 1, in ORC as hive-testbench stores it. */
final class WebSales {
  private static final String EVENTS =
      "(SELECT ws_bill_customer_sk AS ip, ((ws_sold_date_sk - 2440588) * 86400 + ws_sold_time_sk) * 1000 AS epoch_ms FROM web_sales"
          + " WHERE ws_bill_customer_sk + ws_sold_date_sk + ws_sold_time_sk IS NOT NULL) events";

  private WebSales() {}

  static void report() throws IOException {
    Path directory = Files.createDirectories(Inputs.DIRECTORY.resolve("web_sales"));
    try (Writer out = Files.newBufferedWriter(directory.resolve("data"))) {
      for (List<List<String>> rows :
          Results.constructResults(Table.WEB_SALES, Session.getDefaultSession())) {
        out.write(
            rows.get(0).stream()
                .map(value -> Objects.toString(value, ""))
                .collect(joining("|", "", "\n")));
      }
    }
    String columns =
        Stream.of(Table.WEB_SALES.getColumns())
            .map(
                column ->
                    column.getName()
                        + (column.getType().getScale().isPresent() ? " DECIMAL(7, 2)" : " BIGINT"))
            .collect(joining(", "));
    String latest =
        "SELECT count(*), sum(price) FROM (SELECT %s AS price FROM web_sales GROUP BY ws_item_sk) s";
    new HiveRace()
        .setUp(
            "CREATE EXTERNAL TABLE generated ("
                + columns
                + ") ROW FORMAT DELIMITED FIELDS TERMINATED BY '|' LOCATION '"
                + directory
                + "'",
            "CREATE TABLE web_sales STORED AS ORC AS SELECT * FROM generated")
        .add("sessions", "sessions", HiveAnalyses.bySessions(EVENTS))
        .add(
            "sessions", "LAG and SUM", HiveAnalyses.byLagAndSum(EVENTS), HiveAnalyses.PLAIN_WINDOWS)
        .add("latest", "latest_by", latest.formatted("latest_by(ws_sales_price, ws_order_number)"))
        .add(
            "latest",
            "max(struct)",
            latest.formatted("max(struct(ws_order_number, ws_sales_price)).col2"))
        .run(false)
        .compare("sessions", "LAG and SUM", 1)
        .compare("latest_by", "max(struct)", 1);
  }
}
