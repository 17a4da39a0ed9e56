-- People's sessions by each of their columns. An origin opens to its entry pages, and an entry page to its sources.
SELECT * FROM (
  SELECT panel, dimension, value, row_number() OVER ranked AS place, sessions,
    if(opens, NULL, round(100 * sessions / sum(sessions) OVER all_rows, 3)) AS share_percent,
    if(opens, round(100 * bounces / sessions, 3), NULL) AS bounce_rate_percent,
    if(opens, round(100 * conversions / sessions, 3), NULL) AS conversion_percent,
    if(opens AND panel != 'entries', top_five, NULL) AS entry_pages,
    if(panel = 'entries', top_five, NULL) AS sources
  FROM (
    SELECT panel, dimension, value, sum(n) AS sessions, sum(bounces) AS bounces, sum(conversions) AS conversions,
      count(detail) > 0 AS opens,
      sort_array_by(collect_list(if(nth <= 5, named_struct('name', detail, 'sessions', n), NULL)), 'sessions', 'name', 'desc') AS top_five
    FROM (
      SELECT panel, dimension, value, detail, count(*) AS n, sum(if(pageviews = 1, 1, 0)) AS bounces, sum(converted) AS conversions,
        row_number() OVER (PARTITION BY panel, dimension, value ORDER BY count(*) DESC, detail) AS nth
      FROM (
        SELECT channel, source, campaign, entry_page, exit_page, device, browser, os, country, network, pageviews, converted
        FROM ${hivevar:visits_with_goals}
      ) top_five_added
      LATERAL VIEW stack(10,
        'channels',  'channel',    channel,    entry_page,
        'sources',   'source',     source,     entry_page,
        'campaigns', 'campaign',   campaign,   entry_page,
        'entries',   'entry_page', entry_page, coalesce(source, channel),
        'exits',     'exit_page',  exit_page,  NULL,
        'devices',   'device',     device,     NULL,
        'browsers',  'browser',    browser,    NULL,
        'systems',   'os',         os,         NULL,
        'countries', 'country',    country,    NULL,
        'networks',  'network',    network,    NULL) pairs AS panel, dimension, value, detail
      GROUP BY panel, dimension, value, detail
    ) detailed
    GROUP BY panel, dimension, value
  ) counted
  WINDOW ranked AS (PARTITION BY panel ORDER BY value IS NULL, sessions DESC, value),
    all_rows AS (ranked ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING)
) placed
WHERE value IS NOT NULL AND place <= ${hivevar:most_rows};
