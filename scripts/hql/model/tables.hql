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
