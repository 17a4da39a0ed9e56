-- The first lines that could not be read, and why.
SELECT file, file_offset, error, substr(line, 1, 300) AS line
FROM bad_lines
ORDER BY file, file_offset
LIMIT 5;
