-- The first incidents. summary.c gives the form of a list.
SELECT severity,
       printf('%,d in all%s. The sheet incidents has their effects, and advice.', count(*) OVER (),
              iif(count(*) OVER () > 3, '; the first 3 are below', '')),
       substr(start, 1, 10) AS day, trim(printf('%s %s', qmgr, nullif(subject, qmgr))) AS "where",
       cause AS why
FROM temp.report_incidents
ORDER BY _rowid_
LIMIT 3
