-- about: Work that no application owns, and queues that nothing reads.
-- uses: chargeback application_map unused-queues queue_use finding_period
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

CREATE TEMP TABLE _unused_home AS
SELECT unused.rowid AS unused_id, scope.origin_id, scope.qmgr AS member, queue_id, unused.type,
       unused.start, period.from_us, pause_days,
       max(first_us + 3600000000, period.from_us - 35 * 86400000000, coalesce(born_us, 0)) AS oldest_us
FROM report_unused_queues AS unused
CROSS JOIN finding_period AS period ON period.qmgr IS unused.qmgr
CROSS JOIN scope ON coalesce(unused.qmgr IN (scope.qmgr, coalesce(qsg, '')), 1)
CROSS JOIN extent USING (origin_id)
LEFT JOIN main.queue AS stored ON stored.origin_id = scope.origin_id AND stored.name = unused.queue
LEFT JOIN queue_use_birth AS birth ON birth.name = unused.queue
WHERE unused.seconds >= 86400;

-- The start of the last run of days on which every member would have recorded a get.
CREATE TEMP TABLE _unused_watch AS
WITH RECURSIVE back (days) AS (SELECT 1 UNION ALL SELECT days + 1 FROM back WHERE days < 35),
day AS MATERIALIZED (
    SELECT origin_id, from_us, days, day_us,
           (SELECT minute_us FROM record_minute
            WHERE origin_id = d.origin_id AND minute_us BETWEEN day_us AND day_us + 86399999999
              AND type = 116 AND subtype = 1 ORDER BY minute_us) AS accounted_us,
           (SELECT min(end_us) FROM statistics_interval
            WHERE origin_id = d.origin_id AND end_us BETWEEN day_us AND day_us + 86399999999)
               AS stated_us
    FROM (SELECT origin_id, from_us, days, from_us - days * 86400000000 AS day_us
          FROM (SELECT DISTINCT origin_id, from_us FROM _unused_home) CROSS JOIN back) AS d
),
watched AS MATERIALIZED (
    SELECT unused_id, member, pause_days, days,
           coalesce(accounted_us, iif(type = 'local', stated_us, NULL),
                    (SELECT end_us FROM queue_interval
                     WHERE queue_id = home.queue_id AND end_us BETWEEN day_us AND day_us + 86399999999
                       AND puts + gets IS NOT NULL ORDER BY end_us)) AS watched_us
    FROM _unused_home AS home JOIN day USING (origin_id, from_us)
    WHERE watched_us IS NOT NULL
    UNION ALL
    SELECT unused_id, member, pause_days, 0, from_us FROM _unused_home
)
SELECT unused_id, max(watched_us) AS watched_us
FROM (SELECT *, lead(days) OVER (PARTITION BY unused_id, member ORDER BY days) - days AS days_apart
      FROM watched)
WHERE days_apart IS NULL OR days_apart > pause_days
GROUP BY unused_id;

-- A queue has been unused since the day after its last get, or since it has been watched.
CREATE TEMP TABLE _unused_since AS
SELECT unused_id,
       iif(since_us < from_us,
           time_text(since_us, (SELECT utc_offset FROM zone WHERE origin_id = dated.origin_id
                                AND since_us BETWEEN zone.from_us AND zone.to_us - 1)),
           start) AS since
FROM (SELECT unused_id, origin_id, from_us, start,
             max(max(oldest_us, watched_us, 86400000000 + coalesce(
                 (SELECT hour_us FROM queue_hour WHERE queue_id = home.queue_id AND gets > 0
                  AND hour_us BETWEEN oldest_us AND from_us - 1 ORDER BY hour_us DESC),
                 (SELECT start_us FROM queue_interval WHERE queue_id = home.queue_id AND gets > 0
                  AND end_us BETWEEN oldest_us AND from_us ORDER BY end_us DESC), 0))) AS since_us
      FROM _unused_home AS home JOIN _unused_watch USING (unused_id)
      GROUP BY unused_id) AS dated;

CREATE TEMP VIEW unused_measure AS
SELECT system, qmgr, min(start) AS start, max("end") AS "end", max(utc_offset) AS utc_offset,
       min(seconds) AS seconds, 'queues' AS subject,
       count(*) AS unused_queues, min(since) AS since,
       printf('%s (%s)%s.', earliest(unused_id, queue), earliest(unused_id, state),
              iif(count(*) > 1, printf(' and %,d more', count(*) - 1), '')) AS detail
FROM _unused_since CROSS JOIN report_unused_queues AS unused ON unused.rowid = unused_id
GROUP BY system, qmgr;
