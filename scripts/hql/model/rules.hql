-- The rules of the model. To change one, SET it in a file of your own, and run that after this one.
-- Your rule can extend the usual one by naming it, as in: ${hivevar:is_pageview} AND host = 'a.example'

-- Rules for a request. They see the columns of hits, your own included, and also:
--   kind    its request_kind: page, route, call, prefetch, asset, file, feed, probe or other
--   client  its address and agent, where an IPv6 address counts by its /64

-- What tells visitors apart, such as client, ip or ${hivevar:visitor_by_id}.
SET hivevar:visitor=client;

-- A request with no visitor_id yet takes that of its client's next one within the gap, on that day.
SET hivevar:visitor_by_id=coalesce(visitor_id,
  if(min(if(visitor_id IS NULL, NULL, epoch_ms)) OVER (PARTITION BY day, client_id
      ORDER BY epoch_ms DESC, visitor_id DESC NULLS LAST ROWS UNBOUNDED PRECEDING) - epoch_ms <= gap_ms,
    (min(if(visitor_id IS NULL, NULL, named_struct('at', epoch_ms, 'id', visitor_id))) OVER (PARTITION BY day, client_id
      ORDER BY epoch_ms DESC, visitor_id DESC NULLS LAST ROWS UNBOUNDED PRECEDING)).id, NULL),
  client);

-- The name under which a page is counted. It also sees page_name, its URL in one spelling,
-- and host_prefix, its host without www., which is empty if that is the site's only one.
SET hivevar:page=concat(host_prefix, page_name);

-- The parameters that tell pages apart, as name=value. A longer number may be a person's or a ticket's.
SET hivevar:page_parameters=(p|paged?|cat|id|(page|post|article|product|category|topic|forum)_?id)=[0-9]{1,7}|(title|page|pagename|category|category_name|tag)=[^=]+;

-- Requests that stay in hits, and count nowhere else.
SET hivevar:excluded=false;

-- Which of a person's requests are page views. A log without methods or statuses is not held to them.
SET hivevar:is_pageview=kind IN ('page', 'route') AND (method IS NULL OR method = 'GET')
  AND (status IS NULL OR status BETWEEN 200 AND 203 OR status = 304);

-- Which others become page views if a later request names them as its referrer.
SET hivevar:may_be_pageview=kind IN ('call', 'prefetch') AND (method IS NULL OR method = 'GET')
  AND (status IS NULL OR status BETWEEN 200 AND 203 OR status = 304);

-- Which are events. A download may be sent on to another host, and only a download is asked for in parts.
SET hivevar:is_event=method NOT IN ('GET', 'HEAD', 'OPTIONS')
  OR (method = 'GET' AND ((kind = 'file' AND status IN (200, 206, 302, 303, 304, 307)) OR (kind = 'page' AND status = 206)));

-- The options of find_actions, which tells by their timing what a page has asked for on its own.
SET hivevar:timing=quick=2s, beat=25s, redirect=10s;

-- A URL that a person fills in. A page's own script may post at once to any other.
SET hivevar:is_form=concat_ws('?', path, query) RLIKE '(?i)regist|sign.?(up|in)|log.?in|comment|contact|(^|[^a-z0-9_])user$';

-- A style or a script. Other assets say less, since a site on a CDN still serves its icon, its uploads and its service worker.
SET hivevar:is_style=kind = 'asset' AND substring_index(path, '.', -1) IN ('css', 'js', 'mjs', 'php', 'axd')
  AND path != '/sw.js' AND path != '/service-worker.js';

-- A page that a search engine, a social site or the like has led to. A browser puts a slash after the host.
SET hivevar:is_arrival=(kind = 'page' OR kind = 'call') AND instr(substr(referrer, 9), '/') > 0
  AND traffic_source('/', referrer).channel NOT IN ('direct', 'internal', 'referral');

-- For how many days after it has loaded an asset a browser's cache may spare it the next.
SET hivevar:cache_days=14;

-- Whether a host's visitors load their assets from it, on one day. It sees these counts of clients that
-- viewed a page and seem to be people, for that day and the cache_days before, and with day_ for the day alone:
--   readers   all of them
--   loaders   those that loaded a style or script
--   arrivals  those with an arrival, of which few are bots, and loading_arrivals
--   forwarded those behind a proxy, which may answer for assets from its own cache
SET hivevar:assets_expected=readers >= 10 AND loaders >= 2
  AND (loaders / readers >= if(forwarded > 0, 0.75, 0.5)
    OR if(arrivals > 0, loading_arrivals / arrivals >= if(forwarded > 0, 0.75, 0.5), loaders / readers >= 0.3))
  AND (4 * day_loaders / day_readers >= loaders / readers OR 2 * day_loading_arrivals > day_arrivals);

-- Why a client is a bot for one UTC day, or NULL for a person. It sees the columns of clients.
SET hivevar:bot_rule=CASE
  WHEN ip IS NOT NULL AND probes > if(has_loaded, linked_probes, 0) THEN 'probes'
  WHEN declared IS NOT NULL THEN 'agent'
  WHEN ip IS NULL THEN NULL
  WHEN robots > 0 THEN 'robots'
  WHEN assets = 0 AND quickest_post_ms <= 3000 THEN 'posts'
  WHEN beats >= 8 AND 2 * beats >= requests - assets THEN 'polls'
  WHEN assets = 0 AND referred = 0 AND unreferred_pages >= 20 THEN 'crawls'
  WHEN assets_expected AND NOT has_loaded AND views > 2 * calls AND ids = 0 THEN 'no_assets'
  END;

-- Rules for a visit. They see the columns of its first page view.

-- The referrer that gives its source. A bare address is the server's own, as a rule. An anonymized one is "hidden".
SET hivevar:source_referrer=if(referrer RLIKE '^https?://([0-9.]+|[^/]*]|localhost|hidden)(:[0-9]+)?(/|$)', NULL, referrer);

-- Its channel. It also sees origin, which is its traffic_source.
SET hivevar:channel=if(origin.channel = 'internal', 'direct', origin.channel);

-- Files of further rules for bot_kind, path_kind and traffic_source.
SET hivevar:bot_rules=;
SET hivevar:path_rules=;
SET hivevar:source_rules=;

-- Rules for a line as it is read. They see the columns of the log.

-- X-Forwarded-For. nginx's stock format puts it after the agent, where it is the column extra.
SET hivevar:forwarded=coalesce(forwarded_for, CASE WHEN extra IS NOT NULL THEN nullif(regexp_extract(extra,
  '^.((?:[^,]{1,64},){0,20} ?(?:[0-9]+(?:[.][0-9]+){3}(?::[0-9]+)?|[0-9a-fA-F]*:[0-9a-fA-F]*:[0-9a-fA-F:.]*))\\x22', 1), '') END);

-- Behind an address of these networks, the client is the nearest forwarded address outside them.
SET hivevar:private_networks=10.0.0.0/8, 172.16.0.0/12, 192.168.0.0/16, 100.64.0.0/10, 169.254.0.0/16, 127.0.0.0/8, fc00::/7, fe80::/10, ::1;

-- The parameters that an anonymized query keeps. They name a page, a campaign or a kind of request.
SET hivevar:kept_parameters=p|paged?|(page|post|article|product|category|topic|forum)_?id|pagename|title|cat|category|category_name|tag|lang|(utm|mtm|pk|matomo)_(source|medium|campaign|content|term|keyword|kwd|cpn)|[a-z]+clid|[gw]braid|gad_source|igshid|li_fat_id|rdt_cid|sccid|tblci|action|do|feed|format|option|task|view|only|_|_rsc|_data|rest_route|wc-ajax|ajax;

-- Settings. analyze has a flag for each.

-- The longest pause within a session.
SET hivevar:gap=30m;

-- Further networks whose X-Forwarded-For is believed.
SET hivevar:trusted_proxies=;

-- An expression for a cookie or the like, which visitor_by_id reads.
SET hivevar:visitor_id=NULL;

-- Expressions such as ip_location(ip, '/geo/city.mmdb').country.
SET hivevar:country=NULL;
SET hivevar:network=NULL;

-- Whether all lines with the same bytes are one request.
SET hivevar:drop_duplicates=false;

-- To anonymize: salt_file=PATH or salt_credential=NAME.
SET hivevar:anonymize=;

-- Drops the days that lie more than so many before the newest.
SET hivevar:keep_days=;

-- Whether the sessions of all traffic leave out what is no page, and declared bots.
SET hivevar:pages_only=false;
SET hivevar:no_bots=false;

-- The scripts and the command set the rest. They stand here so that a kept model remembers them.
SET hivevar:inferred_hosts=;
SET hivevar:key_hash=;
-- The log's field that --visitor names, with its type.
SET hivevar:id_column=;
-- Of --exclude: the lines that are not kept, the flags as they were given, and the kept lines that count nowhere.
SET hivevar:dropped=false;
SET hivevar:dropped_list=;
SET hivevar:dropped_later=false;
-- The last update's warnings of files that it could not read.
SET hivevar:unread=;
