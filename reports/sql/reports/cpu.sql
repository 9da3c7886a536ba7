-- title: CPU by job
-- about: The CPU that MQ calls cost each job, channel, CICS transaction and IMS PSB: calls on queues,
--   commits and all the rest. With --queue or --app, the part of it that went on that work.
-- question: What do the applications cost?
-- rank: 190
-- needs: 116.1
-- enable: START TRACE(ACCTG) DEST(SMF) CLASS(3)
-- uses: task_charge task_slice
-- subject: connection_type job channel transaction
-- takes: every
-- filters: shift job transaction channel
-- brief: connection_type job channel transaction cpu_seconds cpu_share_pct messages cpu_us_per_message
-- spare: connection_type messages cpu_us_per_message
-- chart: CPU in MQ calls by job; bars cpu_seconds
-- column: connection_type How the tasks were connected, such as CICS or channel initiator.
-- column: job The job or region.
-- column: channel The channel, for work that the channel initiator did on its behalf.
-- column: transaction The CICS transaction or IMS PSB.
-- column: cpu_seconds [s] CPU in MQ calls, on queues and otherwise.
-- column: cpu_share_pct [%] Its share of the queue manager's CPU, or of the part that --queue or
--   --app chose. Other filters do not change it.
-- column: messages [messages] Successful puts and destructive gets.
-- column: cpu_us_per_message [microseconds] CPU over messages.
WITH task AS (
    SELECT origin_id, identity_id, bucket, clock, sum(cpu_us) AS cpu_us, sum(messages) AS messages,
           100 * sum(cpu_us) / sum(sum(cpu_us)) OVER (PARTITION BY origin_id, bucket, clock) AS share_pct,
           max(apportioned) AND NOT (queue_wanted('') AND app_wanted('')) AS apportioned
    FROM task_charge
    GROUP BY origin_id, identity_id, bucket, clock
)
SELECT system, qmgr,
       CASE i.connection_type
           WHEN 1 THEN 'CICS' WHEN 2 THEN 'batch or TSO' WHEN 3 THEN 'IMS control'
           WHEN 4 THEN 'IMS MPP or BMP' WHEN 5 THEN 'command server' WHEN 6 THEN 'channel initiator'
           WHEN 7 THEN 'RRS' WHEN 8 THEN 'IGQ' ELSE 'type ' || i.connection_type
       END AS connection_type,
       nullif(job, '') AS job, nullif(channel, '') AS channel,
       nullif(transaction_name, '') AS "transaction",
       row_start(bucket, first_us, first_offset) AS start,
       row_end(bucket, last_us, utc_offset) AS "end", offset_text(utc_offset) AS utc_offset, seconds,
       cpu_us / 1e6 AS cpu_seconds, share_pct AS cpu_share_pct,
       CAST(round(messages) AS INTEGER) AS messages,
       iif(messages >= 0.5, cpu_us / messages, NULL) AS cpu_us_per_message,
       notes(partial_note(bucket, utc_offset, seconds),
             iif(queue_wanted('') AND app_wanted(''), NULL,
                 'shares are only of the work that --queue or --app chose'),
             iif(apportioned, 'figures for part of an hour are shares of the hour''s', NULL)) AS note
FROM task
CROSS JOIN task_bucket USING (origin_id, bucket, clock)
CROSS JOIN task_identity i USING (identity_id)
WHERE caller_wanted(job, transaction_name, channel)
ORDER BY iif(bucket = 0, cpu_us, 0) DESC, system, qmgr, i.connection_type, job, channel,
         transaction_name, bucket, first_us
