-- Writes pageviews and visits, with the rows that the scripts of hql/model give by their default rules.
--   input, output     the logs, and a new directory
--   format            a preset, or @FILE with the server's format string
--   own_hosts         the site's own hosts, separated by commas. This script does not infer them.
--   trusted_proxies   networks whose X-Forwarded-For is believed, besides the private ones
--   gap               the longest pause within a session
--   visitor, page     expressions over the columns of hits, such as "ip" and "LOWER(path)"
--   visitor_id        a column of the log that tells visitors apart where it is set, such as cookie_uid
--   country, network  expressions, such as "io.clickcomb.pig.IpLocation(ip, '/geo/city.mmdb').country"
%default format auto
%default own_hosts ' '
%default trusted_proxies ' '
%default gap '30m'
%default visitor client
%default page 'CONCAT(host_prefix, page_name)'
-- The column error is null in every request, so by default none has an id.
%default visitor_id error
%default country '(chararray) NULL'
%default network '(chararray) NULL'
%declare private_networks '10.0.0.0/8, 172.16.0.0/12, 192.168.0.0/16, 100.64.0.0/10, 169.254.0.0/16, 127.0.0.0/8, fc00::/7, fe80::/10, ::1'
%declare logged 'epoch_ms, user_agent, method, host, path, query, referrer, status, bytes, duration_us, file_offset, fetch_dest, fetch_purpose, media_type, logged_by'
%declare carried 'role, host, path, query, referrer, status, duration_us, page, user_agent, country, network, method, file_offset'
%declare cache_days 14
REGISTER clickcomb-pig.jar;
SET pig.datetime.default.tz 'UTC';
DEFINE ClientIp io.clickcomb.pig.ClientIp('$private_networks, $trusted_proxies');
DEFINE Sessionize io.clickcomb.pig.Sessionize('unit=ms, gap=$gap');
DEFINE Sessions io.clickcomb.pig.Sessions('unit=ms, gap=$gap');
DEFINE FindActions io.clickcomb.pig.FindActions('$own_hosts', 'quick=2s, beat=25s, redirect=10s');
DEFINE PageName io.clickcomb.pig.PageName('(p|paged?|cat|id|(page|post|article|product|category|topic|forum)_?id)=[0-9]{1,7}|(title|page|pagename|category|category_name|tag)=[^=]+');
-- Pig has no window functions. With other gaps, Sessionize does their work in one pass.
DEFINE NumberDay io.clickcomb.pig.Sessionize('unit=ms, gap=24h');
DEFINE Stretches io.clickcomb.pig.Sessionize('unit=ms, gap=1ms');

-- Requests. A line that Flume has sent twice is one.
logs = LOAD '$input' USING io.clickcomb.pig.AccessLogLoader('$format',
  'columns=epoch_ms logged_agent method host path query logged_referrer status bytes duration_us file_offset logged_destination logged_purpose logged_type logged_by logged_subrequest ip logged_ip forwarded_for extra flume_id line_hash $visitor_id')
  AS ($logged, subrequest, ip, logged_ip, forwarded_for, extra, flume_id, line_hash, id);
-- A bad line has no time. A subrequest is one that a CDN has made itself, to answer a visitor's.
SPLIT (FILTER logs BY epoch_ms IS NOT NULL AND subrequest IS NULL) INTO direct IF flume_id IS NULL, shipped IF flume_id IS NOT NULL;
once = FOREACH (GROUP shipped BY line_hash) {
  sorted = ORDER shipped BY file_offset;
  first = LIMIT sorted 1;
  GENERATE FLATTEN(first) AS ($logged, subrequest, ip, logged_ip, forwarded_for, extra, flume_id, line_hash, id);
}
requests = UNION direct, once;

-- nginx's stock format puts X-Forwarded-For after the agent, where it is the column extra.
relayed = FOREACH requests GENERATE $logged, ip, logged_ip, (chararray) id AS id, (CASE
  WHEN forwarded_for IS NOT NULL THEN forwarded_for
  WHEN extra IS NULL THEN ''
  ELSE REPLACE(extra, '^.((?:[^,]{1,64},){0,20} ?(?:[0-9]+(?:[.][0-9]+){3}(?::[0-9]+)?|[0-9a-fA-F]*:[0-9a-fA-F]*:[0-9a-fA-F:.]*))".*|.+', '$1')
  END) AS forwarded;
-- Where the log has only X-Forwarded-For, its last entry is the one that our own proxy wrote.
addressed = FOREACH relayed GENERATE $logged, (id == '' ? NULL : id) AS visitor_id, (forwarded == '' ? 0 : 1) AS forwarded, (CASE
  WHEN forwarded == '' OR (logged_ip IS NULL AND TRIM('$trusted_proxies') == '') THEN ip
  ELSE ClientIp((logged_ip IS NULL ? TRIM(REPLACE(forwarded, '^.*,', '')) : logged_ip), forwarded)
  END) AS ip;

-- client_id is one text, since a null in any part of a key would match nothing in a JOIN.
-- A log without methods or statuses is not held to them.
described = FOREACH addressed {
  day = (long) FLOOR(epoch_ms / 86400000.0);
  block = (ip MATCHES '.*:.*' ? io.clickcomb.pig.IpBlock(ip, 64) : ip);
  GENERATE *, $country AS country, $network AS network, day AS day,
    (path IS NULL ? 'other' : io.clickcomb.pig.RequestKind(path, query, fetch_dest, fetch_purpose, media_type)) AS kind,
    ((method IS NULL OR method == 'GET') AND (status IS NULL OR (status >= 200 AND status <= 203) OR status == 304) ? true : false) AS is_served,
    (host IS NULL ? '' : REPLACE(LOWER(host), '^www[.]', '')) AS plain_host,
    CONCAT(block, ' ', (user_agent IS NULL ? '-' : user_agent)) AS client,
    CONCAT((ip IS NULL ? '' : block), ' ', (user_agent IS NULL ? '' : REPLACE(user_agent, '[0-9]', ''))) AS browser_id,
    CONCAT((chararray) day, ' ', (ip IS NULL ? '' : ip), (user_agent IS NULL ? '' : CONCAT(' ', user_agent))) AS client_id;
}
hits = FOREACH described GENERATE *, (kind MATCHES 'page|call' AND referrer IS NOT NULL AND referrer MATCHES '(?s).{8}.*/.*'
  AND NOT io.clickcomb.pig.TrafficSource('/', referrer).channel MATCHES 'direct|internal|referral' ? 1 : 0) AS arrival;

-- Clients. Counts what each did on a day.
signs = FOREACH hits {
  url = CONCAT((path IS NULL ? '' : path), (query IS NULL ? '' : CONCAT('?', query)));
  has_referrer = (referrer IS NULL OR referrer == '-' OR referrer == '' ? 0 : 1);
  answered = (status IS NULL OR status < 400 ? 1 : 0);
  GENERATE client_id, ip, user_agent, logged_by, browser_id, day, epoch_ms, (kind == 'page' ? plain_host : '') AS page_host,
    (visitor_id IS NULL ? 0 : 1) AS has_id, has_referrer AS referred, forwarded,
    (is_served AND (kind == 'page' OR kind == 'route') ? 1 : 0) AS view,
    arrival,
    (kind == 'asset' ? answered : 0) AS asset,
    (kind == 'asset' AND path MATCHES '(?s).*[.](css|m?js|php|axd)' AND path != '/sw.js' AND path != '/service-worker.js' ? answered : 0) AS style,
    (kind == 'call' OR kind == 'prefetch' ? has_referrer * answered : 0) AS call,
    (kind == 'probe' ? 1 : 0) AS probe, (kind == 'probe' ? has_referrer : 0) AS linked_probe,
    (path IS NOT NULL AND path == '/robots.txt' ? 1 : 0) AS robots,
    (kind == 'page' AND referrer IS NOT NULL AND has_referrer == 0 ? 1 : 0) AS unreferred_page,
    -- A page's script that polls names that page as its referrer.
    (kind == 'asset' OR has_referrer == 1 ? NULL : (path IS NULL ? '' : path)) AS polled,
    -- Only a form counts, as a page's own script may post at once to any other URL.
    (kind != 'asset' AND (method == 'GET' OR (method == 'POST'
      AND url MATCHES '(?is).*(regist|sign.?(up|in)|log.?in|comment|contact).*|(.*[^a-z0-9_])?user')) ? url : NULL) AS form,
    (method == 'POST' ? true : false) AS posts;
}
counted = FOREACH (GROUP signs BY (client_id, ip, user_agent, browser_id, day))
  GENERATE FLATTEN(group) AS (client_id, ip, user_agent, browser_id, day), MAX(signs.logged_by) AS logged_by, MAX(signs.page_host) AS host,
  COUNT_STAR(signs) AS requests, SUM(signs.view) AS views, SUM(signs.arrival) AS arrivals, SUM(signs.asset) AS assets,
  SUM(signs.style) AS styles, SUM(signs.call) AS calls, SUM(signs.probe) AS probes, SUM(signs.linked_probe) AS linked_probes,
  SUM(signs.robots) AS robots, SUM(signs.has_id) AS ids, SUM(signs.forwarded) AS forwarded,
  SUM(signs.referred) AS referred, SUM(signs.unreferred_page) AS unreferred_pages,
  io.clickcomb.pig.SteadyBeats(signs.(epoch_ms, polled)) AS beats,
  io.clickcomb.pig.QuickestPost(signs.(epoch_ms, form, posts)) AS quickest_post_ms;

-- The days on which a kind of server logs no agents, though it may write a dash for each, as Traefik does.
-- On a quiet day only bots may have come, so there the days around it must have no agent either.
agents = FOREACH counted GENERATE logged_by, day, user_agent, (user_agent IS NULL OR user_agent IN ('-', '', 'REDACTED') ? 0 : 1) AS has_agent;
agent_days = FOREACH (GROUP agents BY (logged_by, day))
  GENERATE FLATTEN(group) AS (logged_by, day), COUNT_STAR(agents) AS day_clients, COUNT(agents.user_agent) AS day_logged,
  SUM(agents.has_agent) AS day_agents;
other_days = FOREACH agent_days GENERATE logged_by AS same_server, day AS other, day_agents AS other_agents;
around = FILTER (JOIN agent_days BY logged_by, other_days BY same_server)
  BY day_logged > 0 AND day_agents == 0 AND ABS(other - day) <= $cache_days;
without_agents = FOREACH (FILTER (GROUP around BY (logged_by, day)) BY MAX(around.day_clients) >= 10 OR SUM(around.other_agents) == 0)
  GENERATE FLATTEN(group) AS (blank_server, blank_day);
clients = FOREACH (JOIN counted BY (logged_by, day) LEFT, without_agents BY (blank_server, blank_day))
  GENERATE client_id .. ip, (blank_day IS NULL ? user_agent : NULL) AS user_agent, browser_id .. referred,
  (blank_day IS NULL ? unreferred_pages : 0L) AS unreferred_pages, beats, quickest_post_ms;

-- The days on which a host's visitors load their assets from it.
readers = FOREACH (FILTER clients BY views > 0 AND robots == 0 AND probes == 0 AND io.clickcomb.pig.BotKind(user_agent) IS NULL)
  GENERATE host, day, (styles > 0 ? 1.0 : 0.0) AS loads, (arrivals > 0 ? 1.0 : 0.0) AS arrives,
    (arrivals > 0 AND styles > 0 ? 1.0 : 0.0) AS does_both, forwarded;
host_days = FOREACH (GROUP readers BY (host, day)) GENERATE FLATTEN(group) AS (host, day), COUNT_STAR(readers) AS day_readers,
  SUM(readers.loads) AS day_loaders, SUM(readers.arrives) AS day_arrivals, SUM(readers.does_both) AS day_loading_arrivals,
  SUM(readers.forwarded) AS day_forwarded;
earlier_days = FOREACH host_days GENERATE * AS (same_host, earlier, readers, loaders, arrivals, loading_arrivals, forwarded);
lately = FILTER (JOIN host_days BY host, earlier_days BY same_host) BY earlier <= day AND earlier >= day - $cache_days;
pooled = FOREACH (GROUP lately BY (host, day, day_readers, day_loaders, day_arrivals, day_loading_arrivals))
  GENERATE FLATTEN(group) AS (host, day, day_readers, day_loaders, day_arrivals, day_loading_arrivals),
  SUM(lately.readers) AS readers, SUM(lately.loaders) AS loaders, SUM(lately.arrivals) AS arrivals,
  SUM(lately.loading_arrivals) AS loading_arrivals, (SUM(lately.forwarded) > 0 ? 0.75 : 0.5) AS needed;
serving = FOREACH (FILTER pooled BY readers >= 10 AND loaders >= 2
  AND (loaders / readers >= needed OR (arrivals > 0 AND loading_arrivals / arrivals >= needed) OR (arrivals == 0 AND loaders / readers >= 0.3))
  AND (4 * day_loaders / day_readers >= loaders / readers OR 2 * day_loading_arrivals > day_arrivals))
  GENERATE host AS serving_host, day AS serving_day;

-- The clients whose browser has loaded an asset, on that day or the cache_days before.
loads = DISTINCT (FOREACH (FILTER clients BY assets > 0) GENERATE browser_id AS loader, day AS loaded);
cached = FILTER (JOIN clients BY browser_id, loads BY loader) BY loaded <= day AND loaded >= day - $cache_days;
warm = DISTINCT (FOREACH cached GENERATE client_id AS has_loaded);

-- Tells people from bots. A condition that is null would end the CASE, unlike in SQL.
hosted = JOIN clients BY (host, day) LEFT, serving BY (serving_host, serving_day);
evidence = JOIN hosted BY client_id LEFT, warm BY has_loaded;
verdicts = FOREACH evidence GENERATE client_id AS person, ids AS ids, (CASE
  WHEN ip IS NOT NULL AND probes > (has_loaded IS NOT NULL ? linked_probes : 0L) THEN 'probes'
  WHEN io.clickcomb.pig.BotKind(user_agent) IS NOT NULL THEN 'agent'
  WHEN ip IS NULL THEN NULL
  WHEN robots > 0 THEN 'robots'
  WHEN assets == 0 AND quickest_post_ms IS NOT NULL AND quickest_post_ms <= 3000 THEN 'posts'
  WHEN beats >= 8 AND 2 * beats >= requests - assets THEN 'polls'
  WHEN assets == 0 AND referred == 0 AND unreferred_pages >= 20 THEN 'crawls'
  WHEN serving_host IS NOT NULL AND has_loaded IS NULL AND views > 2 * calls AND ids == 0 THEN 'no_assets'
  END) AS bot_rule;
people = FILTER verdicts BY bot_rule IS NULL;

-- What FindActions is to take each request for.
roles = FOREACH hits {
  verb = (method IS NULL ? 'none' : method);
  answer = (status IS NULL ? 0 : status);
  other_hosts = REPLACE(REPLACE(LOWER('$own_hosts'), 'www[.]|[, ]', ''), CONCAT('\\Q', plain_host), '');
  GENERATE *, (CASE
    WHEN is_served AND kind == 'page' THEN (fetch_dest IS NULL ? 'page' : 'view')
    WHEN is_served AND arrival == 1 THEN 'page'
    WHEN is_served AND kind MATCHES 'route|call|prefetch' THEN kind
    WHEN NOT verb MATCHES 'none|GET|HEAD|OPTIONS' OR (verb == 'GET' AND kind == 'file' AND answer IN (200, 302, 303, 304, 307)) THEN 'event'
    WHEN verb == 'GET' AND answer == 206 AND kind MATCHES 'file|page' THEN 'part'
    WHEN answer IN (301, 302, 303, 307, 308) AND NOT kind MATCHES 'asset|prefetch' THEN 'redirect'
    WHEN kind == 'asset' AND referrer IS NOT NULL AND referrer != '-' THEN 'asset'
    END) AS role,
    PageName((query IS NULL ? path : CONCAT(path, '?', query))) AS page_name,
    (other_hosts == '' ? '' : plain_host) AS host_prefix;
}
named = FOREACH (FILTER roles BY role IS NOT NULL) GENERATE client_id, visitor_id, (chararray) ($visitor) AS usual, epoch_ms, role,
  host, path, query, referrer, status, duration_us, (chararray) ($page) AS page, user_agent, country, network, method, file_offset;
viewed = JOIN people BY person, named BY client_id;
SPLIT viewed INTO waiting IF visitor_id IS NULL AND ids > 0, settled OTHERWISE;

-- Visitors. A page view with no visitor_id yet takes that of its client's next request with one, within the gap.
-- Numbered from the newest, that request comes just before a stretch of those with none.
-- Without the parameter visitor_id, no row comes this way.
borrowers = FOREACH waiting GENERATE client_id AS client_id, -epoch_ms AS age, visitor_id AS visitor_id, usual, $carried;
lenders = FOREACH (FILTER hits BY visitor_id IS NOT NULL) GENERATE client_id, -epoch_ms AS age, visitor_id;
mixed = UNION ONSCHEMA borrowers, lenders;
days = FOREACH (GROUP mixed BY client_id) {
  sorted = ORDER mixed BY age, visitor_id DESC;
  GENERATE NumberDay(sorted) AS numbered;
}
offers = FOREACH days {
  known = FILTER numbered BY visitor_id IS NOT NULL;
  GENERATE FLATTEN(known.(visitor, event_number, ts, visitor_id)) AS (lender, lender_number, lender_age, lent);
}
stretches = FOREACH days {
  unknown = FILTER numbered BY visitor_id IS NULL;
  GENERATE FLATTEN(Stretches(unknown.(visitor, event_number, ts, usual, $carried)))
    AS (client_id, number, stretch_id, first_number, stretch_number, place, age, usual, $carried);
}
paired = JOIN stretches BY (client_id, first_number - 1) LEFT, offers BY (lender, lender_number);
-- Two times lie within the gap if they make one session.
borrowed = FOREACH paired GENERATE
  (lent IS NOT NULL AND SIZE(Sessions({(client_id, age), (client_id, lender_age)})) == 1 ? lent : usual) AS visitor,
  -age AS epoch_ms, $carried;
owned = FOREACH settled GENERATE (visitor_id IS NULL ? usual : visitor_id) AS visitor, epoch_ms, $carried;
SPLIT (FILTER (UNION owned, borrowed) BY visitor IS NOT NULL) INTO assets IF role == 'asset', others OTHERWISE;

-- Page views. Assets only show which page was open, so the last one stands for all those of a page and a second.
signals = FOREACH (GROUP assets BY (visitor, referrer, host, FLOOR(epoch_ms / 1000.0))) GENERATE group.visitor AS visitor,
  (long) MAX(assets.epoch_ms) AS epoch_ms, 'asset' AS role, group.host AS host, group.referrer AS referrer, 9223372036854775807L AS file_offset;
requested = FOREACH others GENERATE * AS (visitor, epoch_ms, $carried);
candidates = UNION ONSCHEMA requested, signals;
acted = FOREACH (GROUP candidates BY visitor) {
  sorted = ORDER candidates BY epoch_ms, file_offset, path, query, referrer;
  GENERATE FindActions(sorted.(visitor, epoch_ms, $carried)) AS actions;
}
placed = FOREACH acted {
  views = FILTER actions BY role == 'view';
  GENERATE FLATTEN(Sessionize(views)) AS (visitor, epoch_ms, session_id, session_start_ms, number, place, $carried, redirect_query);
}
successors = FOREACH (FILTER placed BY place > 1) GENERATE session_id AS session, place - 1 AS after, epoch_ms AS next_ms;
timed = JOIN placed BY (session_id, place) LEFT, successors BY (session, after);

pageviews = FOREACH timed GENERATE visitor AS visitor, session_id AS session_id, epoch_ms AS epoch_ms, host AS host,
  path AS path, query AS query, referrer AS referrer, status AS status,
  duration_us AS duration_us, next_ms - epoch_ms AS time_on_page_ms, place AS place, ToDate(epoch_ms) AS ts,
  page AS page, session_start_ms AS session_start_ms, user_agent AS user_agent, country AS country, network AS network,
  method AS method, redirect_query AS redirect_query, ToString(ToDate(epoch_ms), 'yyyy-MM-dd') AS day;
STORE pageviews INTO '$output/pageviews' USING JsonStorage();

-- Visits. A visit is its first page view, joined to its last.
firsts = FOREACH (FILTER timed BY place == 1) GENERATE *, (user_agent IN ('-', '', 'REDACTED') ? NULL : user_agent) AS known_agent;
entries = FOREACH firsts GENERATE *, io.clickcomb.pig.ParseUserAgent(known_agent) AS agent,
  io.clickcomb.pig.TrafficSource(CONCAT('/?', (query IS NULL ? '' : query), '&', (redirect_query IS NULL ? '' : redirect_query)),
    -- A bare address is the server's own, as a rule.
    (referrer MATCHES '(?s)https?://([0-9.]+|[^/]*]|localhost)(:[0-9]+)?(/.*)?' ? NULL : referrer),
    CONCAT('$own_hosts,', (host IS NULL ? '' : host))) AS origin;
exits = FOREACH (FILTER timed BY next_ms IS NULL) GENERATE session_id AS id, epoch_ms AS end_ms, place AS length, page AS exit_page;
visits = FOREACH (JOIN entries BY session_id, exits BY id) GENERATE visitor AS visitor, id AS id, (int) number AS number,
  epoch_ms AS start_ms, end_ms AS end_ms, length AS pageviews, page AS entry_page, exit_page AS exit_page,
  (origin.channel == 'internal' ? 'direct' : origin.channel) AS channel,
  origin.source, LOWER(origin.medium) AS medium, LOWER(origin.campaign) AS campaign, origin.term, origin.content,
  io.clickcomb.pig.DeviceClass(known_agent) AS device, agent.browser, agent.os, country AS country, network AS network,
  ToDate(epoch_ms) AS start_ts, ToDate(end_ms) AS end_ts, ToString(ToDate(epoch_ms), 'yyyy-MM-dd') AS day;
STORE visits INTO '$output/visits' USING JsonStorage();
