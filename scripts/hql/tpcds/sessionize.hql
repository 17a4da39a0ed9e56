-- Builds web_sales_sessions: each customer's purchases, in sessions.
--   tpcds            a database that hive-testbench made
--   session_options  such as "gap=30m"
DROP TABLE IF EXISTS web_sales_sessions;

CREATE TABLE web_sales_sessions STORED AS PARQUET AS
SELECT customer, s.id, s.start_ts AS start_seconds, s.end_ts AS end_seconds, s.events AS items
FROM (
  -- A date's key is its Julian day, and a time's key is its second of the day.
  SELECT
    sessions(
      ws_bill_customer_sk, (ws_sold_date_sk - 2440588L) * 86400 + ws_sold_time_sk,
      'unit=s, ${hivevar:session_options}') AS found,
    ws_bill_customer_sk AS customer
  FROM ${hivevar:tpcds}.web_sales
  GROUP BY ws_bill_customer_sk
) customers
LATERAL VIEW inline(found) s;
