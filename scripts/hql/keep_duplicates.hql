-- In place of deduplicate.hql, with the same parameters: every good line is a request.
FROM raw_logs
INSERT OVERWRITE TABLE requests
  SELECT ${hivevar:visitor}, epoch_ms, path, status, bytes, ${hivevar:counted}, 1,
    if(${hivevar:details}, ${hivevar:referrer_host}, NULL),
    if(${hivevar:details}, parse_user_agent(user_agent).browser, NULL),
    if(${hivevar:details}, parse_user_agent(user_agent).is_bot, NULL)
  WHERE error IS NULL AND (${hivevar:days})
INSERT OVERWRITE TABLE bad_lines
  SELECT file, file_offset, error, line
  WHERE error IS NOT NULL AND (${hivevar:days});
