-- Requests in sliding windows of event time. The watermark is the newest time seen, less the
-- lateness. A window is final once it ends before that, and an older request is late.
--   input, format, rotating, glob, begin_options  as in totals.hql
--   timezone                                      the zone of times that carry none
--   window_options                                those of time_windows
--   lateness_minutes                              it may be lowered later, but not raised
CREATE EXTERNAL TABLE IF NOT EXISTS window_logs (epoch_ms BIGINT, line STRING)
STORED BY 'io.clickcomb.hive.incremental.IncrementalStorageHandler'
LOCATION '${hivevar:input}'
TBLPROPERTIES (
  'source' = 'files', 'source.rotating' = '${hivevar:rotating}', 'source.glob' = '${hivevar:glob}',
  'format' = '${hivevar:format}', 'timezone' = '${hivevar:timezone}', 'external.table.purge' = 'false'
);

-- The table may be an earlier run's. The begin refuses a run whose parameters differ from it.
ALTER TABLE window_logs SET TBLPROPERTIES (
  'source.expected.location' = '${hivevar:input}', 'source.expected.glob' = '${hivevar:glob}',
  'source.expected.format' = '${hivevar:format}', 'source.expected.format.typed' = '${hivevar:format_typed}',
  'source.expected.rotating' = '${hivevar:rotating}', 'source.expected.timezone' = '${hivevar:timezone}',
  'external.table.purge' = 'false'
);

CREATE TABLE IF NOT EXISTS window_runs (
  window_start BIGINT, window_end BIGINT, requests BIGINT, newest_ms BIGINT, is_final BOOLEAN
) PARTITIONED BY (run BIGINT) STORED AS PARQUET;

CREATE TABLE IF NOT EXISTS window_reject_runs (epoch_ms BIGINT, line STRING)
PARTITIONED BY (run BIGINT) STORED AS PARQUET;

CREATE OR REPLACE VIEW request_windows AS
SELECT window_start, window_end, requests, is_final
FROM window_runs
WHERE incremental_committed('windows', run) AND (is_final OR incremental_latest('windows', run));

-- Late lines, and bad ones, which have no time.
CREATE OR REPLACE VIEW window_rejects AS
SELECT epoch_ms, line FROM window_reject_runs WHERE incremental_committed('windows', run);

CREATE OR REPLACE VIEW window_clock AS
SELECT coalesce(max(newest_ms), 0) AS newest_ms FROM window_runs WHERE incremental_latest('windows', run);

SELECT incremental_begin('windows', 'window_logs', 'window_runs, window_reject_runs', '${hivevar:begin_options}');

WITH counted AS (
  SELECT window_start, window_end, sum(requests) AS requests, max(newest_ms) AS newest_ms
  FROM (
    -- A time in the future must not move the watermark.
    SELECT window_start, window_end, 1 AS requests, if(epoch_ms <= unix_timestamp(current_timestamp) * 1000 + 60000, epoch_ms, 0) AS newest_ms
    FROM (
      SELECT epoch_ms FROM window_logs CROSS JOIN window_clock
      WHERE epoch_ms >= newest_ms - ${hivevar:lateness_minutes} * 60000L
    ) on_time
    LATERAL VIEW time_windows(epoch_ms, 'unit=ms, ${hivevar:window_options}') w
    UNION ALL
    SELECT window_start, window_end, requests, newest_ms
    FROM window_runs WHERE run = ${hivevar:previous_run} AND NOT is_final
  ) parts
  GROUP BY window_start, window_end
)
INSERT OVERWRITE TABLE window_runs PARTITION (run = ${hivevar:run})
SELECT window_start, window_end, requests, newest_ms,
  window_end <= max(newest_ms) OVER () - ${hivevar:lateness_minutes} * 60000L
FROM counted
UNION ALL
SELECT window_start, window_end, requests, newest_ms, is_final
FROM window_runs WHERE ${hivevar:folding} AND incremental_committed('windows', run) AND is_final;

INSERT OVERWRITE TABLE window_reject_runs PARTITION (run = ${hivevar:run})
SELECT epoch_ms, line FROM window_logs CROSS JOIN window_clock
WHERE epoch_ms IS NULL OR epoch_ms < newest_ms - ${hivevar:lateness_minutes} * 60000L
UNION ALL
SELECT epoch_ms, line FROM window_rejects WHERE ${hivevar:folding};

SELECT incremental_commit('windows', 'folds=${hivevar:folding}');
