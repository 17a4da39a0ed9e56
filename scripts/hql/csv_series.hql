-- Declares series over a directory of "key,time,value" files. An empty value is null, and later
-- columns are ignored. It ends by listing the lines that series leaves out, such as a header, or by
-- refusing a file of another shape.
--   csv         the directory
--   time_type   such as BIGINT or TIMESTAMP
--   value_type  such as DOUBLE or STRING
DROP VIEW IF EXISTS series;

-- Dropping an earlier series_text must not delete its files, which some servers make the default.
-- So make sure that the table exists, and turn that off, before the drop.
CREATE EXTERNAL TABLE IF NOT EXISTS series_text (line STRING) LOCATION '${hivevar:csv}' TBLPROPERTIES ('external.table.purge' = 'false');
ALTER TABLE series_text SET TBLPROPERTIES ('external.table.purge' = 'false');
DROP TABLE series_text;

CREATE EXTERNAL TABLE series_text (key STRING, ts STRING, value STRING)
ROW FORMAT SERDE 'org.apache.hadoop.hive.serde2.OpenCSVSerde'
LOCATION '${hivevar:csv}'
TBLPROPERTIES ('external.table.purge' = 'false');

CREATE VIEW series AS
SELECT regexp_replace(key, '^\\x{FEFF}', '') AS key, CAST(trim(ts) AS ${hivevar:time_type}) AS ts,
  CAST(if(value = '', NULL, value) AS ${hivevar:value_type}) AS value
FROM series_text
WHERE CAST(trim(ts) AS ${hivevar:time_type}) IS NOT NULL
  AND (value = '' OR CAST(value AS ${hivevar:value_type}) IS NOT NULL);

-- The second half gives no rows: it only checks each file. Pig's SeriesShape has the same rules.
SELECT concat_ws(',', key, ts, value) AS left_out
FROM series_text
WHERE trim(concat_ws('', key, ts, value)) <> ''
  AND (CAST(trim(ts) AS ${hivevar:time_type}) IS NULL
    OR NOT coalesce(value = '' OR CAST(value AS ${hivevar:value_type}) IS NOT NULL, false))
UNION ALL
SELECT file AS left_out
FROM (
  SELECT file, max(if(other_header, line, NULL)) AS header, min(if(fits, NULL, line)) AS example,
    sum(if(fits, -1, 1)) AS excess
  FROM (
    SELECT file, line,
      key_time RLIKE '(?i)^([^,]*,([^,]*[ ._])?(open|high|low|close|price|value|amount|volume)|(date|time|datetime|timestamp),(?!.*(time|date|hour|minute|second|epoch|seq|step|index)|ts$)[a-z].*)$' AS other_header,
      -- A cast drops a fraction, and so would take a price for a time.
      typed AND NOT key_time RLIKE '^\\d{1,4}[-/.]\\d\\d?[-/.]\\d{1,4}([ T][^,]*)?,-?\\d{1,8}\\.\\d+$'
        AND NOT (lower('${hivevar:time_type}') RLIKE 'int' AND key_time RLIKE ',-?\\d{1,8}\\.\\d*[1-9]0*$') AS fits
    FROM (
      SELECT substring_index(INPUT__FILE__NAME, '/', -1) AS file, concat_ws(',', key, ts, value) AS line,
        concat(trim(regexp_replace(key, '^\\x{FEFF}|"', '')), ',', coalesce(trim(ts), '')) AS key_time,
        CAST(trim(ts) AS ${hivevar:time_type}) IS NOT NULL
          AND coalesce(value = '' OR CAST(value AS ${hivevar:value_type}) IS NOT NULL, false) AS typed
      FROM series_text
      WHERE trim(concat_ws('', key, ts, value)) <> ''
    ) fields
  ) with_fit
  GROUP BY file
) files
-- One more line than half may be of another shape, since it may be a header.
WHERE fail_if(header IS NOT NULL OR excess > 1, concat(file, ' is not key,time,value: ',
  if(header IS NULL, 'most lines have another shape or other types, such as "', 'its header starts with "'),
  substr(coalesce(header, example), 1, 60),
  '". Put those columns first, with commas between them, and check time_type and value_type. Or read the file with clickcomb sql --csv.'));
