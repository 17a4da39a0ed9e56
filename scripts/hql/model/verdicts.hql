-- Tells people from bots, by the counts of the stale days and of the cache_days before them.
SET hivevar:counts=client_id, ip, user_agent, logged_by, browser_id, host, requests, pages, views, arrivals, assets, styles, calls,
  probes, linked_probes, robots, referred, unreferred_pages, forwarded, ids, with_headers, beats, quickest_post_ms, declared;
SET hivevar:stale=(
  SELECT client_id, ip, if(is_blank, NULL, user_agent) AS user_agent, logged_by, browser_id, host, requests, pages, views, arrivals,
    assets, styles, calls, probes, linked_probes, robots, referred, if(is_blank, 0L, unreferred_pages) AS unreferred_pages,
    forwarded, ids, with_headers, beats, quickest_post_ms, if(is_blank, NULL, declared) AS declared,
    day, datediff(day, DATE '1970-01-01') AS day_number
  FROM (SELECT *, concat(day, logged_by) IN (${hivevar:without_agents}) AS is_blank FROM ${hivevar:new}clients) counted
);
SET hivevar:stretch=floor(day_number / (${hivevar:cache_days} + 1));
SET hivevar:known=(
  SELECT * FROM ${hivevar:stale} stale
  UNION ALL
  SELECT ${hivevar:counts}, day, datediff(day, DATE '1970-01-01') FROM clients
  WHERE day >= '${hivevar:cached_from}' AND day < '${hivevar:first_day}'
) known;

WITH host_days AS (
  SELECT host, day, day_number, count(*) AS day_readers, sum(if(styles > 0, 1, 0)) AS day_loaders,
    sum(if(arrivals > 0, 1, 0)) AS day_arrivals, sum(if(arrivals > 0 AND styles > 0, 1, 0)) AS day_loading_arrivals,
    sum(if(forwarded > 0, 1, 0)) AS day_forwarded
  FROM ${hivevar:known}
  WHERE views > 0 AND declared IS NULL AND robots = 0 AND probes = 0
  GROUP BY host, day, day_number
),
serving AS (
  SELECT host AS serving_host, day AS serving_day
  FROM (
    SELECT *, sum(day_readers) OVER lately AS readers, sum(day_loaders) OVER lately AS loaders,
      sum(day_arrivals) OVER lately AS arrivals, sum(day_loading_arrivals) OVER lately AS loading_arrivals,
      sum(day_forwarded) OVER lately AS forwarded
    FROM host_days
    WINDOW lately AS (PARTITION BY host ORDER BY day_number RANGE BETWEEN ${hivevar:cache_days} PRECEDING AND CURRENT ROW)
  ) pooled
  WHERE ${hivevar:assets_expected}
),
-- A load counts for the rest of its stretch of days, and into the next. A window over all clients would be slower.
loads AS (
  SELECT browser_id AS loader, stretch, min(load_in) AS first_in, max(load_before) AS last_before
  FROM (SELECT browser_id, day_number AS loaded, ${hivevar:stretch} AS own FROM ${hivevar:known} WHERE assets > 0) loading
  LATERAL VIEW stack(2, own, loaded, CAST(NULL AS INT), own + 1, CAST(NULL AS INT), loaded) both_stretches AS stretch, load_in, load_before
  GROUP BY browser_id, stretch
),
evidence AS (
  SELECT *, coalesce(first_in <= day_number OR day_number - last_before <= ${hivevar:cache_days}, false) AS has_loaded,
    serving_host IS NOT NULL AS assets_expected
  FROM ${hivevar:stale} stale
  LEFT JOIN loads ON browser_id = loader AND ${hivevar:stretch} = stretch
  LEFT JOIN serving ON host = serving_host AND day = serving_day
)
INSERT OVERWRITE TABLE ${hivevar:staged}clients ${hivevar:by_day}
SELECT ${hivevar:counts}, has_loaded, assets_expected,
  CASE WHEN bot_rule = 'probes' THEN 'scanner' WHEN bot_rule IS NOT NULL THEN coalesce(declared, 'undeclared') END,
  if(bot_rule IS NULL OR declared IS NULL OR user_agent = '-', NULL, bot_name(user_agent, '${hivevar:bot_rules}')), bot_rule, day
FROM (SELECT *, CAST(${hivevar:bot_rule} AS STRING) AS bot_rule FROM evidence) verdicts;
