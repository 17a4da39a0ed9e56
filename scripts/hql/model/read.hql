-- The only scan of the logs, with no shuffle. It fills ${hivevar:new}hits and ${hivevar:new}bad_lines.
-- A subrequest is one that a CDN has made itself, to answer a visitor's.
-- Where the log has only X-Forwarded-For, its last entry is the one that our own proxy wrote.
SET hivevar:plain_lines=(
  SELECT *, CASE WHEN instr(ip, ':') > 0 THEN nullif(ip_block(ip, 64), ip) END AS ipv6_block,
    CAST(${hivevar:country} AS STRING) AS country, CAST(${hivevar:network} AS STRING) AS network
  FROM (
    SELECT ts, epoch_ms, logged_agent AS user_agent, method, host, path, query, logged_referrer AS referrer,
      status, bytes, duration_us, logged_destination AS fetch_dest, logged_purpose AS fetch_purpose, logged_type AS media_type,
      forwarded AS forwarded_for, nullif(CAST(${hivevar:visitor_id} AS STRING), '') AS visitor_id,
      CASE WHEN forwarded IS NULL OR (logged_ip IS NULL AND '${hivevar:trusted_proxies}' = '') THEN ip
        ELSE client_ip(coalesce(logged_ip, trim(substring_index(forwarded, ',', -1))), forwarded,
          '${hivevar:private_networks}, ${hivevar:trusted_proxies}') END AS ip,
      logged_by, file, file_offset, error, line, line_hash, flume_id ${hivevar:own_columns_read}
    FROM (SELECT *, ${hivevar:forwarded} AS forwarded FROM ${hivevar:model_logs} WHERE logged_subrequest IS NULL) logs
  ) addressed
  WHERE error IS NOT NULL OR NOT coalesce(${hivevar:dropped}, false)
);

-- Even the line's hash gets the key, since it would confirm a guess of the line.
SET hivevar:anonymous_lines=(
  SELECT ts, epoch_ms, method, status, bytes, duration_us, country, network, logged_by, file, file_offset, flume_id,
    pseudonym(ip, '${hivevar:anonymize}') AS ip, pseudonym(ipv6_block, '${hivevar:anonymize}') AS ipv6_block,
    pseudonym(visitor_id, '${hivevar:anonymize}') AS visitor_id,
    unhex(pseudonym(line_hash, '${hivevar:anonymize}')) AS line_hash,
    if(forwarded_for IS NULL, NULL, 'hidden') AS forwarded_for, hide_addresses(host) AS host,
    regexp_extract(lower(fetch_dest), '^[a-z]*', 0) AS fetch_dest, regexp_extract(lower(fetch_purpose), '^[a-z]*', 0) AS fetch_purpose,
    regexp_extract(lower(media_type), '^[a-z]*(/[a-z.+-]*)?', 0) AS media_type,
    anonymous_agent(hide_id(hide_id(user_agent, ip), visitor_id)) AS user_agent,
    hide_id(hide_id(anonymous_url(path, '${hivevar:kept_parameters}'), ip), visitor_id) AS path,
    hide_id(hide_id(nullif(substr(anonymous_url(concat('/?', query), '${hivevar:kept_parameters}'), 3), ''), ip), visitor_id) AS query,
    hide_id(hide_id(anonymous_url(referrer, '${hivevar:kept_parameters}'), ip), visitor_id) AS referrer,
    hide_addresses(regexp_replace(error, ', found .*| t[o]ken .*', '')) AS error, CAST(NULL AS STRING) AS line
    ${hivevar:own_columns_hidden}
  FROM ${hivevar:plain_lines} plain
);

-- This checks the key of an anonymized model, and makes kept_lines one of the two above.
SELECT model_step('key');

FROM (
  SELECT *, coalesce(CAST(date_add(DATE '1970-01-01', CAST(floor(epoch_ms / 86400000) AS INT)) AS STRING),
    '${hivevar:read_day}') AS day
  FROM ${hivevar:kept_lines} kept
) dated
INSERT OVERWRITE TABLE ${hivevar:new}hits
  SELECT ${hivevar:logged}, long_hash(day, ip, user_agent), file_offset, CAST(${hivevar:log_day} AS STRING),
    -- The key is the whole line's, since a cookie that ends a line may look like Flume's id.
    CASE WHEN ${hivevar:drop_duplicates} OR flume_id IS NOT NULL THEN substr(hex(line_hash), 1, 16)
      WHEN ${hivevar:is_copied} THEN concat(substr(hex(line_hash), 1, 16), ':', file_offset) END,
    1 ${hivevar:own_columns}, day
  WHERE error IS NULL
INSERT OVERWRITE TABLE ${hivevar:new}bad_lines
  SELECT file, file_offset, error, line, '${hivevar:read_day}'
  WHERE error IS NOT NULL;

SOURCE new_days.hql;
