-- The first ?1 incidents.
SELECT *, substr(start, 1, 16) AS minute, 'Findings: ' || effects || '.' AS explains,
       '(' || note || ')' AS remark
FROM temp.report_incidents
ORDER BY _rowid_
LIMIT ?1
