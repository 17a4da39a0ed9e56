SELECT sum(crc32(id)) AS digest
FROM (SELECT session_id(ip, ts) OVER (PARTITION BY ip ORDER BY ts) AS id FROM clicks) numbered;
