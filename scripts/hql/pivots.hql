-- The peaks and valleys of each key: key, position, ts, value and kind.
--   series         a table with the columns key, ts and value
--   pivot_options  such as "plateau=middle, prominence=10"
SELECT pivot_points(key, ts, value, '${hivevar:pivot_options}')
FROM noopstreaming(
  ON (SELECT key, ts, value FROM ${hivevar:series}) points
  PARTITION BY key ORDER BY ts, value
);
