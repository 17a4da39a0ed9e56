-- Stages the lines of a model of version 1 as new ones. The command runs it.
--   old_blocks, old_bad_lines  the tables or queries that have its lines
INSERT OVERWRITE TABLE ${hivevar:new}hits
SELECT to_utc_timestamp(epoch_ms, 'UTC'), epoch_ms, ip, user_agent, method, host,
  if(is_plain, path, anonymous_url(path, '${hivevar:kept_parameters}')),
  if(is_plain, query, nullif(substr(anonymous_url(concat('/?', query), '${hivevar:kept_parameters}'), 3), '')),
  if(is_plain, referrer, anonymous_url(referrer, '${hivevar:kept_parameters}')), status, bytes, duration_us,
  NULL, NULL, NULL, NULL, visitor_id, if(instr(ip, ':') > 0, nullif(ip_block(ip, 64), ip), NULL), country, network, 'other',
  long_hash(day, ip, user_agent), NULL, NULL, if(${hivevar:drop_duplicates}, lpad(hex(line_hash), 16, '0'), NULL), copies, day
FROM (
  SELECT *, coalesce(CAST(date_add(DATE '1970-01-01', CAST(floor(epoch_ms / 86400000) AS INT)) AS STRING),
    '${hivevar:today}') AS day, '${hivevar:key_hash}' = '' AS is_plain
  FROM (SELECT unpack_block(block) FROM ${hivevar:old_blocks}) unpacked
) dated;

INSERT OVERWRITE TABLE ${hivevar:new}bad_lines
SELECT file, file_offset, error, if('${hivevar:key_hash}' = '', line, NULL), '${hivevar:today}' FROM ${hivevar:old_bad_lines};

SOURCE new_days.hql;
SOURCE replace.hql;
SOURCE commit.hql;

SELECT fail_if(coalesce(sum(change), 0) != 0, 'the new tables lack lines of the blocks, so the blocks stay.')
FROM (
  SELECT copies AS change FROM hits
  UNION ALL SELECT 1 FROM bad_lines
  UNION ALL SELECT -copies FROM (SELECT unpack_block(block) FROM ${hivevar:old_blocks}) unpacked
  UNION ALL SELECT -1 FROM ${hivevar:old_bad_lines}
) changes;
