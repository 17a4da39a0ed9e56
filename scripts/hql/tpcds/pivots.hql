-- The peaks and valleys of daily web sales.
--   tpcds          a database that hive-testbench made
--   pivot_options  such as "prominence=100000"
SELECT pivot_points(channel, sold, sales, '${hivevar:pivot_options}')
FROM noopstreaming(
  ON (
    SELECT 'web' AS channel, date_add(DATE '1970-01-01', CAST(ws_sold_date_sk - 2440588 AS INT)) AS sold,
      sum(ws_ext_sales_price) AS sales
    FROM ${hivevar:tpcds}.web_sales
    GROUP BY ws_sold_date_sk
  ) daily
  PARTITION BY channel ORDER BY sold
);
