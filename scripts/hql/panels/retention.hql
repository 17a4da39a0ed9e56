-- Of the people who first came in a week, how many came in each later one. Weeks start on Monday.
SELECT first_week, week_number - first_week AS weeks_later, count(*) AS visitors
FROM (
  SELECT min(week_number) AS first_week, collect_set(week_number) AS weeks, visitor
  FROM (
    -- Week 0 starts on 5 January 1970.
    SELECT visitor, floor((${hivevar:local_ms} - 345600000) / 604800000) AS week_number
    FROM (SELECT visitor, start_ms AS epoch_ms FROM visits) starts
    WHERE ${hivevar:is_charted}
  ) active
  GROUP BY visitor
) people
LATERAL VIEW explode(weeks) each_week AS week_number
WHERE week_number - first_week <= 8
GROUP BY first_week, week_number - first_week
ORDER BY first_week, weeks_later;
