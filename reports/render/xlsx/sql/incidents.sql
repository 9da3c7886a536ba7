-- The first incidents. summary.c gives the form of a list.
SELECT severity,
       printf('%,d in all. The sheet incidents has their effects, and advice.', count(*) OVER ()),
       substr(start, 1, 10) AS day, trim(printf('%s %s', qmgr, nullif(subject, qmgr))) AS "where",
       cause AS why
FROM temp.report_incidents
ORDER BY _rowid_
LIMIT 3
