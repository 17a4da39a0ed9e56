-- Loads the pack for this connection.
--   jar  the path of clickcomb-hive.jar
ADD JAR ${hivevar:jar};
CREATE TEMPORARY FUNCTION sessions AS 'io.clickcomb.hive.udf.Sessions';
CREATE TEMPORARY FUNCTION session_id AS 'io.clickcomb.hive.udf.SessionId';
CREATE TEMPORARY FUNCTION sessionize AS 'io.clickcomb.hive.udf.Sessionize';
CREATE TEMPORARY FUNCTION parse_access_log AS 'io.clickcomb.hive.udf.ParseAccessLog';
CREATE TEMPORARY FUNCTION merge_sessions AS 'io.clickcomb.hive.udf.MergeSessions';
CREATE TEMPORARY FUNCTION latest_by AS 'io.clickcomb.hive.udf.LatestBy';
CREATE TEMPORARY FUNCTION earliest_by AS 'io.clickcomb.hive.udf.EarliestBy';
CREATE TEMPORARY FUNCTION pivot_points AS 'io.clickcomb.hive.udf.PivotPoints';
CREATE TEMPORARY FUNCTION funnel AS 'io.clickcomb.hive.udf.Funnel';
CREATE TEMPORARY FUNCTION click_path AS 'io.clickcomb.hive.udf.ClickPath';
CREATE TEMPORARY FUNCTION time_windows AS 'io.clickcomb.hive.udf.TimeWindows';
CREATE TEMPORARY FUNCTION parse_user_agent AS 'io.clickcomb.hive.udf.ParseUserAgent';
CREATE TEMPORARY FUNCTION is_page AS 'io.clickcomb.hive.udf.IsPage';
CREATE TEMPORARY FUNCTION client_ip AS 'io.clickcomb.hive.udf.ClientIp';
CREATE TEMPORARY FUNCTION mask_ip AS 'io.clickcomb.hive.udf.MaskIp';
CREATE TEMPORARY FUNCTION hash_score AS 'io.clickcomb.hive.udf.HashScore';
CREATE TEMPORARY FUNCTION checkpoint_begin AS 'io.clickcomb.hive.udf.CheckpointBegin';
