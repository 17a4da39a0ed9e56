-- How many visitors of requests reached each step. A step that nobody reached has no row.
--   steps           conditions, such as "path = '/cart', path = '/checkout'"
--   funnel_options  such as "within=1h"
WITH depths AS (
  SELECT funnel(epoch_ms, 'unit=ms, ${hivevar:funnel_options}', ${hivevar:steps}) AS depth
  FROM requests
  WHERE counted AND visitor IS NOT NULL
  GROUP BY visitor
)
SELECT place + 1 AS step, count(*) AS visitors
FROM depths LATERAL VIEW posexplode(split(space(depth - 1), ' ')) reached AS place, unused
WHERE depth > 0
GROUP BY place
ORDER BY step;
