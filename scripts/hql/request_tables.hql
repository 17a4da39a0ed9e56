-- The table that deduplicate.hql or keep_duplicates.hql fills, and its two views.

-- This fails, before anything is written, where bad_lines is a table: in a model's database, for one.
CREATE OR REPLACE VIEW bad_lines AS SELECT '' AS file;

-- Good and bad lines share a table, so that a run replaces both for each day that it reads, and no other day.
CREATE TABLE IF NOT EXISTS log_lines (
  visitor STRING,
  epoch_ms BIGINT,
  path STRING,
  status INT,
  bytes BIGINT,
  counted BOOLEAN COMMENT 'whether it takes part in sessions',
  copies BIGINT COMMENT 'how many identical lines it stands for',
  referrer_host STRING COMMENT 'of a page',
  browser STRING,
  is_bot BOOLEAN,
  file STRING COMMENT 'of a bad line, as are the rest',
  file_offset BIGINT,
  error STRING,
  line STRING
) PARTITIONED BY (day STRING) STORED AS PARQUET;

CREATE OR REPLACE VIEW requests AS
SELECT visitor, epoch_ms, path, status, bytes, counted, copies, referrer_host, browser, is_bot
FROM log_lines WHERE error IS NULL;

CREATE OR REPLACE VIEW bad_lines AS SELECT file, file_offset, error, line FROM log_lines WHERE error IS NOT NULL;
