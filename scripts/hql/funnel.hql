-- How many people's sessions took the steps in order, up to each one. A step that nobody reached has no row.
--   steps           conditions on a page view or an event, such as "path = '/cart', path = '/checkout'"
--   funnel_options  such as "within=1h"
--   days            a condition on day, such as "day >= '2024-05-01'"
SELECT place + 1 AS step, count(DISTINCT visitor) AS visitors, count(*) AS sessions
FROM (
  SELECT funnel(epoch_ms, 'unit=ms, ${hivevar:funnel_options}', ${hivevar:steps}) AS depth, visitor
  FROM ${hivevar:actions}
  WHERE (${hivevar:days}) AND array_contains(array(${hivevar:steps}), true)
  GROUP BY session_id, visitor
) depths
LATERAL VIEW posexplode(split(space(depth - 1), ' ')) reached AS place, unused
WHERE depth > 0
GROUP BY place
ORDER BY step;
