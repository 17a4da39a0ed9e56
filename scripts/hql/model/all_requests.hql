-- Every request that is not excluded.
SET hivevar:chosen=true;
SOURCE included_hits.hql;
SET hivevar:all_requests=SELECT visitor, epoch_ms, path, status, bytes, counted, copies,
    if(is_page AND referrer NOT IN ('-', ''), substring_index(substring_index(referrer, '/', 3), '/', -1), NULL) AS referrer_host,
    parse_user_agent(nullif(user_agent, '-')).browser AS browser, bot IS NOT NULL AS is_bot, ts, day
  FROM ${hivevar:included_hits}
  JOIN (SELECT client_id AS known, day AS known_on, bot FROM clients) verdicts ON client_id = known AND day = known_on;
