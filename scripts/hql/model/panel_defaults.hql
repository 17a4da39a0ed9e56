-- What the panels share. Run it once the parameters below are set.
--   zone_offset                the zone's offset in milliseconds at the time epoch_ms
--   first_local_ms, bucket_ms  the start of the charts by the zone's clock, and the length of a bucket
--   buckets                    how many there are
--   most_rows                  the length of the longest list
--
-- A panel is one query. Since each stage has a fixed cost, one of ours may fill several. Its column panel then
-- names each row's, place gives their order, and dimension is the name of the column value.

-- Hive's vectorized window functions cannot carry an array, and keep a file open for each 1,024 rows.
SET hive.vectorized.execution.ptf.enabled=false;
-- Hive 3.1's planning by cost fails on the rules.
SET hive.cbo.enable=false;

SET hivevar:local_ms=(epoch_ms + ${hivevar:zone_offset});
SET hivevar:bucket=(${hivevar:local_ms} - ${hivevar:first_local_ms}) DIV ${hivevar:bucket_ms};
-- A stray date is not.
SET hivevar:is_charted=${hivevar:local_ms} >= ${hivevar:first_local_ms} AND ${hivevar:bucket} < ${hivevar:buckets};

SET hivevar:visits_with_goals=(SELECT *, CAST(NULL AS INT) AS converted FROM visits) visits;

SET hivevar:bot_label=coalesce(bot_name, if(bot_rule = 'agent', '(no agent)', 'undeclared bots'));
