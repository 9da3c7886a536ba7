-- about: Work that no application owns, and queues that nothing reads.
-- uses: chargeback application_map unused-queues
--
-- subjects: unassigned_measure
--
-- finding: work-unassigned; info; unassigned_work above 10 %
-- headline: Work that no application owns
-- advice: Add rules to the application map. --app '(unassigned)' shows the work, in the reports cpu
--   and queues.
-- measure: The `(unassigned)` share of a queue manager's messages or CPU in `chargeback`, where
--   there is a map
-- source: ours
--
-- subjects: unused_measure
--
-- finding: queues-unused; info; unused_queues above 0 queues
-- headline: Queues that nothing read
-- advice: See the unused-queues report. A queue that is only put to will fill in the end. Delete
--   none until month end has been watched.
-- measure: A queue manager's rows in `unused-queues` that were watched for a day or more
-- source: ours

-- A share says nothing without a map, or once --app has picked the rows.
CREATE TEMP VIEW unassigned_measure AS
SELECT system, qmgr, min(start) AS start, max("end") AS "end", max(utc_offset) AS utc_offset,
       max(seconds) AS seconds, '(unassigned)' AS subject,
       max(coalesce(100 * total(iif(unassigned, messages, 0)) / total(messages), 0),
           coalesce(100 * total(iif(unassigned, cpu_seconds, 0)) / sum(cpu_seconds), 0))
           AS unassigned_work
FROM setting
CROSS JOIN (SELECT *, application = '(unassigned)' AS unassigned FROM report_chargeback)
WHERE every_s IS NULL AND app_wanted('') AND EXISTS (SELECT 1 FROM application_map)
GROUP BY system, qmgr
HAVING max(unassigned);

CREATE TEMP VIEW unused_measure AS
SELECT system, qmgr, min(start) AS start, max("end") AS "end", max(utc_offset) AS utc_offset,
       min(seconds) AS seconds, 'queues' AS subject,
       count(*) AS unused_queues,
       printf('%s (%s)%s.', earliest(rowid, queue), earliest(rowid, state),
              iif(count(*) > 1, printf(' and %,d more', count(*) - 1), '')) AS detail
FROM report_unused_queues AS unused
WHERE unused.seconds >= 86400
GROUP BY system, qmgr;
