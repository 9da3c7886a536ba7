-- title: Slowest tasks
-- about: The five task records of each queue manager and hour with the most time in MQ for each call,
--   the slowest first. --queue and --app choose among those five.
-- question: What do the applications cost?
-- rank: 194
-- needs: 116.1
-- enable: START TRACE(ACCTG) DEST(SMF) CLASS(3)
-- uses: caller timed_bucket task_share
-- subject: connection_type job channel transaction
-- filters: shift job transaction channel
-- brief: job channel transaction at cics_task us_per_call elapsed_seconds main_wait queue
-- spare: connection_type cics_task us_per_call queue main_wait
-- column: connection_type How the task was connected, such as CICS or channel initiator.
-- column: job The job or region.
-- column: channel The channel, for work that the channel initiator did on its behalf.
-- column: transaction The CICS transaction or IMS PSB.
-- column: at When its record was written: as the task ended, or at the end of an interval.
-- column: user The z/OS user id under which it ran.
-- column: cics_task The CICS task number, by which CICS's own records know it.
-- column: calls Its calls, commits too.
-- column: us_per_call [microseconds] Its time in MQ over its calls.
-- column: elapsed_seconds [s] Time in MQ calls: the sum of the next eight columns, which are as in
--   waits.
-- column: cpu_seconds [s] Using a processor.
-- column: log_seconds [s] Waiting for the log.
-- column: page_set_seconds [s] Waiting for page set I/O.
-- column: latch_seconds [s] Waiting for latches.
-- column: cf_seconds [s] Waiting for asynchronous CF requests.
-- column: smds_seconds [s] Waiting for shared message data sets.
-- column: db2_seconds [s] Waiting for Db2.
-- column: other_wait_seconds [s] The rest.
-- column: main_wait The largest of the seven waits.
-- column: queue The queue whose calls took longest.
-- column: queue_seconds [s] The time in those calls.
WITH slow AS MATERIALIZED (
    SELECT t.*, nullif(coalesce((SELECT iif(count(*) = 1, min(model), NULL) FROM dynamic_queue d
                                 WHERE d.origin_id = t.origin_id AND d.name = queue), queue), '')
                    AS queue_name,
           (SELECT utc_offset FROM temp.zone z WHERE z.origin_id = t.origin_id
               AND time_us >= z.from_us AND time_us < z.to_us) AS time_offset
    FROM temp.scope CROSS JOIN slow_task t USING (origin_id)
    WHERE hour_us > from_us - 3600000000 AND hour_us < to_us
      -- A record written as an hour ends is about that hour.
      AND min(time_us, hour_us + 3599999999) BETWEEN from_us AND to_us - 1
      AND in_shift(min(time_us, hour_us + 3599999999), min(time_us, hour_us + 3599999999), time_offset)
      AND queue_wanted(queue_name)
      AND (app_wanted('') OR EXISTS (SELECT 1 FROM task_share s CROSS JOIN task_payer USING (payer_id)
                                     WHERE s.identity_id = t.identity_id AND s.hour_us = t.hour_us
                                       AND wanted AND app_wanted(application)))
)
SELECT system, qmgr, connection_type, job, channel, "transaction",
       time_text(first_us, first_offset) AS start, time_text(last_us, utc_offset) AS "end",
       offset_text(coalesce(time_offset, utc_offset)) AS utc_offset, seconds,
       time_text(time_us, time_offset) AS at, nullif(user_id, '') AS user, cics_task, calls,
       elapsed_us / calls AS us_per_call, elapsed_us / 1e6 AS elapsed_seconds,
       cpu_us / 1e6 AS cpu_seconds, log_us / 1e6 AS log_seconds, page_set_us / 1e6 AS page_set_seconds,
       latch_us / 1e6 AS latch_seconds, cf_us / 1e6 AS cf_seconds, smds_us / 1e6 AS smds_seconds,
       db2_us / 1e6 AS db2_seconds, other_wait_us / 1e6 AS other_wait_seconds,
       CASE nullif(max(log_us, page_set_us, latch_us, cf_us, smds_us, db2_us, other_wait_us), 0)
           WHEN log_us THEN 'log' WHEN page_set_us THEN 'page set' WHEN latch_us THEN 'latch'
           WHEN cf_us THEN 'CF' WHEN smds_us THEN 'SMDS' WHEN db2_us THEN 'Db2'
           WHEN other_wait_us THEN 'other'
       END AS main_wait,
       queue_name AS queue, queue_us / 1e6 AS queue_seconds, unknown_note AS note
FROM timed_bucket b
LEFT JOIN slow ON slow.origin_id = b.origin_id AND (NOT cut OR hour_us >= b.from_us)
LEFT JOIN caller USING (identity_id)
WHERE iif(time_us IS NULL, unknown_note IS NOT NULL, caller_wanted(job, "transaction", channel))
ORDER BY us_per_call DESC, system, qmgr, time_us, hash
