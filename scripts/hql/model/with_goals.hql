-- Run it after panel_defaults.hql where there are goals. It is a join, which the others are spared.
--   any_goal  a condition on a page view or an event
SET hivevar:visits_with_goals=(
  SELECT visits.*, if(reached.session_id IS NULL, 0, 1) AS converted
  FROM visits
  LEFT JOIN (SELECT DISTINCT session_id FROM ${hivevar:actions} WHERE ${hivevar:any_goal}) reached ON visits.id = reached.session_id
) visits;
