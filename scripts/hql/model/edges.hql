-- Counts from hits the days that the kept tallies do not fit: those that a period cuts, or all for fine charts.
-- The parameters are those of period.hql, and tally_ms.
SET hivevar:staged=clickcomb_period_;
SET hivevar:usual_by_day=${hivevar:by_day};
SET hivevar:by_day=;
CREATE TEMPORARY TABLE IF NOT EXISTS clickcomb_period_tallies STORED AS PARQUET AS SELECT * FROM tallies LIMIT 0;
CREATE TEMPORARY TABLE IF NOT EXISTS clickcomb_period_session_parts STORED AS PARQUET AS SELECT * FROM session_parts LIMIT 0;

SET hivevar:chosen=${hivevar:period_days} AND NOT (${hivevar:whole_days})
  AND coalesce(epoch_ms >= ${hivevar:since_ms} AND epoch_ms < ${hivevar:until_ms}, ${hivevar:timeless});
SOURCE included_hits.hql;
SET hivevar:verdicts=(SELECT * FROM clients WHERE ${hivevar:period_days} AND NOT (${hivevar:whole_days})) verdicts;
SOURCE tallies.hql;

SET hivevar:tally_ms=900000;
SET hivevar:more_tallies=UNION ALL SELECT * FROM clickcomb_period_tallies;
SET hivevar:more_parts=UNION ALL SELECT * FROM clickcomb_period_session_parts;
SET hivevar:by_day=${hivevar:usual_by_day};
