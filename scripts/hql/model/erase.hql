-- Removes a visitor from hits and bad_lines, and hides its name in the rows of others. build.hql must follow.
--   erased  its address or id
--   stored, pseudonym  that, or a value of the column visitor, as it is and as an anonymized model has it
SET hivevar:chosen=true;
SOURCE included_hits.hql;

-- Excluded requests must go too.
SET hivevar:marked=(
  SELECT *, array_contains(names, '${hivevar:stored}') OR array_contains(names, '${hivevar:pseudonym}')
    OR coalesce(ip_block(ip, 128) = ip_block('${hivevar:stored}', 128), false) AS is_erased
  FROM (SELECT *, array(CAST(${hivevar:visitor} AS STRING), client, ip, ipv6_block, visitor_id) AS names FROM ${hivevar:hits_with_kinds}) named
) marked;

INSERT OVERWRITE TABLE ${hivevar:new}plan
SELECT 'erased_requests', CAST(count(*) AS STRING) FROM ${hivevar:marked} WHERE is_erased;
SELECT model_step('plan');

-- A word that names nobody may be part of any page's name, so it is not looked for.
SET hivevar:address=if(in_network('${hivevar:erased}', '0.0.0.0/0, ::/0'), '${hivevar:erased}', NULL);
SET hivevar:name=if(${hivevar:erased_requests} > 0 OR instr('${hivevar:erased}', '@') > 0, '${hivevar:erased}', ${hivevar:address});

INSERT OVERWRITE TABLE ${hivevar:staged}hits ${hivevar:by_day}
SELECT ts, epoch_ms, new_ip, new_agent, hide_id(method, ${hivevar:name}), hide_id(host, ${hivevar:name}),
  hide_id(path, ${hivevar:name}), hide_id(query, ${hivevar:name}), hide_id(referrer, ${hivevar:name}), status, bytes, duration_us,
  hide_id(fetch_dest, ${hivevar:name}), hide_id(fetch_purpose, ${hivevar:name}), hide_id(media_type, ${hivevar:name}),
  hide_id(forwarded_for, ${hivevar:name}), hide_id(visitor_id, ${hivevar:address}), ipv6_block, country, network, logged_by,
  long_hash(day, new_ip, new_agent), file_offset, log_day, line_key, copies ${hivevar:own_columns_erased}, day
FROM (
  -- Another visitor may have the same address. Two lines that ran together may have it in theirs.
  SELECT *, if(in_network(ip, '0.0.0.0/0, ::/0'), ip, hide_id(ip, ${hivevar:address})) AS new_ip,
    hide_id(user_agent, ${hivevar:name}) AS new_agent
  FROM ${hivevar:marked} WHERE NOT is_erased
) others;

INSERT OVERWRITE TABLE ${hivevar:staged}bad_lines ${hivevar:by_day}
SELECT * FROM bad_lines WHERE hide_id(concat_ws(' ', line, error), ${hivevar:name}) = concat_ws(' ', line, error);

SELECT model_step('commit', 'hits, bad_lines', '0', 'z');
