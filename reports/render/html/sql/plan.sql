-- The limits that will be too small, soonest first.
SELECT subject, qmgr AS queue_manager, resource, iif(action = 'now', 'now', act_by) AS act_by,
       now AS size_now, recommended, unit, command, notes(basis, note) AS note
FROM temp.report_plan
WHERE action IN ('now', 'by date')
ORDER BY _rowid_
