-- Builds compacted: each key's last change. A last value of null stays null.
--   series  a table with the columns key, ts and value
DROP TABLE IF EXISTS compacted;

CREATE TABLE compacted STORED AS PARQUET AS
SELECT key, max(ts) AS ts, latest_by(value, ts) AS value
FROM ${hivevar:series}
GROUP BY key;
