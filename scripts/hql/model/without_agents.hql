-- Finds the days on which a kind of server logs no agents, though it may write a dash for each, as Traefik does.
-- On a quiet day only bots may have come, so there the days around it must have no agent either.
WITH days AS (
  SELECT day, logged_by, count(*) AS clients, count(user_agent) AS logged,
    sum(if(${hivevar:has_agent}, 1, 0)) AS agents
  FROM (
    SELECT day, logged_by, user_agent FROM ${hivevar:new}clients
    UNION ALL
    SELECT day, logged_by, user_agent FROM clients WHERE day >= '${hivevar:cached_from}' AND day < '${hivevar:first_day}'
  ) known
  GROUP BY day, logged_by
)
INSERT OVERWRITE TABLE ${hivevar:new}plan
SELECT 'without_agents', concat('\047none\047', concat_ws('', collect_list(concat(',\047', day, logged_by, '\047'))))
FROM (
  SELECT *, sum(agents) OVER (PARTITION BY logged_by ORDER BY day_number
    RANGE BETWEEN ${hivevar:cache_days} PRECEDING AND ${hivevar:cache_days} FOLLOWING) AS agents_around
  FROM (SELECT *, datediff(day, DATE '1970-01-01') AS day_number FROM days) numbered
) pooled
WHERE logged > 0 AND agents = 0 AND (clients >= 10 OR agents_around = 0);
SELECT model_step('plan');
