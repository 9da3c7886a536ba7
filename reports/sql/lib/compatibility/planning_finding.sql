-- about: For a site's report that was written for mqcap 1.0.0. New reports use finding_measure.
-- uses: trend_findings outage_findings growth_findings housekeeping_findings
--
-- table: planning_finding One value from the planning reports, whether or not it crosses a threshold.
-- column: system,qmgr,seconds,note
-- column: subject What the row is about.
-- column: start,end,utc_offset The row's bounds and their offset, as text.
-- column: measure As in threshold.
-- column: at When the value was seen, as text.
-- column: value The measure's value.
-- column: detail A sentence that goes before the advice.

CREATE TEMP VIEW planning_finding AS
SELECT system, qmgr, subject, start, "end", utc_offset, seconds, 'days to limit' AS measure, at,
       days_to_limit AS value, detail, note
FROM trend_measure
UNION ALL
SELECT system, qmgr, subject, start, "end", utc_offset, seconds, 'storage fills', at, storage_fills,
       detail, note
FROM outage_measure
UNION ALL
SELECT system, qmgr, subject, start, "end", utc_offset, seconds, 'wait growth', at, wait_growth,
       detail, note
FROM wait_growth_measure
UNION ALL
SELECT system, qmgr, subject, start, "end", utc_offset, seconds, 'unassigned work', NULL,
       unassigned_work, NULL, NULL
FROM unassigned_measure
UNION ALL
SELECT system, qmgr, subject, start, "end", utc_offset, seconds, 'unused queues', NULL,
       unused_queues, detail, NULL
FROM unused_measure;
