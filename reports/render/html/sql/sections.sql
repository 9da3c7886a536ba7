-- At most ?2 sections, worst first. `fits` is false from the one that would take the page past
-- ?1 bytes on.
SELECT *, sum(bytes) OVER (ORDER BY critical DESC, warning DESC, qmgr = '', qmgr, system)
          <= ?1 - (SELECT total(length(CAST(html AS BLOB))) FROM temp.html_part WHERE qmgr IS NULL) AS fits,
       CASE WHEN critical THEN 'critical' WHEN warning THEN 'warning' ELSE '' END AS severity,
       iif(qmgr = '', 'Across queue managers', qmgr) AS name,
       CASE WHEN system <> '' THEN 'on ' || system
            WHEN qmgr IN (SELECT qsg FROM temp.scope) THEN 'sharing group' END AS place
FROM (SELECT system, qmgr, sum(length(CAST(html AS BLOB))) AS bytes
      FROM (SELECT system, qmgr, html FROM temp.html_part WHERE qmgr IS NOT NULL
            UNION ALL
            SELECT system, qmgr, '' FROM temp.html_finding_count
            UNION ALL
            SELECT system, qmgr, '' FROM temp.html_evidence)
      GROUP BY system, qmgr)
LEFT JOIN (SELECT system, qmgr, nullif(critical, 0) AS critical, nullif(warning, 0) AS warning
           FROM temp.html_finding_count) USING (system, qmgr)
ORDER BY critical DESC, warning DESC, qmgr = '', qmgr, system
LIMIT ?2
