-- title: Time in MQ by job
-- about: Where each job, channel and transaction spent its time in MQ calls, in parts that add up.
--   With --queue or --app, the same share of each figure as of its CPU.
-- question: What do the applications cost?
-- rank: 191
-- needs: 116.1
-- enable: START TRACE(ACCTG) DEST(SMF) CLASS(3)
-- uses: caller caller_time timed_bucket latch_class task_charge
-- subject: connection_type job channel transaction
-- takes: every
-- filters: shift job transaction channel
-- brief-also: smds_seconds
-- brief: connection_type job channel transaction elapsed_seconds cpu_seconds log_seconds
--   elapsed_us_per_message mean_commit_us main_wait
-- spare: connection_type mean_commit_us cpu_seconds log_seconds elapsed_us_per_message
-- chart: Time in MQ calls by job; bars elapsed_seconds
-- column: connection_type How the tasks were connected, such as CICS or channel initiator.
-- column: job The job or region.
-- column: channel The channel, for work that the channel initiator did on its behalf.
-- column: transaction The CICS transaction or IMS PSB.
-- column: tasks Tasks that ended. One that is still running is not counted, but its time is.
-- column: elapsed_seconds [s] Time in MQ calls: the sum of the next eight columns.
-- column: cpu_seconds [s] Using a processor.
-- column: log_seconds [s] Waiting for the log.
-- column: page_set_seconds [s] Waiting for page set I/O. No real dump confirms this or the CF and SMDS
--   parts.
-- column: latch_seconds [s] Waiting for latches, which are MQ's short internal locks.
-- column: cf_seconds [s] Waiting for asynchronous CF requests; the unit of MQ's fields is assumed.
-- column: smds_seconds [s] Waiting for shared message data sets.
-- column: db2_seconds [s] Waiting for Db2.
-- column: other_wait_seconds [s] The rest, such as waiting for a processor.
-- column: elapsed_us_per_message [microseconds] Time in MQ over messages.
-- column: commits Commits.
-- column: mean_commit_us [microseconds] The mean time of one.
-- column: backouts Backouts. A channel makes one or two as it ends, which is harmless.
-- column: main_wait The largest of the seven waits.
-- column: main_latch The latch class with the most waiting, and what it guards.
-- column: messages [messages] Successful puts and destructive gets.
WITH wanted AS MATERIALIZED (
    SELECT identity_id, bucket, clock, total(cpu_us) AS wanted_cpu_us,
           total(messages) AS wanted_messages
    FROM task_charge WHERE NOT (queue_wanted('') AND app_wanted(''))
    GROUP BY identity_id, bucket, clock
),
shared AS (
    SELECT *, 1.0 AS share, messages AS wanted_messages FROM caller_time
    WHERE queue_wanted('') AND app_wanted('')
    UNION ALL
    SELECT caller_time.*, coalesce(min(1, wanted_cpu_us / cpu_us), wanted_messages / messages),
           wanted_messages
    FROM wanted JOIN caller_time USING (identity_id, bucket, clock)
)
SELECT system, qmgr, connection_type, job, channel, "transaction",
       row_start(bucket, first_us, first_offset) AS start,
       row_end(bucket, last_us, utc_offset) AS "end", offset_text(utc_offset) AS utc_offset, seconds,
       CAST(round(share * tasks) AS INTEGER) AS tasks,
       share * elapsed_us / 1e6 AS elapsed_seconds, share * cpu_us / 1e6 AS cpu_seconds,
       share * log_us / 1e6 AS log_seconds, share * page_set_us / 1e6 AS page_set_seconds,
       share * latch_us / 1e6 AS latch_seconds, share * cf_us / 1e6 AS cf_seconds,
       share * smds_us / 1e6 AS smds_seconds, share * db2_us / 1e6 AS db2_seconds,
       share * other_wait_us / 1e6 AS other_wait_seconds,
       iif(wanted_messages >= 0.5, share * elapsed_us / wanted_messages, NULL)
           AS elapsed_us_per_message,
       CAST(round(share * commits) AS INTEGER) AS commits, commit_us / commits AS mean_commit_us,
       CAST(round(share * backouts) AS INTEGER) AS backouts, main_wait, l.name AS main_latch,
       CAST(round(wanted_messages) AS INTEGER) AS messages,
       notes(partial_note(bucket, utc_offset, seconds),
             iif(cut OR elapsed_us IS NULL, unknown_note, NULL),
             iif(main_wait IN ('page set', 'CF', 'SMDS'),
                 'no real dump confirms how ' || main_wait || ' time is counted', NULL),
             iif(share < 1 - 1e-6, 'a share of the caller''s figures, by its CPU on this work', NULL),
             iif(apportioned, 'figures for part of an hour are shares of the hour''s', NULL)) AS note
FROM shared
CROSS JOIN timed_bucket USING (origin_id, bucket, clock)
CROSS JOIN caller USING (identity_id)
LEFT JOIN latch_class l ON class = main_latch
WHERE caller_wanted(job, "transaction", channel)
ORDER BY iif(bucket = 0, elapsed_seconds, 0) DESC, system, qmgr, connection_type, job, channel,
         "transaction", bucket, first_us
