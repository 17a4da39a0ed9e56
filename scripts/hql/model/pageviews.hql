-- People's page views in their sessions, and their events.
SET hivevar:site=coalesce(nullif('${hivevar:own_hosts}', ''), '${hivevar:inferred_hosts}');
SET hivevar:plain_host=regexp_replace(lower(host), '^www[.]', '');
SET hivevar:carried=epoch_ms, ts, method, host, path, query, status, duration_us, page,
  user_agent, country, network, day ${hivevar:own_columns};
SET hivevar:hits_of_people=${hivevar:included_hits}
  JOIN (SELECT client_id AS person FROM clients WHERE day >= '${hivevar:read_from}' AND bot IS NULL) people ON client_id = person;

-- The test of person keeps Hive from filtering by role before the join, which calls request_kind again for each kind below.
WITH roles AS (
  SELECT *, CASE
      WHEN person IS NULL OR visitor IS NULL OR epoch_ms IS NULL THEN NULL
      WHEN ${hivevar:is_pageview} THEN CASE WHEN kind = 'route' OR (kind = 'page' AND fetch_dest IS NULL) THEN kind ELSE 'view' END
      WHEN ${hivevar:is_event} THEN if(status = 206, 'part', 'event')
      WHEN ${hivevar:may_be_pageview} THEN CASE WHEN kind = 'prefetch' THEN kind WHEN ${hivevar:is_arrival} THEN 'page' ELSE 'call' END
      WHEN status IN (301, 302, 303, 307, 308) AND kind NOT IN ('asset', 'prefetch') THEN 'redirect'
    END AS role
  FROM ${hivevar:hits_of_people}
),
with_page_names AS (
  SELECT *, page_name(if(query IS NULL, path, concat(path, '?', query)), '${hivevar:page_parameters}') AS page_name,
    CASE WHEN replace(regexp_replace(lower(${hivevar:site}), 'www[.]|[, ]', ''), ${hivevar:plain_host}, '') != ''
      THEN ${hivevar:plain_host} ELSE '' END AS host_prefix
  FROM roles WHERE role IS NOT NULL
),
candidates AS (
  SELECT visitor, role, referrer, file_offset, ${hivevar:carried} FROM (SELECT *, CAST(${hivevar:page} AS STRING) AS page FROM with_page_names) named
  UNION ALL
  -- Assets only show which page was open, so one row stands for all those of a page and a second.
  SELECT visitor, 'asset', referrer, NULL, max(epoch_ms), NULL, NULL, host, NULL, NULL, NULL, NULL, NULL,
    NULL, NULL, NULL, NULL ${hivevar:own_columns}
  FROM ${hivevar:hits_of_people}
  WHERE referrer != '-' AND kind = 'asset'
  GROUP BY visitor, referrer, host, epoch_ms - pmod(epoch_ms, 1000) ${hivevar:own_columns}
),
actions AS (
  SELECT find_actions(visitor, epoch_ms, role, host, path, query, referrer, ${hivevar:site}, '${hivevar:timing}', visitor, ${hivevar:carried})
    AS (is_view, referrer, redirect_query, visitor, ${hivevar:carried})
  FROM ${hivevar:sorting} candidates
    ${hivevar:by_visitor} epoch_ms, file_offset NULLS LAST, path NULLS LAST, query NULLS LAST, referrer NULLS LAST ${hivevar:sorting_end}
),
-- They are still sorted. An event passes through with no session, since it gives no time.
numbered AS (
  SELECT sessionize(visitor, if(is_view, epoch_ms, NULL), 'unit=ms, gap=${hivevar:gap}', is_view, referrer, redirect_query, ${hivevar:carried})
    AS (visitor, view_ms, session_id, session_start_ms, session_number, place, is_view, referrer, redirect_query, ${hivevar:carried})
  FROM actions
),
placed AS (
  SELECT *, lead(epoch_ms) OVER (PARTITION BY visitor, session_id ORDER BY place) - epoch_ms AS time_on_page_ms,
    max(named_struct('view_ms', coalesce(view_ms, -1000000000000000), 'id', session_id, 'start_ms', session_start_ms))
      OVER (PARTITION BY visitor ORDER BY epoch_ms, is_view DESC ROWS UNBOUNDED PRECEDING) AS last_view
  FROM numbered
)
FROM (SELECT *, epoch_ms - last_view.view_ms <= ${hivevar:gap_ms} AS follows FROM placed WHERE day >= '${hivevar:write_from}') written
INSERT OVERWRITE TABLE ${hivevar:staged}pageviews ${hivevar:by_day}
  SELECT visitor, session_id, epoch_ms, host, path, query, referrer, status, duration_us, time_on_page_ms,
    place, ts, page, session_start_ms, user_agent, country, network, method, redirect_query ${hivevar:own_columns}, day
  WHERE is_view
INSERT OVERWRITE TABLE ${hivevar:staged}events ${hivevar:by_day}
  SELECT visitor, if(follows, last_view.id, NULL), epoch_ms, host, path, query, referrer, status, duration_us,
    CAST(NULL AS BIGINT), place, ts, page, if(follows, last_view.start_ms, NULL), user_agent, country, network, method,
    redirect_query ${hivevar:own_columns}, day
  WHERE NOT is_view;
