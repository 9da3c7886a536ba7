-- title: Backlog during an outage
-- about: How the backlog would grow, step by step, for each queue manager's three worst subjects in
--   the report outage. It starts at the minute that meets a limit soonest, or else at the worst.
-- question: What runs out first, and what size is needed?
-- rank: 205
-- needs: 116.1 115.216 STATQ statistics
-- enable: START TRACE(ACCTG) DEST(SMF) CLASS(3), or START TRACE(STAT) DEST(SMF) CLASS(5) with STATQ(ON)
-- needs-also: a queue that was put to
-- uses: outage_step outage_verdict
-- subject: queue
-- takes: by growth
-- brief: queue end elapsed_seconds backlog_messages limit_messages first_limit
-- spare: elapsed_seconds limit_messages
-- page-table: none
-- chart: Backlog in an outage; line backlog_messages backlog; limit limit_messages;
--   named limit_name; say note; ahead
-- column: queue The base queue, or the model of dynamic queues.
-- column: elapsed_seconds [s] From the start of the outage to the end of this step.
-- column: backlog_messages [messages] What has arrived by then, whatever the limits.
-- column: limit_messages [messages] The backlog at which the lowest known limit is met, on top
--   of start_depth; empty for several queues, which have no one such figure.
-- column: first_limit As in the report outage.
-- column: start_depth [messages] What was waiting when the outage began.
-- column: limit_name What limit_messages is, in words.
SELECT system, qmgr, queue,
       time_text(start_us, zone.utc_offset) AS start, time_text(end_us, zone.utc_offset) AS "end",
       offset_text(zone.utc_offset) AS utc_offset, (end_us - start_us) / 1e6 AS seconds,
       (end_us - d.from_us) / 1e6 AS elapsed_seconds, ceiling(s.backlog - 1e-4) AS backlog_messages,
       iif(queues = 1, CAST(room_messages + 1e-3 AS INTEGER), NULL) AS limit_messages, first_limit,
       notes(iif(extrapolated, 'extrapolated', NULL),
             iif(start_depth >= 0.01 * d.backlog AND start_depth >= 1,
                 printf('on top of %,d that were waiting', round(start_depth)), NULL)) AS note,
       CAST(round(start_depth) AS INTEGER) AS start_depth,
       CASE WHEN first_limit IN ('page set', 'structure') THEN 'room in the ' || first_limit
            WHEN first_limit = 'maxdepth' OR abs(maxdepth - start_depth - room_messages) < 1
            THEN 'room below MAXDEPTH'
            WHEN first_limit = 'none' THEN 'room in the page set or structure' END AS limit_name
FROM outage_drawn d
JOIN outage_step s USING (subject_id)
JOIN zone ON zone.origin_id = d.origin_id AND zone.from_us <= start_us AND start_us < zone.to_us
ORDER BY limit_s NULLS LAST, d.backlog DESC, system, qmgr, queue, subject_id, start_us
