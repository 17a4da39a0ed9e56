-- Reads the sales as one row for each cell, and copies the new ones of version 1.0.0.
CREATE EXTERNAL TABLE IF NOT EXISTS SalesCells (rowKey STRING, colName STRING, colValue STRING)
STORED BY 'io.clickcomb.hive.incremental.IncrementalStorageHandler'
WITH SERDEPROPERTIES (
  ${hivevar:connection}, '${hivevar:table_name}' = 'phone_sales',
  '${hivevar:mapping}' = ':key,:column,:value'
);

CREATE EXTERNAL TABLE IF NOT EXISTS FirstVersionCells (rowKey STRING, colName STRING, colValue STRING)
STORED BY 'io.clickcomb.hive.incremental.IncrementalStorageHandler'
WITH SERDEPROPERTIES (
  ${hivevar:connection}, '${hivevar:table_name}' = 'first_version', 'incremental.index' = 'true',
  '${hivevar:mapping}' = ':key,:column,:value'
);

@Incremental(name="copyFirstVersion", tables="SalesCells")
INSERT INTO TABLE FirstVersionCells
SELECT cells.rowKey, cells.colName, cells.colValue
FROM SalesCells cells JOIN SalesCells versions ON cells.rowKey = versions.rowKey
WHERE versions.colName = 'Version' AND versions.colValue = '1.0.0';
