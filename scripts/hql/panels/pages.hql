-- The pages that people saw, each with the sources of most of its views.
-- The time on a page lasts until the next, so an exit has none.
SELECT page, max(n) AS pageviews, max(visitors) AS visitors, max(if(nth = 1, avg_seconds, NULL)) AS avg_seconds,
  sort_array_by(collect_list(if(nth BETWEEN 2 AND 6, named_struct('name', origin, 'pageviews', n), NULL)), 'pageviews', 'name', 'desc') AS sources
FROM (
  -- The first row of a page is that of all its sources.
  SELECT *, row_number() OVER (PARTITION BY page ORDER BY n DESC, origin NULLS FIRST) AS nth
  FROM (
    SELECT page, origin, count(*) AS n, count(DISTINCT visitor) AS visitors, round(avg(time_on_page_ms) / 1000, 3) AS avg_seconds
    FROM (SELECT session_id, page, visitor, time_on_page_ms FROM pageviews) viewed
    JOIN (SELECT id, coalesce(source, channel, '') AS origin FROM visits) origins ON session_id = id
    GROUP BY page, origin GROUPING SETS (page, (page, origin))
  ) counted
) ranked
GROUP BY page
ORDER BY pageviews DESC, page LIMIT ${hivevar:most_rows};
