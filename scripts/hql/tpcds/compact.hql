-- Builds web_sales_latest: each item's last sale.
--   tpcds  a database that hive-testbench made
DROP TABLE IF EXISTS web_sales_latest;

CREATE TABLE web_sales_latest STORED AS PARQUET AS
SELECT item, sale.order_number, sale.price
FROM (
  SELECT ws_item_sk AS item,
    latest_by(
      named_struct('order_number', ws_order_number, 'price', ws_sales_price),
      struct(ws_sold_date_sk, ws_sold_time_sk)) AS sale
  FROM ${hivevar:tpcds}.web_sales
  WHERE ws_sold_date_sk IS NOT NULL AND ws_sold_time_sk IS NOT NULL
  GROUP BY ws_item_sk
) items;
