-- The files that people opened, with a page before or without.
SELECT page AS file, count(DISTINCT visitor) AS people, count(*) AS downloads
FROM events
WHERE method = 'GET'
GROUP BY page
ORDER BY people DESC, downloads DESC, file LIMIT ${hivevar:most_rows};
