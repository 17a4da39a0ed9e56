-- A row if one address has most of people's agents, and forwards none: it is likely a load balancer.
SELECT agents
FROM (
  SELECT max(if(forwarded = 0, agents, 0)) AS agents, sum(agents) AS total
  FROM (
    SELECT count(DISTINCT user_agent) AS agents, sum(forwarded) AS forwarded
    FROM clients WHERE declared IS NULL AND ip IS NOT NULL
    GROUP BY ip
  ) addresses
) most
WHERE agents >= 4 AND 2 * agents > total;
