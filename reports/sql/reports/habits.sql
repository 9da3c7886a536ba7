-- title: Costly habits
-- about: What each application does badly, with the evidence, the remedy and the most that it would
--   save, the largest saving first. No habit is named on fewer than 1,000 calls.
-- question: What do the applications cost?
-- rank: 192
-- needs: 116.1 115.216 statistics STATQ
-- enable: START TRACE(ACCTG) DEST(SMF) CLASS(3) and ALTER QMGR ACCTQ(ON)
-- none: the queue data that was loaded shows no habit
-- uses: habit_rule habit_work queue_habit task_habit queue_calls queue_owner known_queue caller
--   timed_bucket
-- subject: habit connection_type job channel transaction queue
-- filters: job transaction channel
-- brief: habit job channel transaction queue value unit saves_cpu_seconds saves_wait_seconds advice
-- spare: connection_type saves_wait_seconds saves_cpu_seconds
-- column: habit Its name. Empty in a row that only says what could not be judged.
-- column: connection_type How the tasks were connected, such as CICS or channel initiator.
-- column: job The job or region.
-- column: channel The channel, for work that the channel initiator did on its behalf.
-- column: transaction The CICS transaction or IMS PSB.
-- column: queue The queue. For a habit of commits or connections, the caller's main one.
-- column: value The evidence, in the unit given.
-- column: threshold The value from which it is a habit.
-- column: saves_cpu_seconds [s] The most CPU that the remedy would have saved in the time covered;
--   an estimate. Two habits of one caller may claim the same seconds.
-- column: saves_wait_seconds [s] The same for waiting.
-- column: advice The remedy.
-- column: unit That of value and threshold.
-- column: calls The calls on which the evidence rests.
-- column: application The owner of the work, as in chargeback.
WITH counted AS MATERIALIZED (
    SELECT queue_calls.*, application, gets + coalesce(browses, 0) AS got
    FROM queue_calls CROSS JOIN known_queue USING (queue_key)
    CROSS JOIN queue_owner_share USING (queue_key)
    WHERE keeps_rest AND queue_wanted(name) AND app_wanted(application) AND name NOT GLOB 'SYSTEM.*'
),
sign (queue_key, origin_id, identity_id, sign, calls, value, cpu_us, wait_us, queues) AS (
    SELECT *, 1 FROM queue_habit
    UNION ALL
    SELECT * FROM task_habit
    UNION ALL
    SELECT queue_key, origin_id, NULL, sign,
           CASE sign WHEN 'polling' THEN get_calls WHEN 'backed out messages' THEN puts + gets
                WHEN 'expired' THEN puts ELSE puts + refused_puts END,
           CASE sign WHEN 'polling' THEN iif(note IS NULL, get_calls / max(got, 1), NULL)
                WHEN 'backed out messages' THEN 100 * backed_out / (puts + gets)
                WHEN 'expired' THEN 100 * expired_messages / puts ELSE refused_puts END,
           NULL, NULL, 1
    FROM counted CROSS JOIN habit_rule
    WHERE sign IN ('polling', 'backed out messages', 'expired', 'failed puts')
),
crossed AS MATERIALIZED (
    SELECT *, row_number() OVER (PARTITION BY habit, queue_key, identity_id ORDER BY sign) AS place
    FROM sign CROSS JOIN habit_rule USING (sign)
    WHERE calls >= 999.5 AND iif(test = 'above', value > threshold + 1e-6, value >= threshold - 1e-6)
),
found AS MATERIALIZED (
    SELECT iif(q.shared, q.system, b.system) AS system, iif(q.shared, q.qmgr, b.qmgr) AS qmgr, habit,
           identity_id, name, first_us, last_us, first_offset, utc_offset, b.seconds, value,
           threshold, cpu_us, wait_us, advice, unit, calls, application, c.origin_id,
           notes(unknown_note, iif(queues > 1, 'the figures are for all of the caller''s work', NULL),
                 iif(apportioned, 'figures for part of an hour are shares of the hour''s', NULL)) AS note
    FROM crossed c CROSS JOIN timed_bucket b USING (origin_id)
    LEFT JOIN habit_work USING (queue_key, identity_id) LEFT JOIN known_queue q USING (queue_key)
    WHERE place = 1 AND identity_id IS NOT NULL
    UNION ALL
    -- Statistics add only what accounting has not shown in one of the queue's callers.
    SELECT system, qmgr, habit, NULL, name, first_us, last_us, first_offset, utc_offset, seconds, value,
           threshold, NULL, NULL, advice, unit, calls, application, c.origin_id,
           'from queue statistics; callers, savings and other habits need class 3 accounting'
    FROM crossed c JOIN counted USING (queue_key) CROSS JOIN known_queue USING (queue_key)
    WHERE identity_id IS NULL
      AND (habit, queue_key) NOT IN (SELECT habit, w.queue_key
                                     FROM crossed k JOIN habit_work w USING (identity_id)
                                     WHERE queues > 1 OR w.queue_key = k.queue_key)
),
-- No rows must mean no habits, so a queue manager that could not be fully judged gets a row to say so.
unjudged AS (
    SELECT origin_id, first_us, last_us, first_offset, utc_offset, seconds,
           'habits are ' || unknown_note AS note, cut AS said_by_rows
    FROM timed_bucket WHERE unknown_note IS NOT NULL
    UNION ALL
    SELECT origin_id, first_us, last_us, first_offset, utc_offset, seconds,
           'accounting names no queue, so only backouts show; use ALTER QMGR ACCTQ(ON)', 0
    FROM timed_bucket b
    WHERE unknown_note IS NULL AND origin_id NOT IN (SELECT origin_id FROM habit_work)
      AND (SELECT sum(commits) FROM caller_sums(b.origin_id, b.from_us, b.to_us)
           JOIN caller USING (identity_id) WHERE NOT is_own) >= 1000
    UNION ALL
    SELECT origin_id, min(first_us), max(last_us), earliest(first_us, first_offset),
           latest(last_us, utc_offset), max(seconds),
           notes('without class 3 accounting, at most polling, backouts, expired and failed-puts show',
                 max(note)), max(note) IS NULL
    FROM counted WHERE NOT accounted AND origin_id NOT IN (SELECT origin_id FROM timed_bucket)
    GROUP BY origin_id
)
SELECT system, qmgr, habit, connection_type, job, channel, "transaction", f.name AS queue,
       time_text(first_us, first_offset) AS start, time_text(last_us, utc_offset) AS "end",
       offset_text(utc_offset) AS utc_offset, seconds, value, threshold, cpu_us / 1e6 AS saves_cpu_seconds,
       wait_us / 1e6 AS saves_wait_seconds, advice, unit, CAST(round(calls) AS INTEGER) AS calls,
       application, note
FROM (SELECT * FROM found
      UNION ALL
      SELECT system, qmgr, NULL, NULL, NULL, first_us, last_us, first_offset, u.utc_offset, seconds, NULL,
             NULL, NULL, NULL, NULL, NULL, NULL, NULL, origin_id, note
      FROM unjudged u JOIN temp.scope USING (origin_id)
      WHERE NOT (said_by_rows AND origin_id IN (SELECT origin_id FROM found))) f
LEFT JOIN caller USING (identity_id)
WHERE habit IS NULL OR caller_wanted(job, "transaction", channel)
ORDER BY coalesce(cpu_us, 0) + coalesce(wait_us, 0) DESC, calls DESC, system, qmgr, habit, queue,
         connection_type, job, channel, "transaction"
