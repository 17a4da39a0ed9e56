-- The usual value of each parameter that has one. Run this first, then SET what differs.

-- raw_logs.hql
SET hivevar:format=combined;
SET hivevar:timezone=UTC;
SET hivevar:more_columns=;

-- deduplicate.hql and keep_duplicates.hql
SET hivevar:days=true;
SET hivevar:visitor=ip;
SET hivevar:counted=true;

-- sessionize.hql and sessionize_requests.hql
SET hivevar:session_options=gap=30m;
