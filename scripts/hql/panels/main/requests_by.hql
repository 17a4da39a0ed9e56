-- All requests by status, and those of bots by kind, by name, and by the rule that found an undeclared one.
SELECT * FROM (
  SELECT panel, dimension, value, row_number() OVER ranked AS place, kind,
    CASE found_by
      WHEN 'probes' THEN 'asked for a secret, such as /.env'
      WHEN 'robots' THEN 'asked for robots.txt'
      WHEN 'polls' THEN 'polled on a fixed beat'
      WHEN 'posts' THEN 'sent a form at once, with no asset'
      WHEN 'crawls' THEN 'read many pages, with no asset and no referrer'
      WHEN 'no_assets' THEN 'read pages, but no style, script or image'
      ELSE found_by
    END AS reason,
    requests, if(panel IN ('statuses', 'bot_kinds'), round(100 * requests / sum(requests) OVER all_rows, 3), NULL) AS share_percent,
    if(panel IN ('statuses', 'undeclared_bots'), NULL, bytes) AS bytes,
    if(panel = 'bot_kinds', round(100 * CAST(bytes AS DOUBLE) / sum(bytes) OVER all_rows, 3), NULL) AS bytes_percent
  FROM (
    SELECT panel, named_by AS dimension, value, if(panel = 'bot_names', bot, NULL) AS kind, if(panel = 'undeclared_bots', bot_rule, NULL) AS found_by,
      sum(requests) AS requests, sum(bytes) AS bytes
    FROM tallies
    LATERAL VIEW stack(5,
      'statuses',        'status', CAST(status AS STRING),
      'bot_kinds',       'kind',   bot,
      'bot_names',       'name',   if(bot != 'ai' AND (bot_name IS NOT NULL OR bot_rule = 'agent'), ${hivevar:bot_label}, NULL),
      'ai_crawlers',     'name',   if(bot = 'ai', ${hivevar:bot_label}, NULL),
      'undeclared_bots', 'agent',  if(bot_rule != 'agent' AND bot_name IS NULL, coalesce(agent, '(no agent)'), NULL)
    ) pairs AS panel, named_by, value
    WHERE dimension = 'time'
    GROUP BY panel, named_by, value, if(panel = 'bot_names', bot, NULL), if(panel = 'undeclared_bots', bot_rule, NULL)
  ) counted
  WINDOW ranked AS (PARTITION BY panel ORDER BY value IS NULL, requests DESC, value, kind, found_by),
    all_rows AS (ranked ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING)
) placed
WHERE value IS NOT NULL AND place <= ${hivevar:most_rows};
