-- Percentiles of the time to answer, by nearest rank, for endpoints with five requests or more.
--   endpoint  an expression that turns a path into its endpoint
SELECT endpoint, min(if(100 * so_far >= 50 * total, duration_us, NULL)) / 1000 AS p50_ms,
  min(if(100 * so_far >= 95 * total, duration_us, NULL)) / 1000 AS p95_ms,
  min(if(100 * so_far >= 99 * total, duration_us, NULL)) / 1000 AS p99_ms, max(total) AS requests
FROM (
  SELECT endpoint, duration_us,
    sum(requests) OVER (PARTITION BY endpoint ORDER BY duration_us ROWS UNBOUNDED PRECEDING) AS so_far,
    sum(requests) OVER (PARTITION BY endpoint ORDER BY duration_us ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING) AS total
  FROM (SELECT ${hivevar:endpoint} AS endpoint, duration_us, requests FROM tallies WHERE dimension = 'duration') timed
) ranked
WHERE total >= 5
GROUP BY endpoint
ORDER BY p95_ms DESC, endpoint LIMIT ${hivevar:most_rows};
