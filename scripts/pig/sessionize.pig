-- Drops repeated lines and finds sessions. Writes sessions, and stats with their average length
-- and bounce rate.
--   input, output    the logs, and a new directory
--   format           a preset, or @FILE with the server's format string
--   session_options  such as "gap=30m, midnight=Europe/Paris"
%default format combined
%default session_options 'gap=30m'
REGISTER clickcomb-pig.jar;
DEFINE Sessions io.clickcomb.pig.Sessions('unit=ms, $session_options');

logs = LOAD '$input'
  USING io.clickcomb.pig.AccessLogLoader('$format', 'columns=ip epoch_ms path line_hash');
lines = DISTINCT (FILTER logs BY ip IS NOT NULL AND epoch_ms IS NOT NULL);
requests = FOREACH lines GENERATE ip, epoch_ms, (io.clickcomb.pig.IsPage(path) ? path : NULL) AS page;
visitors = FOREACH (GROUP requests BY ip)
  GENERATE group AS visitor, Sessions(requests) AS found;

sessions = FOREACH (FOREACH visitors GENERATE visitor, FLATTEN(found)) GENERATE
  id AS id, visitor, start_ts AS start_ms, end_ts AS end_ms, events AS events,
  entry_page AS entry_page, exit_page AS exit_page;
STORE sessions INTO '$output/sessions' USING JsonStorage();

by_visitor = FOREACH visitors {
  bounces = FILTER found BY events == 1;
  GENERATE COUNT_STAR(found) AS sessions, COUNT_STAR(bounces) AS bounces,
    SUM(found.end_ts) - SUM(found.start_ts) AS millis;
}
totals = FOREACH (GROUP by_visitor ALL) GENERATE COUNT_STAR(by_visitor) AS visitors,
  SUM(by_visitor.sessions) AS sessions, SUM(by_visitor.bounces) AS bounces, SUM(by_visitor.millis) AS millis;
stats = FOREACH totals GENERATE visitors, sessions,
  ROUND_TO(millis / 1000.0 / sessions, 3, 4) AS avg_session_seconds,
  ROUND_TO(100.0 * bounces / sessions, 3, 4) AS bounce_rate_percent;
STORE stats INTO '$output/stats' USING JsonStorage();
