-- What a report needs of all traffic, bots and assets included.
--   verdicts  the clients of the same days
-- Requests in one stretch of the gap's length are of one session, so built-in aggregates can sum them up.
INSERT OVERWRITE TABLE ${hivevar:staged}session_parts ${hivevar:by_day}
SELECT visitor, min(epoch_ms), max(epoch_ms), count(*), count(page_ms),
  substr(min(timed_page), 10), min(page_ms), substr(max(timed_page), 10), max(page_ms), day
FROM (
  SELECT visitor, epoch_ms, day, if(is_page, epoch_ms, NULL) AS page_ms,
    -- Nine digits, by which a day's pages sort in time.
    if(is_page, concat(CAST(100000000 + pmod(epoch_ms, 86400000) AS STRING), path), NULL) AS timed_page
  FROM ${hivevar:included_hits}
  WHERE counted
) timed
GROUP BY visitor, day, epoch_ms - pmod(epoch_ms, ${hivevar:gap_ms} + 1);

WITH bots AS (
  SELECT client_id AS bot_id, bot, bot_name, bot_rule, if(declared IS NULL, nullif(user_agent, '-'), NULL) AS agent
  FROM ${hivevar:verdicts} WHERE bot IS NOT NULL
),
facts AS (
  SELECT day, epoch_ms, status, method, path, query, referrer, visitor, duration_us, counted, copies, client_id,
    CAST(bytes AS DECIMAL(19, 0)) AS bytes, epoch_ms - pmod(epoch_ms, ${hivevar:tally_ms}) AS step_ms
  FROM ${hivevar:included_hits}
)
INSERT OVERWRITE TABLE ${hivevar:staged}tallies ${hivevar:by_day}
SELECT 'time', step_ms, status, bot, bot_name, bot_rule, agent, NULL, NULL, NULL, NULL, NULL,
  count(*), sum(copies), sum(if(counted, 0, 1)), sum(bytes), min(epoch_ms), max(epoch_ms), day
FROM facts LEFT JOIN bots ON client_id = bot_id
GROUP BY day, step_ms, status, bot, bot_name, bot_rule, agent
UNION ALL
SELECT 'path', NULL, status, NULL, NULL, NULL, NULL, NULL, path, NULL, NULL, NULL,
  count(*), NULL, NULL, sum(bytes), min(epoch_ms), max(epoch_ms), day
FROM facts
GROUP BY day, status, path, epoch_ms IS NULL
UNION ALL
SELECT 'duration', NULL, NULL, NULL, NULL, NULL, NULL, method, path, NULL, NULL, three_digits,
  count(*), NULL, NULL, NULL, min(epoch_ms), max(epoch_ms), day
FROM (
  SELECT *, CAST(rpad(substr(CAST(duration_us AS STRING), 1, 3), length(CAST(duration_us AS STRING)), '0') AS BIGINT) AS three_digits
  FROM facts WHERE duration_us IS NOT NULL
) timed
GROUP BY day, method, path, three_digits, epoch_ms IS NULL
UNION ALL
SELECT 'missing', NULL, NULL, bot, NULL, NULL, NULL, NULL, url, linked_from, person, NULL,
  count(*), NULL, NULL, NULL, min(epoch_ms), max(epoch_ms), day
FROM (
  SELECT day, epoch_ms, bot, concat(path, coalesce(concat('?', query), '')) AS url,
    if(bot IN ('scanner', 'undeclared'), NULL, nullif(referrer, '-')) AS linked_from, if(bot IS NULL, visitor, NULL) AS person
  FROM facts LEFT JOIN bots ON client_id = bot_id
  WHERE status IN (404, 410)
) missing
GROUP BY day, bot, url, linked_from, person, epoch_ms IS NULL;
