-- The limits that are not known to be large enough, soonest first. Structures are in MiB, as they are
-- everywhere else on the page.
CREATE TEMP VIEW html_plan AS
SELECT subject, qmgr AS queue_manager, resource,
       CASE action WHEN 'now' THEN iif(note LIKE '%spilled only once%', 'now, if its one spill can happen again', 'now')
            WHEN 'unknown' THEN NULL ELSE act_by END AS act_by,
       iif(unit = 'KB', now / 1024.0, now) AS size_now,
       iif(unit = 'KB', recommended / 1024.0, recommended) AS recommended,
       iif(unit = 'KB', 'MiB', unit) AS unit, nullif(round(growth_pct), 0) AS growth_pct, command,
       notes(basis, note) AS note, action
FROM temp.report_plan
WHERE action <> 'none' AND coalesce(now, recommended) IS NOT NULL
ORDER BY _rowid_;
