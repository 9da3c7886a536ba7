-- How much of its whole period the records of each of ?1 queue managers cover.
SELECT *, substr(start, 1, 16) AS first, substr("end", 1, 16) AS last,
       round(min(100, 100 * statistics_s / period_s)) AS statistics_pct,
       round(min(100, 100 * accounting_s / period_s)) AS accounting_pct,
       coalesce(duration_text(statistics_s), iif(system IS NULL, 'no SMF', 'none')) AS statistics,
       coalesce(duration_text(accounting_s), 'none') AS accounting,
       iif(missing > 0, 'flag', '') AS missing_flag, iif(restarts > 0, 'flag', '') AS restart_flag
FROM (SELECT system, qmgr, max(release) AS release, min(start) AS start, max("end") AS "end",
             max(utc_offset) AS utc_offset,
             max(1, unixepoch(max("end")) - unixepoch(min(start))) AS period_s,
             max(covered_seconds) FILTER (WHERE records IN ('115.1', '115.2', '115.215'))
                 AS statistics_s,
             max(covered_seconds) FILTER (WHERE records IN ('116.1', '115.216', 'STATQ', 'statistics'))
                 AS accounting_s,
             round(max(puts_seen_pct), 1) AS puts_seen_pct,
             max(gaps) FILTER (WHERE records IN ('115.1', '115.2', '115.215')
                                  OR records GLOB '[A-Za-z]*') AS gaps,
             group_concat(records, ', ') FILTER (WHERE records GLOB '[A-Za-z]*') AS feeds,
             max(restarts) AS restarts, max(missing_records) AS missing, min(_rowid_) AS place
      FROM temp.report_coverage
      GROUP BY system, qmgr)
ORDER BY place
LIMIT ?1
