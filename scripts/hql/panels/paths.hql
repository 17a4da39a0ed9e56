-- The first three pages of the sessions that saw more than one. A page seen twice in a row counts once.
SELECT pages[0] AS first_page, pages[1] AS second_page, pages[2] AS third_page, count(*) AS sessions
FROM (
  SELECT split(regexp_replace(concat_ws(' ',
    max(if(place = 1, page, NULL)), max(if(place = 2, page, NULL)), max(if(place = 3, page, NULL)),
    max(if(place = 4, page, NULL)), max(if(place = 5, page, NULL)), max(if(place = 6, page, NULL))),
    '(?<![^ ])([^ ]++)(?: \\1(?![^ ]))+', '$1'), ' ') AS pages
  FROM (
    SELECT session_id, place, replace(page, ' ', '%20') AS page FROM pageviews
    WHERE place <= 6 AND (place > 1 OR time_on_page_ms IS NOT NULL)
  ) first_views
  GROUP BY session_id
) starts
WHERE size(pages) > 1
GROUP BY pages[0], pages[1], pages[2]
ORDER BY sessions DESC, first_page, second_page, third_page LIMIT ${hivevar:most_rows};
