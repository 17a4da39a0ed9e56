-- From arriving logs to sessions, with duplicates dropped across runs. The watermark is the newest
-- time seen, less the lateness. A request older than that is late, and a session is published once
-- no request that is on time can join it.
--   input, format, rotating, glob, begin_options  as in totals.hql
--   timezone                                      the zone of times that carry none
--   gap_minutes                                   the longest pause within a session
--   lateness_minutes                              it may be lowered later, but not raised
CREATE EXTERNAL TABLE IF NOT EXISTS click_logs (
  ip STRING, epoch_ms BIGINT, path STRING, line_hash BINARY, line STRING, error STRING
)
STORED BY 'io.clickcomb.hive.incremental.IncrementalStorageHandler'
LOCATION '${hivevar:input}'
TBLPROPERTIES (
  'source' = 'files', 'source.rotating' = '${hivevar:rotating}', 'source.glob' = '${hivevar:glob}',
  'format' = '${hivevar:format}', 'timezone' = '${hivevar:timezone}', 'external.table.purge' = 'false'
);

-- The table may be an earlier run's. The begin refuses a run whose parameters differ from it.
ALTER TABLE click_logs SET TBLPROPERTIES (
  'source.expected.location' = '${hivevar:input}', 'source.expected.glob' = '${hivevar:glob}',
  'source.expected.format' = '${hivevar:format}', 'source.expected.format.typed' = '${hivevar:format_typed}',
  'source.expected.rotating' = '${hivevar:rotating}', 'source.expected.timezone' = '${hivevar:timezone}',
  'external.table.purge' = 'false'
);

CREATE TABLE IF NOT EXISTS click_request_runs (
  line_hash BINARY, ip STRING, epoch_ms BIGINT, path STRING,
  is_new BOOLEAN COMMENT 'false for one that is only remembered, to know its duplicates'
) PARTITIONED BY (run BIGINT) STORED AS PARQUET;

CREATE TABLE IF NOT EXISTS click_reject_runs (epoch_ms BIGINT, line STRING, error STRING)
PARTITIONED BY (run BIGINT) STORED AS PARQUET;

CREATE TABLE IF NOT EXISTS click_session_runs (
  ip STRING,
  s STRUCT<id: STRING, start_ts: BIGINT, end_ts: BIGINT, events: BIGINT, pages: BIGINT,
    entry_page: STRING, entry_ts: BIGINT, exit_page: STRING, exit_ts: BIGINT>,
  published BOOLEAN
) PARTITIONED BY (run BIGINT) STORED AS PARQUET;

CREATE OR REPLACE VIEW published_sessions AS
SELECT ip, s.id, s.start_ts AS start_ms, s.end_ts AS end_ms, s.events, s.entry_page, s.exit_page
FROM click_session_runs WHERE incremental_committed('clickstream', run) AND published;

-- A request that is still to come may change these, and their ids.
CREATE OR REPLACE VIEW open_sessions AS
SELECT ip, s.id, s.start_ts AS start_ms, s.end_ts AS end_ms, s.events, s.entry_page, s.exit_page
FROM click_session_runs WHERE incremental_latest('clickstream', run) AND NOT published;

CREATE OR REPLACE VIEW late_requests AS
SELECT epoch_ms, line FROM click_reject_runs WHERE incremental_committed('clickstream', run) AND error IS NULL;

CREATE OR REPLACE VIEW bad_clicks AS
SELECT line, error FROM click_reject_runs WHERE incremental_committed('clickstream', run) AND error IS NOT NULL;

SELECT incremental_begin(
  'clickstream', 'click_logs', 'click_request_runs, click_reject_runs, click_session_runs',
  '${hivevar:begin_options}');

-- A time in the future must not move the watermark.
SET hivevar:watermark_of=SELECT coalesce(max(epoch_ms), 0) - ${hivevar:lateness_minutes} * 60000L AS watermark
  FROM click_request_runs WHERE epoch_ms <= unix_timestamp(current_timestamp) * 1000 + 60000 AND run;

INSERT OVERWRITE TABLE click_request_runs PARTITION (run = ${hivevar:run})
SELECT line_hash, max(ip), epoch_ms, max(path), min(is_new)
FROM (
  SELECT line_hash, ip, epoch_ms, path, true AS is_new FROM click_logs
  UNION ALL
  SELECT line_hash, NULL, epoch_ms, NULL, false FROM click_request_runs WHERE run = ${hivevar:previous_run}
) requests
CROSS JOIN (${hivevar:watermark_of} = ${hivevar:previous_run}) clock
WHERE epoch_ms >= watermark
GROUP BY line_hash, epoch_ms;

INSERT OVERWRITE TABLE click_session_runs PARTITION (run = ${hivevar:run})
SELECT ip, s, s.end_ts + ${hivevar:gap_minutes} * 60000L < watermark
FROM (
  SELECT ip, s
  FROM (
    SELECT merge_sessions(ip, s, 'unit=ms, gap=${hivevar:gap_minutes}m') AS merged, ip
    FROM (
      SELECT ip, s
      FROM (
        SELECT sessions(ip, epoch_ms, 'unit=ms, gap=${hivevar:gap_minutes}m', if(is_page(path), path, NULL)) AS found, ip
        FROM click_request_runs WHERE run = ${hivevar:run} AND is_new GROUP BY ip
      ) fresh
      LATERAL VIEW explode(found) each_found AS s
      UNION ALL
      SELECT ip, s FROM click_session_runs WHERE run = ${hivevar:previous_run} AND NOT published
    ) pieces
    GROUP BY ip
  ) visitors
  LATERAL VIEW explode(merged) each_merged AS s
) joined
CROSS JOIN (${hivevar:watermark_of} = ${hivevar:run}) clock
UNION ALL
SELECT ip, s, published
FROM click_session_runs WHERE ${hivevar:folding} AND incremental_committed('clickstream', run) AND published;

INSERT OVERWRITE TABLE click_reject_runs PARTITION (run = ${hivevar:run})
SELECT epoch_ms, line, error
FROM click_logs CROSS JOIN (${hivevar:watermark_of} = ${hivevar:previous_run}) clock
WHERE epoch_ms IS NULL OR epoch_ms < watermark
UNION ALL
SELECT epoch_ms, line, error
FROM click_reject_runs WHERE ${hivevar:folding} AND incremental_committed('clickstream', run);

SELECT incremental_commit('clickstream', 'folds=${hivevar:folding}');
