-- The buckets of each chart that top their neighbours, and lie two standard deviations above its mean.
-- Each is led by the source or bot, and the entry page, that lie furthest above their own means there.
WITH causes AS (
  SELECT chart, is_page, cause, bucket, sum(n) AS n,
    sum(n) - sum(sum(n)) OVER (PARTITION BY chart, is_page, cause) / ${hivevar:buckets} AS excess
  FROM (
    SELECT 'people' AS chart, is_page, cause, ${hivevar:bucket} AS bucket, 1 AS n
    FROM (SELECT entry_page, source, channel, start_ms AS epoch_ms FROM visits) starts
    LATERAL VIEW stack(2, true, entry_page, false, coalesce(source, channel)) both_kinds AS is_page, cause
    WHERE ${hivevar:is_charted}
    UNION ALL
    SELECT 'bots', false, ${hivevar:bot_label}, ${hivevar:bucket}, requests
    FROM tallies WHERE dimension = 'time' AND bot IS NOT NULL AND ${hivevar:is_charted}
  ) facts
  GROUP BY chart, is_page, cause, bucket
),
heights AS (
  SELECT chart, bucket, CAST(sum(if(is_page, 0, n)) AS DOUBLE) AS height,
    max(if(is_page, NULL, named_struct('excess', excess, 'name', cause, 'n', n))) AS leader,
    max(if(is_page, named_struct('excess', excess, 'name', cause, 'n', n), NULL)) AS page
  FROM causes GROUP BY chart, bucket
)
SELECT chart, bucket, leader.name AS leader, leader.n AS by_leader, page.name AS entry_page, page.n AS on_entry_page
FROM (
  SELECT *, sum(height) OVER all_rows / ${hivevar:buckets} AS mean, sum(height * height) OVER all_rows / ${hivevar:buckets} AS mean_square,
    if(lag(bucket) OVER timed = bucket - 1, lag(height) OVER timed, 0) AS last_height,
    if(lead(bucket) OVER timed = bucket + 1, lead(height) OVER timed, 0) AS next_height
  FROM heights
  WINDOW timed AS (PARTITION BY chart ORDER BY bucket), all_rows AS (timed ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING)
) compared
WHERE height >= 5 AND height > last_height AND height >= next_height AND height > mean + 2 * sqrt(mean_square - mean * mean);
