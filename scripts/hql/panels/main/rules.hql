-- On how many days the log had what the rules for bots need.
SELECT count(*) AS days, count(if(agents > 0, 1, NULL)) AS agents, count(if(addresses > 0, 1, NULL)) AS addresses,
  count(if(addresses > 0 AND referrers > 0, 1, NULL)) AS referrers, count(if(addresses > 0 AND has_assets, 1, NULL)) AS assets,
  count(if(headers > 0, 1, NULL)) AS headers
FROM (
  SELECT count(user_agent) AS agents, count(ip) AS addresses, sum(referred + unreferred_pages) AS referrers,
    sum(if(assets_expected, 1, 0)) > 0 AS has_assets, sum(with_headers) AS headers
  FROM clients GROUP BY day
) days;
