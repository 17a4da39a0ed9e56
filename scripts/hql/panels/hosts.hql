-- People's page views by the host that served them.
SELECT lower(host) AS host, count(*) AS pageviews
FROM pageviews
WHERE host IS NOT NULL
GROUP BY lower(host)
ORDER BY pageviews DESC, host LIMIT ${hivevar:most_rows};
