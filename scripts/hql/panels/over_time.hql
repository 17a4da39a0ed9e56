-- People's sessions by the bucket in which they start, and by its weekday and hour, where Monday is 0.
-- All requests by bucket, with those of bots and those that failed.
SELECT panel, coalesce(bucket, hour_of_week) AS place, sum(sessions) AS sessions, sum(pageviews) AS pageviews,
  sum(requests) AS requests, sum(if(bot IS NULL, 0, 1) * requests) AS bots,
  sum(if(status DIV 100 = 3, 1, 0) * requests) AS redirects,
  sum(if(status DIV 100 = 4, 1, 0) * requests) AS client_errors,
  sum(if(status DIV 100 = 5, 1, 0) * requests) AS server_errors,
  bucket, hour_of_week DIV 24 AS weekday, hour_of_week % 24 AS hour_of_day
FROM (
  SELECT 'requests_over_time' AS panel, ${hivevar:bucket} AS bucket, NULL AS hour_of_week, NULL AS sessions, NULL AS pageviews,
    requests, bot, status
  FROM tallies WHERE dimension = 'time' AND ${hivevar:is_charted}
  UNION ALL
  SELECT panel, bucket, hour_of_week, 1, pageviews, NULL, NULL, NULL
  FROM (SELECT pageviews, start_ms AS epoch_ms FROM visits) starts
  -- 5 January 1970 was a Monday.
  LATERAL VIEW stack(2,
    'people_over_time', ${hivevar:bucket}, CAST(NULL AS BIGINT),
    'heat_map', CAST(NULL AS BIGINT), pmod(${hivevar:local_ms} - 345600000, 604800000) DIV 3600000) charts AS panel, bucket, hour_of_week
  WHERE ${hivevar:is_charted}
) facts
GROUP BY panel, bucket, hour_of_week;
