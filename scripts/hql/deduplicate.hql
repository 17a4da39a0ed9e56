-- Fills requests with one row for each distinct line of raw_logs, and bad_lines, in one scan.
-- It replaces the days that it reads. Grouping by line_hash shuffles 16 bytes in place of the line.
--   days     a condition on day, such as "day >= '2024-05-01'"
--   visitor  an expression that names the visitor; here the usual client is the address
--   counted  a condition for a request to take part in sessions
SET hive.exec.dynamic.partition.mode=nonstrict;
SET hive.exec.max.dynamic.partitions=100000;
SET hive.exec.max.dynamic.partitions.pernode=100000;

INSERT OVERWRITE TABLE log_lines PARTITION (day)
SELECT visitor, epoch_ms, path, status, bytes, counted, count(*), referrer_host, browser, is_bot,
  bad_file, bad_offset, error, bad_line, day
FROM (
  SELECT ${hivevar:visitor} AS visitor, epoch_ms, path, status, bytes, ${hivevar:counted} AS counted,
    ${hivevar:referrer_host} AS referrer_host,
    parse_user_agent(user_agent).browser AS browser,
    parse_user_agent(user_agent).is_bot AS is_bot,
    if(error IS NULL, NULL, file) AS bad_file, if(error IS NULL, NULL, file_offset) AS bad_offset,
    error, if(error IS NULL, NULL, line) AS bad_line, line_hash, day
  FROM (SELECT *, ip AS client FROM raw_logs WHERE ${hivevar:days}) logs
) parsed
GROUP BY day, visitor, epoch_ms, line_hash, path, status, bytes, counted, referrer_host, browser, is_bot,
  bad_file, bad_offset, error, bad_line;
