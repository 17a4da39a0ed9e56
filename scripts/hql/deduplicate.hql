-- Fills requests with one row for each distinct line of raw_logs, and bad_lines, in one scan.
-- Grouping by line_hash shuffles 16 bytes in place of the line.
--   days     a condition on day, such as "day >= '2024-05-01'"
--   visitor  an expression that names the visitor
--   counted  a condition for a request to take part in sessions
--   details  true to fill referrer_host, browser and is_bot too, which report.hql needs
FROM (
  SELECT ${hivevar:visitor} AS visitor, epoch_ms, path, status, bytes, ${hivevar:counted} AS counted,
    if(${hivevar:details}, ${hivevar:referrer_host}, NULL) AS referrer_host,
    if(${hivevar:details}, parse_user_agent(user_agent).browser, NULL) AS browser,
    if(${hivevar:details}, parse_user_agent(user_agent).is_bot, NULL) AS is_bot,
    line_hash, file, file_offset, error, line
  FROM raw_logs
  WHERE ${hivevar:days}
) parsed
INSERT OVERWRITE TABLE requests
  SELECT visitor, epoch_ms, path, status, bytes, counted, count(*), referrer_host, browser, is_bot
  WHERE error IS NULL
  GROUP BY visitor, epoch_ms, line_hash, path, status, bytes, counted, referrer_host, browser, is_bot
INSERT OVERWRITE TABLE bad_lines
  SELECT file, file_offset, error, line
  WHERE error IS NOT NULL;
