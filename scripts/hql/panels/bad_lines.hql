-- The lines that could not be read, by reason, each with its first example.
SELECT reason, earliest.file AS file, earliest.line AS line, bad, earliest.file_offset AS file_offset
FROM (
  SELECT count(*) AS bad, min(named_struct('file', file, 'file_offset', file_offset, 'line', substr(line, 1, 300))) AS earliest, reason
  FROM (SELECT regexp_replace(error, ' at column [0-9]+|, found .*| token .*', '') AS reason, file, file_offset, line FROM bad_lines) reasons
  GROUP BY reason
) counted
ORDER BY bad DESC, reason LIMIT ${hivevar:most_rows};
