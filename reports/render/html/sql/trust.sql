-- How much of the report's period the records of each of ?1 queue managers cover.
SELECT *, substr(start, 1, 16) AS first, substr("end", 1, 16) AS last,
       coalesce(duration_text(nullif(statistics_s, 0)), iif(system IS NULL, 'no SMF', 'none')) AS statistics,
       coalesce(duration_text(nullif(accounting_s, 0)), 'none') AS accounting,
       iif(missing > 0, 'flag', '') AS missing_flag, iif(restarts > 0, 'flag', '') AS restart_flag
FROM (SELECT system, qmgr, max(release) AS release, min(start) AS start, max("end") AS "end",
             max(utc_offset) AS utc_offset,
             round(max(covered_pct) FILTER (WHERE of_statistics)) AS statistics_pct,
             round(max(covered_pct) FILTER (WHERE of_queues)) AS accounting_pct,
             max(covered_seconds) FILTER (WHERE of_statistics) AS statistics_s,
             max(covered_seconds) FILTER (WHERE of_queues) AS accounting_s,
             round(max(puts_seen_pct), 1) AS puts_seen_pct,
             max(gaps) FILTER (WHERE of_statistics OR records GLOB '[A-Za-z]*') AS gaps,
             group_concat(records, ', ') FILTER (WHERE records GLOB '[A-Za-z]*') AS feeds,
             max(restarts) AS restarts, max(missing_records) AS missing, min(position) AS place
      FROM (SELECT *, _rowid_ AS position, records IN ('115.1', '115.2', '115.215') AS of_statistics,
                   records IN ('116.1', '115.216', 'STATQ', 'statistics') AS of_queues
            FROM temp.report_coverage)
      GROUP BY system, qmgr)
ORDER BY place
LIMIT ?1
