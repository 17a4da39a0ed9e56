CREATE EXTERNAL TABLE clicks (
  ip STRING, ts TIMESTAMP, epoch_ms BIGINT, path STRING, status INT, bytes BIGINT,
  user_agent STRING, line STRING, error STRING
)
ROW FORMAT SERDE 'io.clickcomb.hive.serde.AccessLogSerDe'
WITH SERDEPROPERTIES ('format' = '%h %l %u %t "%r" %>s %b "%{Referer}i" "%{User-Agent}i"')
STORED AS INPUTFORMAT 'io.clickcomb.hive.serde.AccessLogInputFormat'
  OUTPUTFORMAT 'org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat'
LOCATION '${hivevar:logs}';
