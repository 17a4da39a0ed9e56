-- Builds the other tables from hits. A verdict reads the cache_days before its own, so those after new lines are stale too.
SET hivevar:chosen=day BETWEEN '${hivevar:first_day}' AND '${hivevar:last_day}';
SOURCE included_hits.hql;

SOURCE clients.hql;

SOURCE without_agents.hql;

SOURCE verdicts.hql;

SET hivevar:verdicts=${hivevar:staged}clients;
SOURCE tallies.hql;
SELECT model_step('commit', 'clients, session_parts, tallies', '${hivevar:first_day}', '${hivevar:last_day}');

-- The stale days may continue visits, which are written again. So that no visit is cut, however long,
-- those that last into the first such day are read too.
SET hivevar:reached=write_from;
SET hivevar:reach_of=${hivevar:first_day};
SOURCE reach.hql;
SET hivevar:reached=read_from;
SET hivevar:reach_of=${hivevar:write_from};
SOURCE reach.hql;

-- Every later day is built too, since its visits are numbered on from these.
SET hivevar:chosen=day >= '${hivevar:read_from}';
SOURCE included_hits.hql;

SOURCE pageviews.hql;

SOURCE visit_counts.hql;

SOURCE visits.hql;
SELECT model_step('commit', 'pageviews, events, visits, visit_counts', '${hivevar:write_from}', 'z');
