-- The sessions that reached each goal. A session's value counts once for each query, so a reload adds nothing.
--   goal_names  for each goal, its name if the page view or event is that goal, and otherwise NULL
--   goal_value  an expression for its worth
SELECT goal, count(DISTINCT session_id) AS sessions, sum(goal_value) AS goal_value
FROM (
  SELECT DISTINCT goal, session_id, query, CAST(${hivevar:goal_value} AS DECIMAL(28, 6)) AS goal_value
  FROM ${hivevar:actions} LATERAL VIEW explode(array(${hivevar:goal_names})) goals AS goal
  WHERE goal IS NOT NULL
) conversions
GROUP BY goal;
