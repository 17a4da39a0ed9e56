-- People's sessions. A bounce is a session of one page view.
SELECT count(*) AS sessions, count(if(nth = 1, 1, NULL)) AS visitors, sum(pageviews) AS pageviews,
  round(100 * avg(if(pageviews = 1, 1, 0)), 3) AS bounce_rate_percent,
  round(avg(CAST(end_ms - start_ms AS DECIMAL(20, 0))) / 1000, 3) AS avg_session_seconds,
  percentile(end_ms - start_ms, CAST(0.5 AS DOUBLE)) / 1000 AS median_session_seconds
-- Hive fails on percentile beside count(DISTINCT).
FROM (SELECT *, row_number() OVER (PARTITION BY visitor ORDER BY start_ms) AS nth FROM visits) numbered;
