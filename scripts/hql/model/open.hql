-- Checks whose database this is, finishes what a killed run has committed, and recalls the kept rules.
SELECT model_step('open', '${hivevar:writer}');

SOURCE tables.hql;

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
