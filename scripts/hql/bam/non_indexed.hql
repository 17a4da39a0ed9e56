-- Like indexed_stream.hql, which must have run, for a table that has rows from before its index.
-- The first run includes them.
@Incremental(name="allSales", tables="PhoneSalesTable", hasNonIndexedData="true")
SELECT brandName, count(*) AS orders, sum(quantity) AS quantity
FROM PhoneSalesTable GROUP BY brandName ORDER BY brandName;
