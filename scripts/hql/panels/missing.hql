-- Each request that got 404 or 410 is for a broken link, a probe, or an icon that browsers ask for unbidden.
-- An address is a broken link if any request for it is no probe.
WITH missed AS (
  SELECT *,
    -- Scanners give the address itself as the referrer, or the server's bare one.
    coalesce(referrer != '' AND NOT (referrer RLIKE '^https?://[0-9.:]+(/|$)')
      AND regexp_replace(referrer, '^[a-z]+://[^/]*', '') != path, false) AS is_linked,
    path IS NULL
      OR lower(path) RLIKE '^//|/[.](?!well-known)|/wp-(login|admin)|/cgi-bin/php|/actuator|/webdav|etc/passwd|fckeditor|/boaform|/hnap1'
      OR lower(path) RLIKE '[.](env|sql|bak|old|ini|ya?ml|config|key|pem)([?/.]|$)'
      -- A search engine asks for what the site once had.
      OR (coalesce(bot, '') NOT IN ('search', 'ai') AND lower(path) RLIKE
        '[./](php[0-9]?|aspx?|jsp|cf[cm]|cgi)([?.]|$)|[.]php/|/wp-|/wordpress|admin(istrator)?([^a-z]|$)|/cgi-bin/|/manager/|/vendor/') AS is_suspect
  FROM tallies WHERE dimension = 'missing'
),
with_addresses AS (
  SELECT visitor, requests, if(is_probe OR NOT is_linked, NULL, hide_secrets(referrer)) AS link, is_probe,
    coalesce(if(is_icon OR (is_probe AND is_suspect), substring_index(path, '?', 1), hide_secrets(path)), '(no URL)') AS address, is_icon
  FROM (
    SELECT *, coalesce(path RLIKE '^/(favicon[.]ico|apple-touch-icon[^/?]*|browserconfig[.]xml)([?]|$)', false) AS is_icon,
      -- A missing front page is that of another host, asked of what the client took for a proxy.
      if(bot IS NULL, is_suspect AND NOT is_linked, is_suspect OR bot IN ('scanner', 'undeclared'))
        OR coalesce(path = '/', false) AS is_probe
    FROM missed
  ) marked
),
addresses AS (
  SELECT address, max(people) AS people, max(requests) AS requests, click_path(struct(-requests, link), link, 'limit=10') AS links,
    CASE WHEN max(icons) > 0 THEN 'missing_icons' WHEN max(innocent) > 0 THEN 'broken_links' ELSE 'probes' END AS panel
  FROM (
    SELECT address, link, count(DISTINCT visitor) AS people, sum(requests) AS requests,
      sum(if(is_icon, 1, 0)) AS icons, sum(if(is_probe, 0, 1)) AS innocent
    FROM with_addresses GROUP BY address, link GROUPING SETS (address, (address, link))
  ) counted
  GROUP BY address
)
SELECT * FROM (
  SELECT panel, address, if(panel = 'broken_links', people, NULL) AS people, requests, if(panel = 'broken_links', links, NULL) AS linked_from,
    row_number() OVER (PARTITION BY panel ORDER BY if(panel = 'broken_links', size(links) > 0, false) DESC, requests DESC, address) AS place
  FROM addresses
) placed
WHERE place <= ${hivevar:most_rows};
