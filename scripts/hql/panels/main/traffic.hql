-- Lines, requests and bytes.
SELECT sum(requests) AS requests, sum(copies + malformed) AS all_lines, sum(malformed) AS malformed,
  sum(copies - requests) AS duplicates, sum(uncounted) AS uncounted, sum(bytes) AS bytes,
  min(first_ms) AS first_ms, max(last_ms) AS last_ms
FROM (
  SELECT requests, copies, 0 AS malformed, uncounted, bytes, first_ms, last_ms FROM tallies WHERE dimension = 'time'
  UNION ALL
  SELECT 0, 0, 1, 0, CAST(0 AS DECIMAL(38, 0)), NULL, NULL FROM bad_lines
) counted;
