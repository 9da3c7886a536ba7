-- The ?1 subjects that would fill soonest.
SELECT ltrim(printf('%s %s', qmgr, queue)), fill_seconds_worst / 60.0
FROM temp.report_fill_time
WHERE fill_seconds_worst IS NOT NULL
ORDER BY fill_seconds_worst, _rowid_
LIMIT ?1
