SELECT sum(crc32(session_id)) AS digest, sum(event_number) AS events
FROM (SELECT sessionize(ip, ts) FROM ${hivevar:sorted}) numbered;

SELECT count(*) AS n, sum(value) AS heights
FROM (SELECT pivot_points(ip, ts, bytes) FROM ${hivevar:sorted}) pivots;
