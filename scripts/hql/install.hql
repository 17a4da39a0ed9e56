-- Loads the pack for this connection.
--   jar  the path of clickcomb-hive.jar
ADD JAR ${hivevar:jar};
CREATE TEMPORARY FUNCTION sessions AS 'io.clickcomb.hive.udf.Sessions';
CREATE TEMPORARY FUNCTION session_id AS 'io.clickcomb.hive.udf.SessionId';
CREATE TEMPORARY FUNCTION sessionize AS 'io.clickcomb.hive.udf.Sessionize';
CREATE TEMPORARY FUNCTION parse_access_log AS 'io.clickcomb.hive.udf.ParseAccessLog';
