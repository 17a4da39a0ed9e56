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
