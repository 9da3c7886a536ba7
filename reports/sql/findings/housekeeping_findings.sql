-- about: Work that no application owns, and queues that nothing reads.
-- uses: chargeback application_map unused-queues finding_period
--
-- subjects: unassigned_measure
--
-- finding: work-unassigned; info; unassigned_work above 10 %
-- evidence: chargeback messages_share_pct
-- headline: Work that no application owns
-- advice: Add rules to the application map. To list this work, run the cpu and queues reports with
--   --app '(unassigned)'.
-- measure: The `(unassigned)` share of a queue manager's messages or CPU in `chargeback`, where
--   there is a map
-- source: ours
--
-- subjects: unused_measure
--
-- finding: queues-unused; info; unused_queues above 0 queues
-- evidence: unused-queues state
-- headline: Queues that nothing read
-- advice: See the unused-queues report. A queue with puts and no gets will fill in the end. Before
--   you delete a queue, check a period that includes month end.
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

-- A queue has been unused since the day after its last get, or since its records begin.
CREATE TEMP TABLE _unused_since AS
WITH home AS MATERIALIZED (
    SELECT unused.rowid AS unused_id, origin_id, queue, scope.utc_offset, period.from_us,
           max(first_us + 3600000000, period.from_us - 35 * 86400000000) AS oldest_us
    FROM report_unused_queues AS unused
    CROSS JOIN finding_period AS period ON period.qmgr IS unused.qmgr
    CROSS JOIN scope ON coalesce(unused.qmgr IN (scope.qmgr, coalesce(qsg, '')), 1)
    CROSS JOIN extent USING (origin_id)
    WHERE unused.seconds >= 86400
)
SELECT unused_id,
       time_text(min(max(max(oldest_us, 86400000000 + coalesce(
           (SELECT hour_us FROM queue_hour WHERE queue_id = stored.queue_id AND gets > 0
            AND hour_us BETWEEN oldest_us AND from_us - 1 ORDER BY hour_us DESC),
           (SELECT start_us FROM queue_interval WHERE queue_id = stored.queue_id AND gets > 0
            AND end_us BETWEEN oldest_us AND from_us ORDER BY end_us DESC), 0))), from_us),
           utc_offset) AS since
FROM home
LEFT JOIN main.queue AS stored ON stored.origin_id = home.origin_id AND stored.name = home.queue
GROUP BY unused_id;

CREATE TEMP VIEW unused_measure AS
SELECT system, qmgr, min(start) AS start, max("end") AS "end", max(utc_offset) AS utc_offset,
       min(seconds) AS seconds, 'queues' AS subject,
       count(*) AS unused_queues, min(since) AS since,
       printf('%s (%s)%s.', earliest(unused_id, queue), earliest(unused_id, state),
              iif(count(*) > 1, printf(' and %,d more', count(*) - 1), '')) AS detail
FROM _unused_since CROSS JOIN report_unused_queues AS unused ON unused.rowid = unused_id
GROUP BY system, qmgr;
