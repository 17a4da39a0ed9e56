-- Adds the new lines of a live directory to the model, exactly once, and rebuilds the days that they touch.
-- Run install.hql, defaults.hql, model/rules.hql and your own rules first. It may be killed and run again.
--   logs          the directory, whose files may grow, rotate and be compressed
--   glob          the names to read in it, such as access.log*
--   format        a preset, the server's format string, or @FILE
--   own_hosts     the site's own hosts, separated by commas
--   more_columns  fields of the log to carry along, each after a comma: ", upstream_addr STRING"
--   keep_days     drops the days that lie more than so many before the newest
SET hivevar:writer=update;
-- Checks whose database this is, finishes what a killed run has committed, and recalls the kept rules.
SELECT model_step('open', '${hivevar:writer}');

-- The tables of the model. model_step adds your own columns to hits, pageviews, events and visits.

-- One row for each request, with nothing judged. Every other table but bad_lines is built from it.
CREATE ${hivevar:new_table} IF NOT EXISTS hits (
  ts TIMESTAMP COMMENT 'the time, in UTC',
  epoch_ms BIGINT COMMENT 'ts in milliseconds since 1970',
  ip STRING COMMENT 'the address of the client, behind any trusted proxy',
  user_agent STRING COMMENT 'as logged, even a dash, and null where the format has none',
  method STRING COMMENT 'such as GET',
  host STRING COMMENT 'the host that was asked',
  path STRING COMMENT 'the URL up to its question mark',
  query STRING COMMENT 'the URL after its question mark',
  referrer STRING COMMENT 'as logged, even a dash, and null where the format has none',
  status INT COMMENT 'the status of the answer',
  bytes BIGINT COMMENT 'the size of the answer',
  duration_us BIGINT COMMENT 'the time to answer, in microseconds',
  fetch_dest STRING COMMENT 'Sec-Fetch-Dest',
  fetch_purpose STRING COMMENT 'Sec-Purpose',
  media_type STRING COMMENT 'the Content-Type of the answer',
  forwarded_for STRING COMMENT 'X-Forwarded-For',
  visitor_id STRING COMMENT 'a cookie or the like, if one was chosen',
  ipv6_block STRING COMMENT 'the /64 of an IPv6 address',
  country STRING COMMENT 'of the address, as a code of two letters',
  network STRING COMMENT 'the operator of the address',
  logged_by STRING COMMENT 'the kind of server that logged it, such as combined or traefik',
  client_id BIGINT COMMENT 'a hash of the day, ip and user_agent, which joins hits and clients',
  file_offset BIGINT COMMENT 'where the line starts in its file, which gives the order of lines',
  log_day STRING COMMENT 'the day whose directory daily.hql read it from',
  line_key STRING COMMENT 'the same for lines that are one request, and null for a line that has no twin',
  copies BIGINT COMMENT 'how many lines it stands for'
${hivevar:layout};

-- The lines that could not be read, under the day on which they were read.
CREATE ${hivevar:new_table} IF NOT EXISTS bad_lines (
  file STRING COMMENT 'the name of the log',
  file_offset BIGINT COMMENT 'where the line starts in it',
  error STRING COMMENT 'why it could not be read',
  line STRING COMMENT 'its text, or null in an anonymized model'
${hivevar:layout};

-- One row for each address and agent on a day: what the rule bot_rule reads, and its verdict.
CREATE ${hivevar:new_table} IF NOT EXISTS clients (
  client_id BIGINT COMMENT 'a hash of the day, ip and user_agent, which joins hits and clients',
  ip STRING COMMENT 'the address of the client, behind any trusted proxy',
  user_agent STRING COMMENT 'as logged, even a dash, and null where its server logs none',
  logged_by STRING COMMENT 'the kind of server that logged it, such as combined or traefik',
  browser_id BIGINT COMMENT 'a hash of the address or its /64, and the agent without its version',
  host STRING COMMENT 'one whose pages it asked for, without www., or empty',
  requests BIGINT COMMENT 'all its requests',
  pages BIGINT COMMENT 'those for a page',
  views BIGINT COMMENT 'those that meet the rule is_pageview',
  arrivals BIGINT COMMENT 'those that meet the rule is_arrival',
  assets BIGINT COMMENT 'those for an image, style, script or font, unless they failed, as with the next two',
  styles BIGINT COMMENT 'those that meet the rule is_style',
  calls BIGINT COMMENT 'calls and prefetches with a referrer',
  probes BIGINT COMMENT 'those for a secret, such as /.env',
  linked_probes BIGINT COMMENT 'those for a secret that have a referrer',
  robots BIGINT COMMENT 'those for /robots.txt',
  referred BIGINT COMMENT 'those with a referrer',
  unreferred_pages BIGINT COMMENT 'those for a page whose referrer is logged as empty',
  forwarded BIGINT COMMENT 'those with X-Forwarded-For',
  ids BIGINT COMMENT 'those with a visitor_id',
  with_headers BIGINT COMMENT 'those with a fetch_dest or a media_type',
  beats BIGINT COMMENT 'the steady_beats of those with no referrer, assets aside',
  quickest_post_ms BIGINT COMMENT 'the least time from loading a form to sending it',
  declared STRING COMMENT 'the bot_kind of its agent',
  has_loaded BOOLEAN COMMENT 'whether its browser_id has loaded an asset on this day or the cache_days before',
  assets_expected BOOLEAN COMMENT 'whether its host and day meet the rule of that name',
  bot STRING COMMENT 'the kind of bot, or null for a person',
  bot_name STRING COMMENT 'the name that a declared bot gives',
  bot_rule STRING COMMENT 'why it is a bot, as the rule bot_rule says'
${hivevar:layout};

-- Requests counted in four ways, so that a report need not read hits. Add up one dimension at a time.
CREATE ${hivevar:new_table} IF NOT EXISTS tallies (
  dimension STRING COMMENT 'time, path, duration or missing, which says what columns are filled',
  epoch_ms BIGINT COMMENT 'time: the start of a quarter of an hour',
  status INT COMMENT 'time and path: the status',
  bot STRING COMMENT 'time and missing: the kind of bot',
  bot_name STRING COMMENT 'time: the name of a declared bot',
  bot_rule STRING COMMENT 'time: why it is a bot',
  agent STRING COMMENT 'time: the agent of an undeclared bot',
  method STRING COMMENT 'duration: the method',
  path STRING COMMENT 'path and duration: the path, and missing: the URL that was not found',
  referrer STRING COMMENT 'missing: the referrer, unless of a scanner or an undeclared bot',
  visitor STRING COMMENT 'missing: the person',
  duration_us BIGINT COMMENT 'duration: the time to answer, cut to three digits',
  requests BIGINT COMMENT 'how many requests',
  copies BIGINT COMMENT 'time: how many lines',
  uncounted BIGINT COMMENT 'time: how many requests are left out of sessions',
  bytes DECIMAL(38, 0) COMMENT 'time and path: the bytes sent',
  first_ms BIGINT COMMENT 'the time of the first request',
  last_ms BIGINT COMMENT 'the time of the last'
${hivevar:layout};

-- Pieces of the sessions of all traffic, each within one day. The view sessions joins them.
CREATE ${hivevar:new_table} IF NOT EXISTS session_parts (
  visitor STRING COMMENT 'as the rule visitor names it',
  start_ms BIGINT COMMENT 'the time of the first request',
  end_ms BIGINT COMMENT 'the time of the last',
  events BIGINT COMMENT 'how many requests',
  pages BIGINT COMMENT 'those for a page',
  entry_page STRING COMMENT 'the path of the first page',
  entry_ms BIGINT COMMENT 'its time',
  exit_page STRING COMMENT 'the path of the last',
  exit_ms BIGINT COMMENT 'its time'
${hivevar:layout};

-- One row for each page view of a person.
CREATE ${hivevar:new_table} IF NOT EXISTS pageviews (
  visitor STRING COMMENT 'as the rule visitor names it',
  session_id STRING COMMENT 'the id of its visit',
  epoch_ms BIGINT COMMENT 'ts in milliseconds since 1970',
  host STRING COMMENT 'the host that was asked',
  path STRING COMMENT 'the URL up to its question mark',
  query STRING COMMENT 'the URL after its question mark',
  referrer STRING COMMENT 'the page that led here',
  status INT COMMENT 'the status of the answer',
  duration_us BIGINT COMMENT 'the time to answer, in microseconds',
  time_on_page_ms BIGINT COMMENT 'until the next page view of the visit',
  place BIGINT COMMENT 'in the visit, from 1',
  ts TIMESTAMP COMMENT 'the time, in UTC',
  page STRING COMMENT 'as the rule page names it',
  session_start_ms BIGINT COMMENT 'when its visit began',
  user_agent STRING COMMENT 'as logged, even a dash, and null where the format has none',
  country STRING COMMENT 'of the address, as a code of two letters',
  network STRING COMMENT 'the operator of the address',
  method STRING COMMENT 'such as GET',
  redirect_query STRING COMMENT 'the queries of the redirects that led here'
${hivevar:layout};

-- One row for each other thing that a person did. It has the columns of pageviews, so UNION ALL can join the two.
CREATE ${hivevar:new_table} IF NOT EXISTS events (
  visitor STRING COMMENT 'as the rule visitor names it',
  session_id STRING COMMENT 'the id of the visit that it follows within the gap, or null',
  epoch_ms BIGINT COMMENT 'ts in milliseconds since 1970',
  host STRING COMMENT 'the host that was asked',
  path STRING COMMENT 'the URL up to its question mark',
  query STRING COMMENT 'the URL after its question mark',
  referrer STRING COMMENT 'the page that led here',
  status INT COMMENT 'the status of the answer',
  duration_us BIGINT COMMENT 'the time to answer, in microseconds',
  time_on_page_ms BIGINT COMMENT 'null, as only a page view has one',
  place BIGINT COMMENT 'null, as only a page view has one',
  ts TIMESTAMP COMMENT 'the time, in UTC',
  page STRING COMMENT 'as the rule page names it',
  session_start_ms BIGINT COMMENT 'when its visit began',
  user_agent STRING COMMENT 'as logged, even a dash, and null where the format has none',
  country STRING COMMENT 'of the address, as a code of two letters',
  network STRING COMMENT 'the operator of the address',
  method STRING COMMENT 'such as GET',
  redirect_query STRING COMMENT 'null, as only a page view has one'
${hivevar:layout};

-- One row for each person's session, under the day on which it starts.
CREATE ${hivevar:new_table} IF NOT EXISTS visits (
  visitor STRING COMMENT 'as the rule visitor names it',
  id STRING COMMENT 'a hash of visitor and start_ms',
  number INT COMMENT 'counts the visits of a visitor from 1',
  start_ms BIGINT COMMENT 'start_ts in milliseconds since 1970',
  end_ms BIGINT COMMENT 'end_ts in milliseconds since 1970',
  pageviews BIGINT COMMENT 'how many page views it has',
  entry_page STRING COMMENT 'the page of the first',
  exit_page STRING COMMENT 'the page of the last',
  channel STRING COMMENT 'as the rule channel names it',
  source STRING COMMENT 'the site or app that led here',
  medium STRING COMMENT 'utm_medium, in lower case',
  campaign STRING COMMENT 'utm_campaign, in lower case',
  term STRING COMMENT 'utm_term',
  content STRING COMMENT 'utm_content',
  device STRING COMMENT 'desktop, mobile, tablet or other',
  browser STRING COMMENT 'from the agent',
  os STRING COMMENT 'from the agent',
  country STRING COMMENT 'of the address, as a code of two letters',
  network STRING COMMENT 'the operator of the address',
  start_ts TIMESTAMP COMMENT 'the time of the first page view, in UTC',
  end_ts TIMESTAMP COMMENT 'the time of the last'
${hivevar:layout};

-- How many visits each visitor made before one day. It spares a run from reading all days of visits.
CREATE ${hivevar:new_table} IF NOT EXISTS visit_counts (
  visitor STRING COMMENT 'as the rule visitor names it',
  number INT COMMENT 'that of its last visit before the day'
${hivevar:layout};

-- model_step turns planning by cost on and off, as the steps need.
SET hivevar:usual_cbo=${hiveconf:hive.cbo.enable};

-- A run writes to twins of the tables, whose names start with ${hivevar:staged}. Its commits publish them.
SELECT model_step('stage');
-- It hands a query's result to model_step('plan'), which makes a variable of each row.
CREATE ${hivevar:new_table} ${hivevar:new}plan (name STRING, value STRING) STORED AS TEXTFILE
TBLPROPERTIES ('clickcomb.staged' = 'true', 'external.table.purge' = 'false', 'transactional' = 'false');

SET hive.exec.dynamic.partition=true;
SET hive.exec.dynamic.partition.mode=nonstrict;
SET hive.exec.max.dynamic.partitions=100000;
SET hive.exec.max.dynamic.partitions.pernode=100000;
-- Hive's vectorized window functions keep a file open for each 1,024 rows.
SET hive.vectorized.execution.ptf.enabled=false;

SET hivevar:logged=ts, epoch_ms, ip, user_agent, method, host, path, query, referrer, status, bytes, duration_us,
  fetch_dest, fetch_purpose, media_type, forwarded_for, visitor_id, ipv6_block, country, network, logged_by;
SET hivevar:log_day=NULL;
SET hivevar:read_day=${hivevar:today};
SET hivevar:is_copied=false;
SET hivevar:new_days='none';
SET hivevar:touched='none';

-- The live directory. The table lasts only as long as the connection, and the ledger knows it by this name.
SET hivevar:model_logs=clickcomb_live_logs;
CREATE TEMPORARY EXTERNAL TABLE clickcomb_live_logs (${hivevar:log_fields})
STORED BY 'io.clickcomb.hive.incremental.IncrementalStorageHandler'
LOCATION '${hivevar:logs}'
TBLPROPERTIES (
  'source' = 'files', 'source.rotating' = 'true', 'source.skip.foreign' = 'true',
  'source.glob' = '${hivevar:glob}', 'source.log' = '${hivevar:log}',
  'format' = '${hivevar:format}', 'timezone' = '${hivevar:timezone}', 'external.table.purge' = 'false'
);

SET hivevar:stays=true;
SET hivevar:bad_line_stays=true;
SET hivevar:replaced='z', '0';

-- A killed run is forgotten, not taken over, since its files may have gone. The commit of hits ends this one.
SELECT incremental_abort('${hivevar:consumer}');
SELECT incremental_begin('${hivevar:consumer}', 'clickcomb_live_logs');
-- A later report must tell of these files too.
SET hivevar:unread=${hivevar:begin_unreadable};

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

-- Which days the new lines touch, how many lines there are, and how many may have a twin.
INSERT OVERWRITE TABLE ${hivevar:new}plan
SELECT stack(3, 'new_days', days, 'new_lines', CAST(total AS STRING), 'keyed_lines', CAST(keyed AS STRING))
FROM (
  SELECT concat('\047none\047', concat_ws('', collect_list(concat(',\047', day, '\047')))) AS days,
    coalesce(sum(total), 0) AS total, coalesce(sum(keyed), 0) AS keyed
  FROM (SELECT day, count(*) AS total, count(line_key) AS keyed FROM ${hivevar:new}hits GROUP BY day) by_day
) counted;
SELECT model_step('plan');
SET hivevar:touched=${hivevar:new_days};

-- Infers the site's own hosts from a sample of the new lines, unless they are known. A request votes for its host.
-- It votes for its referrer's if the log serves the referrer's path, or if it asks for an asset that is no hotlink.
WITH answered AS (
  SELECT host, path, referrer, client_id, epoch_ms, file_offset,
    request_kind(path, query, fetch_dest, fetch_purpose, media_type, '${hivevar:path_rules}') = 'asset' AS is_asset
  FROM ${hivevar:new}hits
  WHERE '${hivevar:own_hosts}${hivevar:inferred_hosts}' = '' AND (status IS NULL OR status < 400)
    AND pmod(client_id, 1 + ${hivevar:new_lines} DIV 30000) = 0
),
-- A hotlinked asset follows none of our pages closely, or its own site has led to the first of them.
entered AS (
  SELECT *, traffic_source('/', referrer) AS origin, epoch_ms - max(if(is_asset, NULL, epoch_ms)) OVER client <= 10000 AS follows_page,
    traffic_source('/', first_value(referrer) OVER client).source AS first_source
  FROM answered
  WINDOW client AS (PARTITION BY client_id ORDER BY epoch_ms, is_asset, file_offset ROWS UNBOUNDED PRECEDING)
),
roles AS (
  SELECT role, key, voted,
    path LIKE '%.css' OR (is_asset AND follows_page AND voted != coalesce(first_source, '')) AS is_own_asset
  FROM entered
  LATERAL VIEW stack(2,
    'host', path, nullif(regexp_extract(lower(host), '^(?:www[.])?([a-z0-9][a-z0-9._-]*)$', 1), ''),
    'referrer', regexp_extract(referrer, '//[^/?]*(/[^?]+)', 1), if(origin.channel = 'referral', origin.source, NULL)
  ) each_role AS role, key, voted
),
votes AS (
  SELECT voted, sum(requests) AS votes
  FROM (
    SELECT *, max(if(role = 'host', 1, 0)) OVER (PARTITION BY key) = 1 AS is_served
    FROM (SELECT role, key, voted, is_own_asset, count(*) AS requests FROM roles GROUP BY role, key, voted, is_own_asset) counted
  ) matched
  WHERE voted IS NOT NULL AND (role = 'host' OR is_own_asset OR is_served)
  GROUP BY voted
)
INSERT OVERWRITE TABLE ${hivevar:new}plan
-- Each host with a tenth of the leader's votes counts.
SELECT 'inferred_hosts', concat('${hivevar:inferred_hosts}', concat_ws(',', click_path(struct(-votes, voted), voted, 'limit=10')))
FROM (SELECT *, max(votes) OVER () AS most FROM votes) ranked
WHERE 10 * votes >= most AND voted RLIKE '^[a-z0-9._-]+$';
SELECT model_step('plan');

-- Stages each day that has new lines, whole. Lines with one key become one request.
--   stays  which of the rows that those days have now are kept
-- With IN, years of days would overflow the stack of Hive's metastore.
WITH both_ages AS (
  SELECT *, 0 AS is_new FROM hits WHERE array_contains(array(${hivevar:touched}), day) AND (${hivevar:stays})
  UNION ALL
  SELECT *, 1 AS is_new FROM ${hivevar:new}hits
)
INSERT OVERWRITE TABLE ${hivevar:staged}hits ${hivevar:by_day}
SELECT ${hivevar:logged}, client_id, file_offset, log_day, line_key, copies ${hivevar:own_columns}, day
FROM both_ages WHERE line_key IS NULL
UNION ALL
SELECT ${hivevar:logged}, client_id, file_offset, log_day, line_key, all_copies ${hivevar:own_columns}, day
FROM (
  SELECT *, row_number() OVER (PARTITION BY line_key, epoch_ms, log_day, day ORDER BY is_new, file_offset) AS place,
    sum(copies) OVER twins AS all_copies
  FROM both_ages WHERE line_key IS NOT NULL
  WINDOW twins AS (PARTITION BY line_key, epoch_ms, log_day, day ORDER BY is_new, file_offset
    ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING)
) keyed
WHERE place = 1;

-- Stages the bad lines of the day on which they were read.
--   bad_line_stays  whether those that it has now are kept
INSERT OVERWRITE TABLE ${hivevar:staged}bad_lines ${hivevar:by_day}
SELECT * FROM bad_lines WHERE day = '${hivevar:read_day}' AND ${hivevar:bad_line_stays}
UNION ALL
SELECT * FROM ${hivevar:new}bad_lines;

-- From here on the lines are kept. This sets first_day and last_day, between which the other tables are stale.
--   replaced  the first and the last day that are emptied if nothing is staged for them
SELECT model_step('commit', 'hits, bad_lines', ${hivevar:replaced});

-- Builds the other tables from hits. A verdict reads the cache_days before its own, so those after new lines are stale too.
SET hivevar:chosen=day BETWEEN '${hivevar:first_day}' AND '${hivevar:last_day}';
-- The requests that meet the condition chosen, with the rules applied. Hive vectorizes only a concat of two.
SET hivevar:hits_with_kinds=(
  SELECT *, coalesce(request_kind(path, query, fetch_dest, fetch_purpose, media_type, '${hivevar:path_rules}'), 'other') AS kind,
    coalesce(is_page(path, '${hivevar:path_rules}'), false) AS is_page, ${hivevar:gap_ms} AS gap_ms,
    concat(concat(coalesce(ipv6_block, ip), ' '), coalesce(user_agent, '-')) AS client
  FROM hits WHERE ${hivevar:chosen}
) hits_with_kinds;
SET hivevar:included_hits=(
  SELECT *, CAST(${hivevar:visitor} AS STRING) AS visitor,
    if((${hivevar:pages_only} AND NOT is_page)
      OR (${hivevar:no_bots} AND ${hivevar:has_agent} AND bot_kind(user_agent, '${hivevar:bot_rules}') IS NOT NULL), false, true) AS counted
  FROM ${hivevar:hits_with_kinds}
  WHERE NOT coalesce(${hivevar:excluded}, false) AND NOT coalesce(${hivevar:dropped_later}, false)
) included_hits;

-- Counts what each client did on a day. The verdict follows, once the other clients are known.
INSERT OVERWRITE TABLE ${hivevar:new}clients
SELECT client_id, ip, user_agent, max(logged_by), long_hash(coalesce(ipv6_block, ip), regexp_replace(user_agent, '[0-9]+', '')),
  coalesce(regexp_replace(lower(max(if(kind = 'page', host, NULL))), '^www[.]', ''), ''), count(*),
  sum(if(kind = 'page', 1, 0)), sum(if(${hivevar:is_pageview}, 1, 0)), sum(if(${hivevar:is_arrival}, 1, 0)),
  sum(if(kind = 'asset' AND is_answered, 1, 0)), sum(if((${hivevar:is_style}) AND is_answered, 1, 0)),
  sum(if((kind = 'call' OR kind = 'prefetch') AND is_referred AND is_answered, 1, 0)),
  sum(if(kind = 'probe', 1, 0)), sum(if(kind = 'probe' AND is_referred, 1, 0)), sum(if(path = '/robots.txt', 1, 0)),
  sum(if(is_referred, 1, 0)), sum(if(kind = 'page' AND NOT is_referred, 1, 0)),
  count(forwarded_for), count(visitor_id), count(coalesce(fetch_dest, media_type)),
  -- A page's script that polls names that page as its referrer.
  steady_beats(epoch_ms, if(kind = 'asset' OR is_referred, NULL, coalesce(path, ''))),
  quickest_post(epoch_ms, if(kind != 'asset' AND (method = 'GET' OR (method = 'POST' AND (${hivevar:is_form}))),
    concat_ws('?', path, query), NULL), method = 'POST'),
  bot_kind(user_agent, '${hivevar:bot_rules}'), CAST(NULL AS BOOLEAN), CAST(NULL AS BOOLEAN),
  CAST(NULL AS STRING), CAST(NULL AS STRING), CAST(NULL AS STRING), day
FROM (SELECT *, referrer != '-' AND referrer != '' AS is_referred, status IS NULL OR status < 400 AS is_answered FROM ${hivevar:included_hits}) flagged
GROUP BY client_id, ip, ipv6_block, user_agent, day;

-- Finds the days on which a kind of server logs no agents, though it may write a dash for each, as Traefik does.
-- On a quiet day only bots may have come, so there the days around it must have no agent either.
WITH days AS (
  SELECT day, logged_by, count(*) AS clients, count(user_agent) AS logged,
    sum(if(${hivevar:has_agent}, 1, 0)) AS agents
  FROM (
    SELECT day, logged_by, user_agent FROM ${hivevar:new}clients
    UNION ALL
    SELECT day, logged_by, user_agent FROM clients WHERE day >= '${hivevar:cached_from}' AND day < '${hivevar:first_day}'
  ) known
  GROUP BY day, logged_by
)
INSERT OVERWRITE TABLE ${hivevar:new}plan
SELECT 'without_agents', concat('\047none\047', concat_ws('', collect_list(concat(',\047', day, logged_by, '\047'))))
FROM (
  SELECT *, sum(agents) OVER (PARTITION BY logged_by ORDER BY day_number
    RANGE BETWEEN ${hivevar:cache_days} PRECEDING AND ${hivevar:cache_days} FOLLOWING) AS agents_around
  FROM (SELECT *, datediff(day, DATE '1970-01-01') AS day_number FROM days) numbered
) pooled
WHERE logged > 0 AND agents = 0 AND (clients >= 10 OR agents_around = 0);
SELECT model_step('plan');

-- Tells people from bots, by the counts of the stale days and of the cache_days before them.
SET hivevar:counts=client_id, ip, user_agent, logged_by, browser_id, host, requests, pages, views, arrivals, assets, styles, calls,
  probes, linked_probes, robots, referred, unreferred_pages, forwarded, ids, with_headers, beats, quickest_post_ms, declared;
SET hivevar:stale=(
  SELECT client_id, ip, if(is_blank, NULL, user_agent) AS user_agent, logged_by, browser_id, host, requests, pages, views, arrivals,
    assets, styles, calls, probes, linked_probes, robots, referred, if(is_blank, 0L, unreferred_pages) AS unreferred_pages,
    forwarded, ids, with_headers, beats, quickest_post_ms, if(is_blank, NULL, declared) AS declared,
    day, datediff(day, DATE '1970-01-01') AS day_number
  FROM (SELECT *, concat(day, logged_by) IN (${hivevar:without_agents}) AS is_blank FROM ${hivevar:new}clients) counted
);
SET hivevar:stretch=floor(day_number / (${hivevar:cache_days} + 1));
SET hivevar:known=(
  SELECT * FROM ${hivevar:stale} stale
  UNION ALL
  SELECT ${hivevar:counts}, day, datediff(day, DATE '1970-01-01') FROM clients
  WHERE day >= '${hivevar:cached_from}' AND day < '${hivevar:first_day}'
) known;

WITH host_days AS (
  SELECT host, day, day_number, count(*) AS day_readers, sum(if(styles > 0, 1, 0)) AS day_loaders,
    sum(if(arrivals > 0, 1, 0)) AS day_arrivals, sum(if(arrivals > 0 AND styles > 0, 1, 0)) AS day_loading_arrivals,
    sum(if(forwarded > 0, 1, 0)) AS day_forwarded
  FROM ${hivevar:known}
  WHERE views > 0 AND declared IS NULL AND robots = 0 AND probes = 0
  GROUP BY host, day, day_number
),
serving AS (
  SELECT host AS serving_host, day AS serving_day
  FROM (
    SELECT *, sum(day_readers) OVER lately AS readers, sum(day_loaders) OVER lately AS loaders,
      sum(day_arrivals) OVER lately AS arrivals, sum(day_loading_arrivals) OVER lately AS loading_arrivals,
      sum(day_forwarded) OVER lately AS forwarded
    FROM host_days
    WINDOW lately AS (PARTITION BY host ORDER BY day_number RANGE BETWEEN ${hivevar:cache_days} PRECEDING AND CURRENT ROW)
  ) pooled
  WHERE ${hivevar:assets_expected}
),
-- A load counts for the rest of its stretch of days, and into the next. A window over all clients would be slower.
loads AS (
  SELECT browser_id AS loader, stretch, min(load_in) AS first_in, max(load_before) AS last_before
  FROM (SELECT browser_id, day_number AS loaded, ${hivevar:stretch} AS own FROM ${hivevar:known} WHERE assets > 0) loading
  LATERAL VIEW stack(2, own, loaded, CAST(NULL AS INT), own + 1, CAST(NULL AS INT), loaded) both_stretches AS stretch, load_in, load_before
  GROUP BY browser_id, stretch
),
evidence AS (
  SELECT *, coalesce(first_in <= day_number OR day_number - last_before <= ${hivevar:cache_days}, false) AS has_loaded,
    serving_host IS NOT NULL AS assets_expected
  FROM ${hivevar:stale} stale
  LEFT JOIN loads ON browser_id = loader AND ${hivevar:stretch} = stretch
  LEFT JOIN serving ON host = serving_host AND day = serving_day
)
INSERT OVERWRITE TABLE ${hivevar:staged}clients ${hivevar:by_day}
SELECT ${hivevar:counts}, has_loaded, assets_expected,
  CASE WHEN bot_rule = 'probes' THEN 'scanner' WHEN bot_rule IS NOT NULL THEN coalesce(declared, 'undeclared') END,
  if(bot_rule IS NULL OR declared IS NULL OR user_agent = '-', NULL, bot_name(user_agent, '${hivevar:bot_rules}')), bot_rule, day
FROM (SELECT *, CAST(${hivevar:bot_rule} AS STRING) AS bot_rule FROM evidence) verdicts;

SET hivevar:verdicts=${hivevar:staged}clients;
-- What a report needs of all traffic, bots and assets included.
--   verdicts  the clients of the same days
-- Requests in one stretch of the gap's length are of one session, so built-in aggregates can sum them up.
INSERT OVERWRITE TABLE ${hivevar:staged}session_parts ${hivevar:by_day}
SELECT visitor, min(epoch_ms), max(epoch_ms), count(*), count(page_ms),
  substr(min(timed_page), 10), min(page_ms), substr(max(timed_page), 10), max(page_ms), day
FROM (
  SELECT visitor, epoch_ms, day, if(is_page, epoch_ms, NULL) AS page_ms,
    -- Nine digits, by which a day's pages sort in time.
    if(is_page, concat(CAST(100000000 + pmod(epoch_ms, 86400000) AS STRING), path), NULL) AS timed_page
  FROM ${hivevar:included_hits}
  WHERE counted
) timed
GROUP BY visitor, day, epoch_ms - pmod(epoch_ms, ${hivevar:gap_ms} + 1);

WITH bots AS (
  SELECT client_id AS bot_id, bot, bot_name, bot_rule, if(declared IS NULL, nullif(user_agent, '-'), NULL) AS agent
  FROM ${hivevar:verdicts} WHERE bot IS NOT NULL
),
facts AS (
  SELECT day, epoch_ms, status, method, path, query, referrer, visitor, duration_us, counted, copies, client_id,
    CAST(bytes AS DECIMAL(19, 0)) AS bytes, epoch_ms - pmod(epoch_ms, ${hivevar:tally_ms}) AS step_ms
  FROM ${hivevar:included_hits}
)
INSERT OVERWRITE TABLE ${hivevar:staged}tallies ${hivevar:by_day}
SELECT 'time', step_ms, status, bot, bot_name, bot_rule, agent, NULL, NULL, NULL, NULL, NULL,
  count(*), sum(copies), sum(if(counted, 0, 1)), sum(bytes), min(epoch_ms), max(epoch_ms), day
FROM facts LEFT JOIN bots ON client_id = bot_id
GROUP BY day, step_ms, status, bot, bot_name, bot_rule, agent
UNION ALL
SELECT 'path', NULL, status, NULL, NULL, NULL, NULL, NULL, path, NULL, NULL, NULL,
  count(*), NULL, NULL, sum(bytes), min(epoch_ms), max(epoch_ms), day
FROM facts
GROUP BY day, status, path, epoch_ms IS NULL
UNION ALL
SELECT 'duration', NULL, NULL, NULL, NULL, NULL, NULL, method, path, NULL, NULL, three_digits,
  count(*), NULL, NULL, NULL, min(epoch_ms), max(epoch_ms), day
FROM (
  SELECT *, CAST(rpad(substr(CAST(duration_us AS STRING), 1, 3), length(CAST(duration_us AS STRING)), '0') AS BIGINT) AS three_digits
  FROM facts WHERE duration_us IS NOT NULL
) timed
GROUP BY day, method, path, three_digits, epoch_ms IS NULL
UNION ALL
SELECT 'missing', NULL, NULL, bot, NULL, NULL, NULL, NULL, url, linked_from, person, NULL,
  count(*), NULL, NULL, NULL, min(epoch_ms), max(epoch_ms), day
FROM (
  SELECT day, epoch_ms, bot, concat(path, coalesce(concat('?', query), '')) AS url,
    if(bot IN ('scanner', 'undeclared'), NULL, nullif(referrer, '-')) AS linked_from, if(bot IS NULL, visitor, NULL) AS person
  FROM facts LEFT JOIN bots ON client_id = bot_id
  WHERE status IN (404, 410)
) missing
GROUP BY day, bot, url, linked_from, person, epoch_ms IS NULL;
SELECT model_step('commit', 'clients, session_parts, tallies', '${hivevar:first_day}', '${hivevar:last_day}');

-- The stale days may continue visits, which are written again. So that no visit is cut, however long,
-- those that last into the first such day are read too.
SET hivevar:reached=write_from;
SET hivevar:reach_of=${hivevar:first_day};
-- Finds the day on which the earliest visit began that may go on into another day.
--   reach_of  that other day, or 0 or z, which sort before and after all days
--   reached   the variable to set
SET hivevar:reach_date=CAST(if('${hivevar:reach_of}' IN ('0', 'z'), NULL, '${hivevar:reach_of}') AS DATE);
INSERT OVERWRITE TABLE ${hivevar:new}plan
SELECT '${hivevar:reached}', coalesce(
  CAST(date_add(DATE '1970-01-01', CAST(floor(min(session_start_ms) / 86400000) AS INT)) AS STRING), '${hivevar:reach_of}')
FROM pageviews
WHERE day < '${hivevar:reach_of}' AND day >= CAST(date_sub(${hivevar:reach_date}, 1 + CAST(${hivevar:gap_ms} / 86400000 AS INT)) AS STRING)
  AND epoch_ms + ${hivevar:gap_ms} >= 86400000L * datediff(${hivevar:reach_date}, DATE '1970-01-01');
SELECT model_step('plan');
SET hivevar:reached=read_from;
SET hivevar:reach_of=${hivevar:write_from};
-- Finds the day on which the earliest visit began that may go on into another day.
--   reach_of  that other day, or 0 or z, which sort before and after all days
--   reached   the variable to set
SET hivevar:reach_date=CAST(if('${hivevar:reach_of}' IN ('0', 'z'), NULL, '${hivevar:reach_of}') AS DATE);
INSERT OVERWRITE TABLE ${hivevar:new}plan
SELECT '${hivevar:reached}', coalesce(
  CAST(date_add(DATE '1970-01-01', CAST(floor(min(session_start_ms) / 86400000) AS INT)) AS STRING), '${hivevar:reach_of}')
FROM pageviews
WHERE day < '${hivevar:reach_of}' AND day >= CAST(date_sub(${hivevar:reach_date}, 1 + CAST(${hivevar:gap_ms} / 86400000 AS INT)) AS STRING)
  AND epoch_ms + ${hivevar:gap_ms} >= 86400000L * datediff(${hivevar:reach_date}, DATE '1970-01-01');
SELECT model_step('plan');

-- Every later day is built too, since its visits are numbered on from these.
SET hivevar:chosen=day >= '${hivevar:read_from}';
-- The requests that meet the condition chosen, with the rules applied. Hive vectorizes only a concat of two.
SET hivevar:hits_with_kinds=(
  SELECT *, coalesce(request_kind(path, query, fetch_dest, fetch_purpose, media_type, '${hivevar:path_rules}'), 'other') AS kind,
    coalesce(is_page(path, '${hivevar:path_rules}'), false) AS is_page, ${hivevar:gap_ms} AS gap_ms,
    concat(concat(coalesce(ipv6_block, ip), ' '), coalesce(user_agent, '-')) AS client
  FROM hits WHERE ${hivevar:chosen}
) hits_with_kinds;
SET hivevar:included_hits=(
  SELECT *, CAST(${hivevar:visitor} AS STRING) AS visitor,
    if((${hivevar:pages_only} AND NOT is_page)
      OR (${hivevar:no_bots} AND ${hivevar:has_agent} AND bot_kind(user_agent, '${hivevar:bot_rules}') IS NOT NULL), false, true) AS counted
  FROM ${hivevar:hits_with_kinds}
  WHERE NOT coalesce(${hivevar:excluded}, false) AND NOT coalesce(${hivevar:dropped_later}, false)
) included_hits;

-- People's page views in their sessions, and their events.
SET hivevar:site=coalesce(nullif('${hivevar:own_hosts}', ''), '${hivevar:inferred_hosts}');
SET hivevar:plain_host=regexp_replace(lower(host), '^www[.]', '');
SET hivevar:carried=epoch_ms, ts, method, host, path, query, status, duration_us, page,
  user_agent, country, network, day ${hivevar:own_columns};
SET hivevar:hits_of_people=${hivevar:included_hits}
  JOIN (SELECT client_id AS person FROM clients WHERE day >= '${hivevar:read_from}' AND bot IS NULL) people ON client_id = person;

-- The test of person keeps Hive from filtering by role before the join, which calls request_kind again for each kind below.
WITH roles AS (
  SELECT *, CASE
      WHEN person IS NULL OR visitor IS NULL OR epoch_ms IS NULL THEN NULL
      WHEN ${hivevar:is_pageview} THEN CASE WHEN kind = 'route' OR (kind = 'page' AND fetch_dest IS NULL) THEN kind ELSE 'view' END
      WHEN ${hivevar:is_event} THEN if(status = 206, 'part', 'event')
      WHEN ${hivevar:may_be_pageview} THEN CASE WHEN kind = 'prefetch' THEN kind WHEN ${hivevar:is_arrival} THEN 'page' ELSE 'call' END
      WHEN status IN (301, 302, 303, 307, 308) AND kind NOT IN ('asset', 'prefetch') THEN 'redirect'
    END AS role
  FROM ${hivevar:hits_of_people}
),
with_page_names AS (
  SELECT *, page_name(if(query IS NULL, path, concat(path, '?', query)), '${hivevar:page_parameters}') AS page_name,
    CASE WHEN replace(regexp_replace(lower(${hivevar:site}), 'www[.]|[, ]', ''), ${hivevar:plain_host}, '') != ''
      THEN ${hivevar:plain_host} ELSE '' END AS host_prefix
  FROM roles WHERE role IS NOT NULL
),
candidates AS (
  SELECT visitor, role, referrer, file_offset, ${hivevar:carried} FROM (SELECT *, CAST(${hivevar:page} AS STRING) AS page FROM with_page_names) named
  UNION ALL
  -- Assets only show which page was open, so one row stands for all those of a page and a second.
  SELECT visitor, 'asset', referrer, NULL, max(epoch_ms), NULL, NULL, host, NULL, NULL, NULL, NULL, NULL,
    NULL, NULL, NULL, NULL ${hivevar:own_columns}
  FROM ${hivevar:hits_of_people}
  WHERE referrer != '-' AND kind = 'asset'
  GROUP BY visitor, referrer, host, epoch_ms - pmod(epoch_ms, 1000) ${hivevar:own_columns}
),
actions AS (
  SELECT find_actions(visitor, epoch_ms, role, host, path, query, referrer, ${hivevar:site}, '${hivevar:timing}', visitor, ${hivevar:carried})
    AS (is_view, referrer, redirect_query, visitor, ${hivevar:carried})
  FROM ${hivevar:sorting} candidates
    ${hivevar:by_visitor} epoch_ms, file_offset NULLS LAST, path NULLS LAST, query NULLS LAST, referrer NULLS LAST ${hivevar:sorting_end}
),
-- They are still sorted. An event passes through with no session, since it gives no time.
numbered AS (
  SELECT sessionize(visitor, if(is_view, epoch_ms, NULL), 'unit=ms, gap=${hivevar:gap}', is_view, referrer, redirect_query, ${hivevar:carried})
    AS (visitor, view_ms, session_id, session_start_ms, session_number, place, is_view, referrer, redirect_query, ${hivevar:carried})
  FROM actions
),
placed AS (
  SELECT *, lead(epoch_ms) OVER (PARTITION BY visitor, session_id ORDER BY place) - epoch_ms AS time_on_page_ms,
    max(named_struct('view_ms', coalesce(view_ms, -1000000000000000), 'id', session_id, 'start_ms', session_start_ms))
      OVER (PARTITION BY visitor ORDER BY epoch_ms, is_view DESC ROWS UNBOUNDED PRECEDING) AS last_view
  FROM numbered
)
FROM (SELECT *, epoch_ms - last_view.view_ms <= ${hivevar:gap_ms} AS follows FROM placed WHERE day >= '${hivevar:write_from}') written
INSERT OVERWRITE TABLE ${hivevar:staged}pageviews ${hivevar:by_day}
  SELECT visitor, session_id, epoch_ms, host, path, query, referrer, status, duration_us, time_on_page_ms,
    place, ts, page, session_start_ms, user_agent, country, network, method, redirect_query ${hivevar:own_columns}, day
  WHERE is_view
INSERT OVERWRITE TABLE ${hivevar:staged}events ${hivevar:by_day}
  SELECT visitor, if(follows, last_view.id, NULL), epoch_ms, host, path, query, referrer, status, duration_us,
    CAST(NULL AS BIGINT), place, ts, page, if(follows, last_view.start_ms, NULL), user_agent, country, network, method,
    redirect_query ${hivevar:own_columns}, day
  WHERE NOT is_view;

-- Counts the visits before the first day to write, onward from the last count if that is no later.
--   counted_day  the day of the last count
INSERT OVERWRITE TABLE ${hivevar:staged}visit_counts ${hivevar:by_day}
SELECT visitor, max(number), '${hivevar:write_from}'
FROM (
  SELECT visitor, number FROM visit_counts WHERE day <= '${hivevar:write_from}'
  UNION ALL
  SELECT visitor, number FROM visits WHERE day < '${hivevar:write_from}'
    AND day >= if('${hivevar:counted_day}' <= '${hivevar:write_from}', '${hivevar:counted_day}', '0')
) earlier
WHERE '${hivevar:first_day}' <= '${hivevar:last_day}'
GROUP BY visitor;

-- A visit is its first page view, joined to its last.
WITH entries AS (
  SELECT *, row_number() OVER (PARTITION BY visitor ORDER BY epoch_ms) AS new_number,
    traffic_source(concat('/?', concat_ws('&', query, redirect_query)), ${hivevar:source_referrer},
      concat_ws(',', coalesce(nullif('${hivevar:own_hosts}', ''), '${hivevar:inferred_hosts}'), host),
      '${hivevar:source_rules}') AS origin,
    parse_user_agent(known_agent) AS agent
  FROM (SELECT *, if(${hivevar:has_agent}, user_agent, NULL) AS known_agent FROM ${hivevar:staged}pageviews WHERE place = 1) firsts
),
exits AS (
  SELECT session_id AS id, epoch_ms AS end_ms, ts AS end_ts, place AS pageviews, page AS exit_page
  FROM ${hivevar:staged}pageviews WHERE time_on_page_ms IS NULL
),
earlier AS (
  SELECT visitor AS known, number AS last_number FROM ${hivevar:staged}visit_counts
)
INSERT OVERWRITE TABLE ${hivevar:staged}visits ${hivevar:by_day}
SELECT visitor, id, coalesce(last_number, 0) + new_number, epoch_ms, end_ms, pageviews, page, exit_page,
  ${hivevar:channel}, origin.source, lower(origin.medium), lower(origin.campaign), origin.term, origin.content,
  device_class(known_agent), agent.browser, agent.os, country, network, ts, end_ts ${hivevar:own_columns}, day
FROM entries JOIN exits ON session_id = id LEFT JOIN earlier ON visitor = known;
SELECT model_step('commit', 'pageviews, events, visits, visit_counts', '${hivevar:write_from}', 'z');

-- The views requests and sessions.
-- Every request that is not excluded.
SET hivevar:chosen=true;
-- The requests that meet the condition chosen, with the rules applied. Hive vectorizes only a concat of two.
SET hivevar:hits_with_kinds=(
  SELECT *, coalesce(request_kind(path, query, fetch_dest, fetch_purpose, media_type, '${hivevar:path_rules}'), 'other') AS kind,
    coalesce(is_page(path, '${hivevar:path_rules}'), false) AS is_page, ${hivevar:gap_ms} AS gap_ms,
    concat(concat(coalesce(ipv6_block, ip), ' '), coalesce(user_agent, '-')) AS client
  FROM hits WHERE ${hivevar:chosen}
) hits_with_kinds;
SET hivevar:included_hits=(
  SELECT *, CAST(${hivevar:visitor} AS STRING) AS visitor,
    if((${hivevar:pages_only} AND NOT is_page)
      OR (${hivevar:no_bots} AND ${hivevar:has_agent} AND bot_kind(user_agent, '${hivevar:bot_rules}') IS NOT NULL), false, true) AS counted
  FROM ${hivevar:hits_with_kinds}
  WHERE NOT coalesce(${hivevar:excluded}, false) AND NOT coalesce(${hivevar:dropped_later}, false)
) included_hits;
SET hivevar:all_requests=SELECT visitor, epoch_ms, path, status, bytes, counted, copies,
    if(is_page AND referrer NOT IN ('-', ''), substring_index(substring_index(referrer, '/', 3), '/', -1), NULL) AS referrer_host,
    parse_user_agent(nullif(user_agent, '-')).browser AS browser, bot IS NOT NULL AS is_bot, ts, day
  FROM ${hivevar:included_hits}
  JOIN (SELECT client_id AS known, day AS known_on, bot FROM clients) verdicts ON client_id = known AND day = known_on;
CREATE ${hivevar:new_view} requests ${hivevar:view_label} AS ${hivevar:all_requests};

-- The sessions of all traffic, from their parts.
SET hivevar:all_sessions=SELECT s.id, visitor, place + 1 AS number, s.start_ts AS start_ms, s.end_ts AS end_ms,
    s.events, s.entry_page, s.exit_page
  FROM (
    SELECT merge_sessions(visitor, named_struct('start_ts', start_ms, 'end_ts', end_ms, 'events', events, 'pages', pages,
      'entry_page', entry_page, 'entry_ts', entry_ms, 'exit_page', exit_page, 'exit_ts', exit_ms),
      'unit=ms, gap=${hivevar:gap}') AS found, visitor
    FROM session_parts
    GROUP BY visitor
  ) visitors
  LATERAL VIEW posexplode(found) numbered AS place, s;
CREATE ${hivevar:new_view} sessions ${hivevar:view_label} AS ${hivevar:all_sessions};

-- The last day that keep_days drops. Gaps of more days than that cut the history into stretches, and the
-- newest day ends the last stretch that is itself longer. So stray dates set nothing off, however many.
WITH days AS (
  SELECT DISTINCT day, CAST(nullif('${hivevar:keep_days}', '') AS INT) AS kept
  FROM tallies WHERE '${hivevar:keep_days}' != '' AND day <= '${hivevar:today}' AND first_ms IS NOT NULL
),
stretches AS (
  SELECT *, sum(starts) OVER (ORDER BY day) AS stretch
  FROM (SELECT *, if(datediff(day, lag(day) OVER (ORDER BY day)) > kept, 1, 0) AS starts FROM days) marked
)
INSERT OVERWRITE TABLE ${hivevar:new}plan
SELECT 'last_expired', coalesce(max(last_expired), '')
FROM (
  SELECT CAST(date_sub(max(day), max(kept) + 1) AS STRING) AS last_expired
  FROM stretches GROUP BY stretch HAVING datediff(max(day), min(day)) > max(kept)
) ends;
SELECT model_step('plan');

SELECT model_step('close', '${hivevar:last_expired}');
SET hive.cbo.enable=${hivevar:usual_cbo};

-- scripts/assemble wrote this file from model/update.hql. Change the steps there.
