-- A visit is its first page view, joined to its last.
WITH entries AS (
  SELECT *, row_number() OVER (PARTITION BY visitor ORDER BY epoch_ms) AS new_number,
    traffic_source(concat('/?', concat_ws('&', query, redirect_query)), ${hivevar:source_referrer},
      concat_ws(',', coalesce(nullif('${hivevar:own_hosts}', ''), '${hivevar:inferred_hosts}'), host),
      '${hivevar:source_rules}') AS origin,
    parse_user_agent(known_agent) AS agent
  FROM (SELECT *, if(${hivevar:has_agent}, user_agent, NULL) AS known_agent FROM ${hivevar:staged}pageviews WHERE place = 1) firsts
),
exits AS (
  SELECT session_id AS id, epoch_ms AS end_ms, ts AS end_ts, place AS pageviews, page AS exit_page
  FROM ${hivevar:staged}pageviews WHERE time_on_page_ms IS NULL
),
earlier AS (
  SELECT visitor AS known, number AS last_number FROM ${hivevar:staged}visit_counts
)
INSERT OVERWRITE TABLE ${hivevar:staged}visits ${hivevar:by_day}
SELECT visitor, id, coalesce(last_number, 0) + new_number, epoch_ms, end_ms, pageviews, page, exit_page,
  ${hivevar:channel}, origin.source, lower(origin.medium), lower(origin.campaign), origin.term, origin.content,
  device_class(known_agent), agent.browser, agent.os, country, network, ts, end_ts ${hivevar:own_columns}, day
FROM entries JOIN exits ON session_id = id LEFT JOIN earlier ON visitor = known;
