-- The worst finding of each of the first kinds. summary.c gives the form of a list.
SELECT severity,
       (SELECT printf('%,d critical, %,d warning and %,d for information%s. The sheet findings says'
                      || ' what to do about each.', sum(severity = 'critical'),
                      sum(severity = 'warning'), sum(severity = 'info'),
                      iif(count(DISTINCT id) > 6, '; the worst 6 kinds are below', ''))
        FROM temp.report_findings WHERE accepted_until IS NULL),
       severity, trim(printf('%s %s', qmgr, nullif(subject, qmgr))) AS "where",
       finding || iif(count(*) > 1, printf(' (and %,d more like it)', count(*) - 1), '') AS what,
       substr(at, 1, 10) AS "worst on"
FROM temp.report_findings
WHERE accepted_until IS NULL
GROUP BY id
ORDER BY min(_rowid_)
LIMIT 6
