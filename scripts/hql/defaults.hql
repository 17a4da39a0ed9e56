-- The usual value of each parameter that has one. Run this first, then SET what differs.

-- raw_logs.hql, raw_files.hql, daily.hql and update.hql
SET hivevar:format=auto;
SET hivevar:timezone=UTC;
SET hivevar:more_columns=;
SET hivevar:own_hosts=;
SET hivevar:log_columns=ip STRING, ident STRING, remote_user STRING, ts TIMESTAMP, epoch_ms BIGINT,
  request STRING, method STRING, url STRING, path STRING, query STRING, protocol STRING, status INT,
  bytes BIGINT, referrer STRING, user_agent STRING, host STRING, port INT, forwarded_for STRING,
  duration_us BIGINT, extra STRING, file STRING, file_offset BIGINT, line STRING, line_hash BINARY,
  error STRING, logged_ip STRING, logged_agent STRING, logged_referrer STRING;

-- deduplicate.hql and keep_duplicates.hql
SET hivevar:days=true;
SET hivevar:visitor=ip;
SET hivevar:counted=true;
SET hivevar:referrer_host=if(is_page(path) AND referrer != '', substring_index(substring_index(referrer, '/', 3), '/', -1), NULL);

-- sessionize.hql and sessionize_requests.hql
SET hivevar:session_options=gap=30m;

-- daily.hql
SET hivevar:force=false;

-- attribution.hql, funnel.hql, next_pages.hql, slow_endpoints.hql and stitch_users.hql
SET hivevar:actions=(SELECT * FROM pageviews
  UNION ALL SELECT * FROM events WHERE session_id IS NOT NULL AND (status IS NULL OR status < 400)) actions;
SET hivevar:funnel_options=within=36500d;
SET hivevar:log_table=raw_logs;
SET hivevar:attribution_days=30;
SET hivevar:from_page=path = '/';
SET hivevar:top=20;
SET hivevar:endpoint=regexp_replace(path, '/[0-9]+(?![^/])', '/:id');
SET hivevar:min_requests=5;
SET hivevar:anonymous_id=concat_ws(' ', ip, user_agent);
-- A server logs the name that a failed sign-in claimed, too.
SET hivevar:user_id=if(status = 401, NULL, remote_user);

-- csv_series.hql, compact.hql, pivots.hql and outliers.hql
SET hivevar:time_type=BIGINT;
SET hivevar:value_type=DOUBLE;
SET hivevar:series=series;
SET hivevar:pivot_options=plateau=first;
SET hivevar:min_events=10;
SET hivevar:threshold=3;

-- stream/ and update.hql
SET hivevar:rotating=false;
SET hivevar:glob=;
SET hivevar:log=;
SET hivevar:begin_options=fold_every=100;
SET hivevar:lateness_minutes=60;
SET hivevar:gap_minutes=30;
SET hivevar:window_options=size=10m, slide=5m;

-- The steps in model/. These are no parameters: the command and model/spark.hql spell them in other ways.
-- External tables that own their files are never made transactional, and what they drop goes to no trash.
SET hivevar:new_table=EXTERNAL TABLE;
SET hivevar:new_view=OR REPLACE VIEW;
SET hivevar:label='clickcomb.model.version' = '2', 'external.table.purge' = 'true', 'skip.trash' = 'true',
  'auto.purge' = 'true', 'discover.partitions' = 'false', 'DO_NOT_UPDATE_STATS' = 'true';
SET hivevar:view_label=TBLPROPERTIES ('clickcomb.model.version' = '2');
SET hivevar:layout=) PARTITIONED BY (day STRING COMMENT 'yyyy-MM-dd, in UTC')
  STORED AS PARQUET TBLPROPERTIES (${hivevar:label}, 'parquet.compression' = 'SNAPPY');
SET hivevar:by_day=PARTITION (day);
SET hivevar:tally_ms=900000;
SET hivevar:sorting=noopstreaming(ON;
SET hivevar:by_visitor=PARTITION BY visitor ORDER BY;
SET hivevar:sorting_end=);
-- What servers write in place of an agent is none.
SET hivevar:has_agent=user_agent NOT IN ('-', '', 'REDACTED');
