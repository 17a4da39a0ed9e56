-- Builds session_requests: each counted request, with its session and its place in it.
--   session_options  such as "gap=30m, max=24h"
CREATE TABLE IF NOT EXISTS session_requests (
  visitor STRING, epoch_ms BIGINT, session_id STRING, session_start_ms BIGINT,
  session_number BIGINT, event_number BIGINT, path STRING, status INT, bytes BIGINT
) STORED AS PARQUET;

INSERT OVERWRITE TABLE session_requests
SELECT sessionize(visitor, epoch_ms, 'unit=ms, ${hivevar:session_options}', path, status, bytes)
FROM noopstreaming(
  ON (SELECT * FROM requests WHERE counted) counted_requests
  PARTITION BY visitor ORDER BY epoch_ms, path
);
