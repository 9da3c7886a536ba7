-- The changes that are due first, under a count of all rows. summary.c gives the form of a list.
SELECT CASE action WHEN 'now' THEN 'critical' WHEN 'by date' THEN 'warning' END, sentence,
       iif(action = 'now', action, act_by) AS "act by",
       trim(printf('%s %s', qmgr, nullif(subject, qmgr))) AS "where",
       CASE resource WHEN 'maxdepth' THEN 'Queue depth limit' WHEN 'pool' THEN 'Buffer pool'
            WHEN 'structure' THEN 'CF structure' WHEN 'admin-structure' THEN 'CF admin structure'
            WHEN 'memlimit' THEN 'Memory limit' WHEN 'smds' THEN 'Shared message data sets'
            WHEN 'cpu' THEN 'CPU'
            ELSE upper(substr(resource, 1, 1)) || replace(substr(resource, 2), '-', ' ') END AS what,
       now, recommended AS "set to", unit
FROM (SELECT printf('Of %,d limits: %s. The sizes are estimates, for %s ahead, from the data since'
                    || ' %s. %s %s the basis and the command for each.', count(*),
                    notes(nullif(sum(action = 'now'), 0) || ' to raise now',
                          nullif(sum(action = 'by date'), 0) || ' to raise by a later date',
                          nullif(sum(action = 'margin'), 0) || ' short only of a safe margin',
                          nullif(sum(action = 'none'), 0) || ' large enough',
                          nullif(sum(action = 'unknown'), 0) || ' of unknown size today'),
                    (SELECT duration_text(horizon_s) FROM temp.setting),
                    substr(min(start), 1, 10),
                    coalesce((SELECT printf('They assume %g%% growth.', growth_pct) FROM temp.setting
                              WHERE growth_given),
                             iif(max(growth_pct) >= 1,
                                 printf('Growth follows the trends: %,d of the needs grow, typically by %.0f%%.',
                                        sum(growth_pct >= 1),
                                        quantile(growth_pct, 0.5) FILTER (WHERE growth_pct >= 1)),
                                 'They assume no growth, as the data shows none.')),
                    iif(sum(action IN ('now', 'by date', 'margin')) > 8,
                        'The first 8 changes are below. The sheet plan has them all, with',
                        'The sheet plan has')) AS sentence
      FROM temp.report_plan)
LEFT JOIN temp.report_plan AS change ON action IN ('now', 'by date', 'margin')
ORDER BY change._rowid_
LIMIT 8
