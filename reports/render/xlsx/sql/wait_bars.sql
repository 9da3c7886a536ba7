-- The ?1 subjects on which a message waited longest.
SELECT ltrim(printf('%s %s', qmgr, queue)), max_seconds / 60.0
FROM temp.report_residency
WHERE max_seconds IS NOT NULL
ORDER BY max_seconds DESC, _rowid_
LIMIT ?1
