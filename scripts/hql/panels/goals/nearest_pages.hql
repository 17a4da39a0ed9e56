-- For goals that nobody reached, the three pages or events that are spelt most like each.
--   missed_goals  their texts, between commas
SELECT goal, click_path(struct(distance, name), name, 'limit=3') AS nearest
FROM (
  SELECT goal, name, levenshtein(lower(goal), lower(name)) AS distance
  FROM (SELECT DISTINCT substr(concat_ws(' ', nullif(method, 'GET'), hide_secrets(page)), 1, 200) AS name FROM ${hivevar:actions}) done
  LATERAL VIEW explode(array(${hivevar:missed_goals})) goals AS goal
) compared
GROUP BY goal;
