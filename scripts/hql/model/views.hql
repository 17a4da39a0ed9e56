-- The views requests and sessions.
SOURCE all_requests.hql;
CREATE ${hivevar:new_view} requests ${hivevar:view_label} AS ${hivevar:all_requests};

SOURCE all_sessions.hql;
CREATE ${hivevar:new_view} sessions ${hivevar:view_label} AS ${hivevar:all_sessions};
