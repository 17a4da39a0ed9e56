-- In place of deduplicate.hql, with the same parameters: every good line is a request.
SET hive.exec.dynamic.partition.mode=nonstrict;
SET hive.exec.max.dynamic.partitions=100000;
SET hive.exec.max.dynamic.partitions.pernode=100000;

INSERT OVERWRITE TABLE log_lines PARTITION (day)
SELECT ${hivevar:visitor}, epoch_ms, path, status, bytes, ${hivevar:counted}, 1,
  ${hivevar:referrer_host},
  parse_user_agent(user_agent).browser,
  parse_user_agent(user_agent).is_bot,
  if(error IS NULL, NULL, file), if(error IS NULL, NULL, file_offset), error, if(error IS NULL, NULL, line), day
FROM (SELECT *, ip AS client FROM raw_logs WHERE ${hivevar:days}) logs;
