-- The paths that sent the most bytes, and those for which the server failed.
SELECT * FROM (
  SELECT panel, row_number() OVER ranked AS place, path, bytes, round(100 * CAST(bytes AS DOUBLE) / sum(bytes) OVER all_rows, 3) AS share_percent,
    errors, round(100 * errors / requests, 3) AS error_percent, requests
  FROM (
    SELECT panel, path, requests, if(panel = 'bandwidth', sent, NULL) AS bytes, if(panel = 'bandwidth', NULL, failed) AS errors
    FROM (
      SELECT path, sum(requests) AS requests, sum(bytes) AS sent, sum(if(status >= 500, requests, 0)) AS failed
      FROM tallies WHERE dimension = 'path' GROUP BY path
    ) paths
    LATERAL VIEW explode(array('bandwidth', 'server_errors')) both_lists AS panel
  ) listed
  WHERE bytes > 0 OR errors > 0
  WINDOW ranked AS (PARTITION BY panel ORDER BY bytes DESC, errors DESC, path),
    all_rows AS (ranked ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING)
) placed
WHERE place <= ${hivevar:most_rows};
