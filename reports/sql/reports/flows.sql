-- title: Who puts and who gets
-- about: Each caller that put to a queue or got from it, the busiest queue first, and the applications
--   that a putter feeds, through aliases, remote queues and channels.
-- question: How do messages flow?
-- rank: 195
-- needs: 116.1 115.216 statistics STATQ
-- enable: START TRACE(ACCTG) DEST(SMF) CLASS(3) and ALTER QMGR ACCTQ(ON)
-- needs-also: puts or gets, on queues with ACCTQ(ON)
-- uses: flow_end flow_reach caller known_queue period_queue task_slice queue_calls queue_owner
-- subject: queue role connection_type job channel transaction
-- filters: shift job transaction channel
-- brief: queue role job channel transaction application messages feeds
-- spare: connection_type application feeds messages
-- column: queue The base queue; for a remote queue, its transmission queue.
-- column: role put or get.
-- column: connection_type How the tasks were connected, such as CICS or channel initiator.
-- column: job The job or region.
-- column: channel The channel, for work that the channel initiator did on its behalf.
-- column: transaction The CICS transaction or IMS PSB.
-- column: application The owner of this work, as in chargeback and for --app.
-- column: messages [messages] Successful puts, or destructive gets.
-- column: bytes [bytes] Their size, with that of browses.
-- column: browses [messages] Successful browses.
-- column: caller_application The application that the caller is part of: that of the first rule that
--   names it, or else the owner of the queue that it gets most from, or puts most to. Without one,
--   the caller's name.
-- column: feeds For a put, the caller_application of each that gets the messages in the end, with
--   semicolons between them. Empty where nobody was seen to get them.
-- column: opened_as The aliases and remote queues by which any caller used the queue in this role.
-- column: other_end For a channel between two of the queue managers, the one at its other end.
WITH role (role) AS (VALUES ('put'), ('get')),
accounted AS (
    SELECT queue_key, role, connection_type, job, channel, "transaction", min(first_us) AS first_us,
           max(last_us) AS last_us, earliest(first_us, first_offset) AS first_offset,
           latest(last_us, utc_offset) AS utc_offset, max(seconds) AS seconds,
           min(application) AS application,
           sum(iif(role = 'put', puts, gets)) AS messages,
           sum(iif(role = 'put', put_bytes, get_bytes)) AS bytes,
           sum(iif(role = 'put', NULL, browses)) AS browses,
           min(caller_application) AS caller_application, min(other_end) AS other_end,
           notes(iif(max(assumed), 'its two ends are paired only by name, without SMF 116.10', NULL),
                 iif(max(apportioned), 'bytes for part of an hour are shares of the hour''s', NULL))
               AS note
    FROM flow_end e CROSS JOIN role CROSS JOIN task_bucket USING (origin_id)
    CROSS JOIN caller USING (identity_id)
    LEFT JOIN paired USING (identity_id)
    WHERE iif(role = 'put', puts, gets + browses) > 0
    GROUP BY queue_key, role, connection_type, job, channel, "transaction"
),
paired AS MATERIALIZED (
    SELECT own_id AS identity_id, replace(group_concat(DISTINCT qmgr), ',', '; ') AS other_end,
           max(assumed) AS assumed
    FROM (SELECT own_id, qmgr, assumed
          FROM (SELECT identity_id AS own_id, receiver_id AS other_id, assumed FROM flow_hop
                UNION SELECT receiver_id, identity_id, assumed FROM flow_hop)
          JOIN caller ON identity_id = other_id JOIN temp.scope USING (origin_id)
          ORDER BY own_id, qmgr)
    GROUP BY own_id
),
counted AS (
    SELECT queue_key, role, NULL, NULL, NULL, NULL, first_us, last_us, first_offset, utc_offset, seconds,
           application, iif(role = 'put', puts, gets), iif(role = 'put', put_bytes, get_bytes),
           iif(role = 'put', NULL, browses), NULL, NULL, 'callers need class 3 accounting'
    FROM queue_calls CROSS JOIN role CROSS JOIN queue_owner_share USING (queue_key)
    WHERE NOT accounted AND keeps_rest AND iif(role = 'put', puts, gets + coalesce(browses, 0)) > 0
),
opened AS MATERIALIZED (
    SELECT queue_key, role, group_concat(name, '; ') AS opened_as
    FROM (SELECT DISTINCT queue_key, role, o.name
          FROM period_queue CROSS JOIN opened_name_hour o USING (queue_id)
          CROSS JOIN known_queue_row USING (queue_id) CROSS JOIN role
          WHERE hour_us > from_us - 3600000000 AND hour_us < to_us AND iif(role = 'put', puts, gets) > 0
            AND (period_queue.origin_id, hour_us) IN (SELECT origin_id, hour_us FROM task_slice)
          ORDER BY 1, 2, 3)
    GROUP BY queue_key, role
)
SELECT system, qmgr, name AS queue, role, connection_type, job, channel, "transaction",
       time_text(first_us, first_offset) AS start, time_text(last_us, utc_offset) AS "end",
       offset_text(utc_offset) AS utc_offset, seconds, application,
       CAST(round(messages) AS INTEGER) AS messages, CAST(round(bytes) AS INTEGER) AS bytes,
       CAST(round(browses) AS INTEGER) AS browses, caller_application,
       iif(role = 'put', (SELECT group_concat(application, '; ') FROM flow_reach
                          WHERE queue_key = f.queue_key), NULL) AS feeds,
       opened_as, other_end, f.note
FROM (SELECT * FROM accounted UNION ALL SELECT * FROM counted) f
CROSS JOIN known_queue USING (queue_key)
LEFT JOIN opened USING (queue_key, role)
WHERE queue_wanted(name) AND app_wanted(application) AND caller_wanted(job, "transaction", channel)
ORDER BY round(sum(messages) OVER (PARTITION BY queue_key)) DESC, queue_key, role DESC, messages DESC,
         connection_type, job, channel, "transaction"
