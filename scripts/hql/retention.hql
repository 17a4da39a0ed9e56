-- Of the people who first came in a week, how many came in each later one.
-- Weeks start on Monday, in UTC.
--   days  a condition on day, such as "day >= '2024-05-01'"
WITH active AS (
  -- 5 January 1970 was a Monday.
  SELECT DISTINCT visitor, CAST((start_ms DIV 86400000 - 4) DIV 7 AS INT) AS week_number
  FROM visits WHERE ${hivevar:days}
), cohorts AS (
  SELECT week_number, min(week_number) OVER (PARTITION BY visitor) AS cohort FROM active
), counts AS (
  SELECT cohort, week_number - cohort AS weeks_later, count(*) AS visitors
  FROM cohorts
  GROUP BY cohort, week_number - cohort
)
SELECT date_add(DATE '1970-01-05', 7 * cohort) AS first_week, weeks_later, visitors,
  round(100 * visitors / max(visitors) OVER (PARTITION BY cohort), 1) AS retained_percent
FROM counts
ORDER BY first_week, weeks_later;
