-- The paths that sent the most bytes, and those for which the server failed.
SELECT * FROM (
  SELECT panel, row_number() OVER ranked AS place, path, bytes, round(100 * CAST(bytes AS DOUBLE) / sum(bytes) OVER whole, 3) AS share_percent,
    errors, round(100 * errors / requests, 3) AS error_percent, requests
  FROM (
    SELECT path, sum(requests) AS requests, sum(bytes) AS sent, sum(if(status >= 500, requests, 0)) AS failed
    FROM tallies WHERE dimension = 'path' GROUP BY path
  ) paths
  LATERAL VIEW stack(2,
    'bandwidth', sent, CAST(NULL AS BIGINT),
    'server_errors', CAST(NULL AS DECIMAL(38, 0)), failed) both_lists AS panel, bytes, errors
  WHERE bytes > 0 OR errors > 0
  WINDOW ranked AS (PARTITION BY panel ORDER BY bytes DESC, errors DESC, path),
    whole AS (ranked ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING)
) placed
WHERE place <= ${hivevar:most_rows};
