-- Where the first lines that could not be read are, and why. Their text may hold anything, so it is left out.
SELECT file, file_offset, regexp_replace(error, ', found ".*| token .*', '') AS error
FROM bad_lines ORDER BY file, file_offset LIMIT 5;
