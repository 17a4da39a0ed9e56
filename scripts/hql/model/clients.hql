-- Counts what each client did on a day. The verdict follows, once the other clients are known.
INSERT OVERWRITE TABLE ${hivevar:new}clients
SELECT client_id, ip, user_agent, max(logged_by), long_hash(coalesce(ipv6_block, ip), regexp_replace(user_agent, '[0-9]+', '')),
  coalesce(regexp_replace(lower(max(if(kind = 'page', host, NULL))), '^www[.]', ''), ''), count(*),
  sum(if(kind = 'page', 1, 0)), sum(if(${hivevar:is_pageview}, 1, 0)), sum(if(${hivevar:is_arrival}, 1, 0)),
  sum(if(kind = 'asset' AND is_answered, 1, 0)), sum(if((${hivevar:is_style}) AND is_answered, 1, 0)),
  sum(if((kind = 'call' OR kind = 'prefetch') AND is_referred AND is_answered, 1, 0)),
  sum(if(kind = 'probe', 1, 0)), sum(if(kind = 'probe' AND is_referred, 1, 0)), sum(if(path = '/robots.txt', 1, 0)),
  sum(if(is_referred, 1, 0)), sum(if(kind = 'page' AND NOT is_referred, 1, 0)),
  count(forwarded_for), count(visitor_id), count(coalesce(fetch_dest, media_type)),
  -- A page's script that polls names that page as its referrer.
  steady_beats(epoch_ms, if(kind = 'asset' OR is_referred, NULL, coalesce(path, ''))),
  quickest_post(epoch_ms, if(kind != 'asset' AND (method = 'GET' OR (method = 'POST' AND (${hivevar:is_form}))),
    concat_ws('?', path, query), NULL), method = 'POST'),
  bot_kind(user_agent, '${hivevar:bot_rules}'), CAST(NULL AS BOOLEAN), CAST(NULL AS BOOLEAN),
  CAST(NULL AS STRING), CAST(NULL AS STRING), CAST(NULL AS STRING), day
FROM (SELECT *, referrer != '-' AND referrer != '' AS is_referred, status IS NULL OR status < 400 AS is_answered FROM ${hivevar:included_hits}) flagged
GROUP BY client_id, ip, ipv6_block, user_agent, day;
