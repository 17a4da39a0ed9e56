-- The two tables that deduplicate.hql or keep_duplicates.hql fills.
CREATE TABLE IF NOT EXISTS requests (
  visitor STRING,
  epoch_ms BIGINT,
  path STRING,
  status INT,
  bytes BIGINT,
  counted BOOLEAN COMMENT 'whether it takes part in sessions',
  copies BIGINT COMMENT 'how many identical lines it stands for',
  referrer_host STRING COMMENT 'of a page, with details',
  browser STRING COMMENT 'with details',
  is_bot BOOLEAN COMMENT 'with details'
) STORED AS PARQUET;

CREATE TABLE IF NOT EXISTS bad_lines (file STRING, file_offset BIGINT, error STRING, line STRING)
STORED AS PARQUET;
