-- How much of the report's period the records of each queue manager cover.
CREATE TEMP TABLE html_coverage AS
SELECT system, qmgr, max(release) AS release, min(start) AS start, max("end") AS "end",
       max(utc_offset) AS utc_offset,
       max(covered_pct) FILTER (WHERE of_statistics) AS statistics_pct,
       max(covered_pct) FILTER (WHERE of_queues) AS queues_pct,
       nullif(max(covered_seconds) FILTER (WHERE of_statistics), 0) AS statistics_s,
       nullif(max(covered_seconds) FILTER (WHERE of_queues), 0) AS queues_s,
       max(covered_pct) FILTER (WHERE records = '116.1') AS accounting_pct,
       nullif(max(covered_seconds) FILTER (WHERE records = '116.1'), 0) AS accounting_s,
       round(max(puts_seen_pct), 1) AS puts_seen_pct,
       max(gaps) FILTER (WHERE of_statistics OR records GLOB '[A-Za-z]*') AS gaps,
       group_concat(records, ', ') FILTER (WHERE records GLOB '[A-Za-z]*') AS feeds,
       max(restarts) AS restarts, max(missing_records) AS missing_records,
       max(note LIKE 'none has come since%') AS has_stopped
FROM (SELECT *, _rowid_ AS position, records IN ('115.1', '115.2', '115.215') AS of_statistics,
             records IN ('116.1', '115.216', 'STATQ', 'statistics') AS of_queues
      FROM temp.report_coverage)
GROUP BY system, qmgr
ORDER BY min(coalesce(round(statistics_pct), 0), coalesce(round(queues_pct), 0)), min(position);

CREATE TEMP VIEW html_trust AS
SELECT qmgr || coalesce(' on ' || system, '') AS queue_manager, notes(release, feeds) AS release,
       substr(start, 1, 16) AS "from", substr("end", 1, 16) AS "to", utc_offset AS zone,
       coalesce(duration_text(statistics_s) || printf(' (%d%%)', statistics_pct + 0.01),
                iif(system IS NULL, 'no SMF', 'none')) AS statistics_cover,
       coalesce(duration_text(queues_s) || printf(' (%d%%)', queues_pct + 0.01), 'none')
           AS figures_by_queue_cover,
       coalesce(duration_text(accounting_s) || printf(' (%d%%)', accounting_pct + 0.01), 'none')
           AS cpu_and_callers_cover,
       puts_seen_pct, gaps, restarts, missing_records
FROM temp.html_coverage
ORDER BY _rowid_;
