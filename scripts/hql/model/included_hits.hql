-- The requests that meet the condition chosen, with the rules applied. Hive vectorizes only a concat of two.
SET hivevar:hits_with_kinds=(
  SELECT *, coalesce(request_kind(path, query, fetch_dest, fetch_purpose, media_type, '${hivevar:path_rules}'), 'other') AS kind,
    coalesce(is_page(path, '${hivevar:path_rules}'), false) AS is_page, ${hivevar:gap_ms} AS gap_ms,
    concat(concat(coalesce(ipv6_block, ip), ' '), coalesce(user_agent, '-')) AS client
  FROM hits WHERE ${hivevar:chosen}
) hits_with_kinds;
SET hivevar:included_hits=(
  SELECT *, CAST(${hivevar:visitor} AS STRING) AS visitor,
    if((${hivevar:pages_only} AND NOT is_page)
      OR (${hivevar:no_bots} AND ${hivevar:has_agent} AND bot_kind(user_agent, '${hivevar:bot_rules}') IS NOT NULL), false, true) AS counted
  FROM ${hivevar:hits_with_kinds}
  WHERE NOT coalesce(${hivevar:excluded}, false) AND NOT coalesce(${hivevar:dropped_later}, false)
) included_hits;
