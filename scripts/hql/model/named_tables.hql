-- Makes the tables' names stand for their rows of one period, in a query that starts with the variable period.
-- The parameters are those of period.hql, and more_parts of edges.hql.
SOURCE all_sessions.hql;
SET hivevar:period=WITH visits AS (${hivevar:period_visits}), pageviews AS (${hivevar:period_pageviews}),
  events AS (${hivevar:period_events}), tallies AS (${hivevar:period_tallies}),
  clients AS (SELECT * FROM ${hivevar:db}.clients WHERE ${hivevar:period_days}),
  session_parts AS (SELECT * FROM ${hivevar:db}.session_parts WHERE ${hivevar:whole_days} ${hivevar:more_parts}),
  sessions AS (${hivevar:all_sessions});

-- A user's panel sees two more.
SOURCE all_requests.hql;
SET hivevar:period_in_full=${hivevar:period},
  hits AS (SELECT * FROM ${hivevar:db}.hits WHERE ${hivevar:period_days}
    AND coalesce(epoch_ms >= ${hivevar:since_ms} AND epoch_ms < ${hivevar:until_ms}, ${hivevar:timeless})),
  requests AS (${hivevar:all_requests});
