-- The period, and how much of it the queue managers' records cover.
SELECT printf('%s to %s: %,d queue manager%s. ', substr(min(start), 1, 16), substr(max("end"), 1, 16),
              count(*), iif(count(*) = 1, '', 's'))
       || printf('Statistics cover %s of %s, and queue data %s.',
                 iif(min(statistics) = max(statistics), '', min(statistics) || '% to ')
                     || max(statistics) || '%',
                 (SELECT period FROM temp.covered_period),
                 iif(min(queues) = max(queues), '', min(queues) || '% to ') || max(queues) || '%')
       || iif(max(accounting < queues), printf(' CPU and callers cover as little as %d%%.', min(accounting)), '')
       || iif(sum(missing) > 0, printf(' Records missing: %,d.', sum(missing)), '')
FROM (SELECT min(start) AS start, max("end") AS "end", max(missing_records) AS missing,
             CAST(round(max(iif(records IN ('115.1', '115.2', '115.215'),
                                coalesce(covered_pct, 0), 0))) AS INTEGER) AS statistics,
             CAST(round(max(iif(records IN ('116.1', '115.216', 'STATQ', 'statistics'),
                                coalesce(covered_pct, 0), 0))) AS INTEGER) AS queues,
             CAST(round(max(covered_pct) FILTER (WHERE records = '116.1')) AS INTEGER) AS accounting
      FROM temp.report_coverage
      GROUP BY system, qmgr)
