-- Sums the new sales by brand, in a table that was indexed from the start, as by
-- scripts/flume/journal.conf.
CREATE EXTERNAL TABLE IF NOT EXISTS PhoneSalesTable (
  orderID STRING, brandName STRING, userName STRING, quantity INT, version STRING
)
STORED BY 'io.clickcomb.hive.incremental.IncrementalStorageHandler'
WITH SERDEPROPERTIES (
  ${hivevar:connection}, '${hivevar:table_name}' = 'phone_sales', 'incremental.index' = 'true',
  '${hivevar:mapping}' = ':key, payload_brand, payload_user, payload_quantity, Version'
);

@Incremental(name="salesAnalysis", tables="PhoneSalesTable", bufferTime="20")
SELECT brandName, count(*) AS orders, sum(quantity) AS quantity
FROM PhoneSalesTable GROUP BY brandName ORDER BY brandName;
