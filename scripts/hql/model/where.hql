-- Follows period.hql, and narrows it to some visits, with their page views and events.
--   condition  one on the columns of visits
DROP TABLE IF EXISTS clickcomb_chosen_visits PURGE;
-- A subquery in the condition needs this.
SET hive.cbo.enable=true;
CREATE TEMPORARY TABLE clickcomb_chosen_visits STORED AS ORC AS
SELECT * FROM (${hivevar:period_visits}) visits WHERE (
  ${hivevar:condition}
);
SET hive.cbo.enable=false;

SET hivevar:period_visits=SELECT * FROM clickcomb_chosen_visits;
SET hivevar:period_pageviews=SELECT viewed.* FROM (${hivevar:period_pageviews}) viewed
  LEFT SEMI JOIN clickcomb_chosen_visits chosen ON viewed.session_id = chosen.id;
SET hivevar:period_events=SELECT done.* FROM (${hivevar:period_events}) done
  LEFT SEMI JOIN clickcomb_chosen_visits chosen ON done.session_id = chosen.id;
