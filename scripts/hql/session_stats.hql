-- Visitors, session length and bounce rate, from sessions. A bounce is a session of one request.
SELECT
  count(if(number = 1, 1, NULL)) AS visitors,
  count(*) AS sessions,
  CAST(coalesce(round(avg(CAST(end_ms - start_ms AS DECIMAL(20, 0))) / 1000, 3), 0) AS DOUBLE)
    AS avg_session_seconds,
  coalesce(percentile(end_ms - start_ms, CAST(0.5 AS DOUBLE)) / 1000, 0) AS median_session_seconds,
  CAST(coalesce(max(end_ms - start_ms) / 1000, 0) AS DOUBLE) AS longest_session_seconds,
  coalesce(round(100 * avg(if(events = 1, 1, 0)), 3), 0) AS bounce_rate_percent
FROM sessions;
