-- Follows period.hql for a long period. The panels would each open every day's file of these three.
DROP TABLE IF EXISTS clickcomb_gathered_visits PURGE;
DROP TABLE IF EXISTS clickcomb_gathered_pageviews PURGE;
DROP TABLE IF EXISTS clickcomb_gathered_tallies PURGE;
CREATE TEMPORARY TABLE clickcomb_gathered_visits STORED AS ORC AS SELECT * FROM (${hivevar:period_visits}) chosen;
CREATE TEMPORARY TABLE clickcomb_gathered_pageviews STORED AS ORC AS SELECT * FROM (${hivevar:period_pageviews}) chosen;
CREATE TEMPORARY TABLE clickcomb_gathered_tallies STORED AS ORC AS SELECT * FROM (${hivevar:period_tallies}) chosen;

SET hivevar:period_visits=SELECT * FROM clickcomb_gathered_visits;
SET hivevar:period_pageviews=SELECT * FROM clickcomb_gathered_pageviews;
SET hivevar:period_tallies=SELECT * FROM clickcomb_gathered_tallies;
