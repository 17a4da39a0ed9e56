-- The runs of a warehouse. Times are in UTC.
--   runs_directory  a copy of the history, with a JSON object on each line
CREATE TEMPORARY EXTERNAL TABLE clickcomb_runs (
  script STRING, started TIMESTAMP, seconds DOUBLE, rows_in BIGINT, rows_out BIGINT, outcome STRING)
ROW FORMAT SERDE 'org.apache.hadoop.hive.serde2.JsonSerDe'
LOCATION '${hivevar:runs_directory}'
TBLPROPERTIES ('external.table.purge' = 'false');
