-- A query for each table's rows of one period. named_tables.hql gives them the tables' names.
-- A visit belongs, with all its page views and events, to the period in which it starts.
--   db                   the model's database
--   since_ms, until_ms   the period
--   period_days          a condition for the days that it touches
--   view_days            the same, up to the day on which the gap after its last visit ends
--   whole_days           a condition for the days whose kept tallies fit it
--   timeless             whether requests with no time count
--   more_tallies         nothing, or the UNION ALL of edges.hql
--   visits_table         where the visits are
SET hivevar:period_visits=SELECT * FROM ${hivevar:visits_table}
  WHERE ${hivevar:period_days} AND start_ms >= ${hivevar:since_ms} AND start_ms < ${hivevar:until_ms};
SET hivevar:period_pageviews=SELECT * FROM ${hivevar:db}.pageviews
  WHERE ${hivevar:view_days} AND session_start_ms >= ${hivevar:since_ms} AND session_start_ms < ${hivevar:until_ms};
SET hivevar:period_events=SELECT * FROM ${hivevar:db}.events
  WHERE ${hivevar:view_days} AND coalesce(session_start_ms, epoch_ms) >= ${hivevar:since_ms}
    AND coalesce(session_start_ms, epoch_ms) < ${hivevar:until_ms};
SET hivevar:period_tallies=SELECT * FROM ${hivevar:db}.tallies
  WHERE ${hivevar:whole_days} AND (${hivevar:timeless} OR first_ms IS NOT NULL) ${hivevar:more_tallies};
