-- For each page, the people's sessions that entered by it, left by it, and saw nothing else.
--   days  a condition on day, such as "day >= '2024-05-01'"
SELECT page, sum(entries) AS entries, sum(exits) AS exits, sum(bounces) AS bounces
FROM (
  SELECT entry_page AS page, 1 AS entries, 0 AS exits, if(pageviews = 1, 1, 0) AS bounces FROM visits WHERE ${hivevar:days}
  UNION ALL
  SELECT exit_page, 0, 1, 0 FROM visits WHERE ${hivevar:days}
) ends
WHERE page IS NOT NULL
GROUP BY page
ORDER BY entries DESC, page;
