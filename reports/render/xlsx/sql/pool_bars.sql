-- The ?1 pools that were fullest.
SELECT qmgr || ' pool ' || pool, 100 - lowest_free_pct
FROM temp.report_buffer_pools
WHERE lowest_free_pct IS NOT NULL
ORDER BY lowest_free_pct, _rowid_
LIMIT ?1
