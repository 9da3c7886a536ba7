-- about: What must be judged again for the days before the period: only the families, queues and
--   queue managers that have a finding now. reports/publish/recall.c reads it.
-- uses: threshold_standard raised_finding finding_period known_queue
--
-- table: finding_recall One name to which the judging of the past is narrowed.
-- column: is_daily 1 for the findings that are judged day by day, 0 for the others.
-- column: kind "family", "queue" or "qmgr".
-- column: name A family's name, or a pattern as for --queue or --qmgr.

CREATE TEMP TABLE finding_recall AS
WITH wanted AS MATERIALIZED (
    SELECT is_daily, family, f.qmgr, subject, of_intervals
    FROM raised_finding AS f
    JOIN threshold_standard USING (id)
    JOIN finding_period AS period ON period.qmgr IS f.qmgr
    WHERE since IS NULL AND has_past
)
SELECT is_daily, 'family' AS kind, family AS name FROM wanted
UNION
SELECT is_daily, 'qmgr', coalesce(qmgr, '*') FROM wanted
UNION
-- A subject such as "(unassigned)" may rest on any queue.
SELECT is_daily, 'queue',
       iif(of_intervals OR subject IN (SELECT name FROM known_queue), subject, '*')
FROM wanted;
