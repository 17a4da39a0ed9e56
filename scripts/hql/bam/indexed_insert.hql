-- Copies the new sales into a table with the index on, and reads that incrementally in turn.
-- Run indexed_stream.hql first.
CREATE EXTERNAL TABLE IF NOT EXISTS SalesCopy (
  orderID STRING, brandName STRING, userName STRING, quantity INT, version STRING
)
STORED BY 'io.clickcomb.hive.incremental.IncrementalStorageHandler'
WITH SERDEPROPERTIES (
  ${hivevar:connection}, '${hivevar:table_name}' = 'sales_copy',
  'cassandra.enable.incremental.process' = 'true',
  '${hivevar:mapping}' = ':key, brand, buyer, quantity, version'
);

@Incremental(name="copySales", tables="PhoneSalesTable")
INSERT INTO TABLE SalesCopy SELECT * FROM PhoneSalesTable;

@Incremental(name="salesByUser", tables="SalesCopy")
SELECT userName, sum(quantity) AS quantity FROM SalesCopy GROUP BY userName ORDER BY userName;
