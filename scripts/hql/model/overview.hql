-- The requests of some days, from when to when, and when the last visit of some days ends.
--   end_days    a condition for the days to count
--   visit_days  one for the days of the visits
SELECT day, sum(requests) AS requests, min(first_ms) AS first_ms, max(last_ms) AS last_ms, max(end_ms) AS visits_end_ms
FROM (
  SELECT if(first_ms IS NULL, NULL, day) AS day, requests, first_ms, last_ms, CAST(NULL AS BIGINT) AS end_ms
  FROM tallies WHERE dimension = 'time' AND ${hivevar:end_days}
  UNION ALL
  SELECT NULL, 0, NULL, NULL, end_ms FROM visits WHERE ${hivevar:visit_days}
) ends
GROUP BY day;
