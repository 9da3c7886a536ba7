-- title: What an outage would break
-- about: The recorded arrivals, with --growth, replayed as if the getters had stopped for --outage
--   at the worst moment, from the depth that was there. With --by app, structure or total (a whole
--   queue manager) the queues stop together. The sizes of page sets and structures are estimates,
--   and are always those for all their queues stopping together.
-- question: What runs out first, and what size is needed?
-- rank: 200
-- needs: 116.1 115.216 STATQ statistics
-- enable: START TRACE(ACCTG) DEST(SMF) CLASS(3), or START TRACE(STAT) DEST(SMF) CLASS(5) with STATQ(ON)
-- needs-also: a queue that was put to
-- uses: outage_verdict
-- subject: queue
-- takes: by growth
-- brief-also: limit_name
-- brief: queue backlog_messages worst_at first_limit limit_in needed_maxdepth recommended_maxdepth
--   unknown_limits
-- spare: worst_at backlog_messages needed_maxdepth limit_name
-- column: queue The base queue, or the model of dynamic queues. A shared queue has one row for its
--   sharing group.
-- column: backlog_messages [messages] The most that arrived in any stretch as long as --outage,
--   refused puts too, whatever the limits.
-- column: worst_at The start of that stretch.
-- column: first_limit maxdepth, page set or structure; none where no known limit is met during the
--   outage; empty where no limit is known.
-- column: limit_name The queue, page set or structure that fills first.
-- column: seconds_to_limit [s] The least time to it from any starting minute, and the depth then.
-- column: limit_in The same in words.
-- column: limit_at The starting minute that gives that time.
-- column: spill_seconds [s] The least time until a buffer pool reaches its 15% line.
-- column: drain_seconds [s] The time to clear the backlog at the best get rate seen, while messages
--   go on arriving. A getter that never fell behind may be quicker. For several queues, that of the slowest.
-- column: best_get_per_second [messages/s] That rate.
-- column: maxdepth [messages] The queue's limit now; empty for several queues.
-- column: needed_maxdepth [messages] The MAXDEPTH that just survives: the greatest sum of a depth
--   and the backlog that follows it. For several queues, the greatest.
-- column: needed_pages [4 KB pages] The whole size that its page set needs, as in page-set-sizing.
--   For several page sets, their sum.
-- column: needed_structure_mib [MiB] Likewise for CF structures, as in cfsizer --by structure.
-- column: needed_sizes Those sizes, for each page set, structure and shared message data set.
-- column: unknown_limits The limits that could not be tested. They come from --queues (maxdepth),
--   115.201 (page set), 115.215 (pool) and --structures.
-- column: alter_command MQSC that raises each MAXDEPTH that is too low to the recommended one, for
--   review.
-- column: resolution_seconds [s] How finely the data shows when messages were put.
-- column: source Where the arrivals come from: 116, 115.216, statistics or STATQ.
-- column: recommended_maxdepth [messages] What to set: needed_maxdepth, with room for bursts that the
--   data may hide, and then 25% more. Never less than now.
-- column: recommended_pages [4 KB pages] Likewise for needed_pages, up to 64 GB for each page set.
-- column: recommended_structure_mib [MiB] Likewise for needed_structure_mib.
-- column: needed_at The start of the outage that needs needed_maxdepth.
-- column: needed_from_depth [messages] The depth then.
-- column: storage_advice What to do about each of its stores that is smaller than needed.
SELECT system, qmgr, queue,
       time_text(first_us, first_offset) AS start, time_text(last_us, v.utc_offset) AS "end",
       offset_text(v.utc_offset) AS utc_offset, seconds,
       backlog AS backlog_messages,
       time_text(worst_us, (SELECT utc_offset FROM zone WHERE origin_id = v.origin_id
                            AND from_us <= worst_us AND worst_us < to_us)) AS worst_at,
       first_limit, CAST(limit_name AS TEXT) AS limit_name, limit_s AS seconds_to_limit,
       duration_text(limit_s) AS limit_in,
       time_text(limit_from_us, (SELECT utc_offset FROM zone WHERE origin_id = v.origin_id
                                 AND from_us <= limit_from_us AND limit_from_us < to_us)) AS limit_at,
       spill_s AS spill_seconds, drain_s AS drain_seconds, best_get_rate AS best_get_per_second,
       iif(queues = 1, v.maxdepth, NULL) AS maxdepth, needed_maxdepth, needed_pages,
       needed_structure_mib, needed_sizes,
       notes(iif(limited < queues, 'maxdepth', NULL), iif(page_set_unknown, 'page set', NULL),
             iif(structure_unknown, 'structure', NULL), iif(pool_unknown, 'pool', NULL))
           AS unknown_limits,
       commands AS alter_command, resolution_seconds, source,
       notes(iif(extrapolated,
                 'extrapolated: no stretch that long is covered, so the mean rate fills in', NULL),
             iif(incomplete, 'too little time is covered for a rate, so the backlog is a lower bound',
                 NULL),
             iif(sampled, 'the worst stretch is only partly covered, so the backlog is a lower bound',
                 NULL),
             sample_note, demand_note,
             iif(members_missing > 0, 'not every member was seen, so the backlog is a lower bound',
                 NULL),
             iif(resolution_seconds > max(60, coalesce(limit_s, outage_s)) + 1,
                 'the intervals are too long to show short bursts', NULL),
             sizing_note, left_out,
             iif(first_limit IS NULL, 'no limit is known', NULL),
             iif(expands, 'the page set may expand first, if its volumes have room', NULL),
             iif(first_limit = 'structure', 'offloading to SMDS may put that off', NULL),
             iif(storage_advice IS NOT NULL AND first_limit = 'none',
                 'its storage is too small if other getters stop too, or at the peak rate', NULL),
             iif(unplaced > 0, iif(queues = 1, 'the queue', unplaced || ' of its queues')
                               || ' could not be placed in a page set or structure', NULL),
             iif(structure_use_unknown, 'the structure is taken as empty', NULL),
             iif(unsized AND needed_sizes IS NOT NULL, 'messages of unknown size are taken as short',
                 NULL),
             iif(sizes_vary AND needed_sizes IS NOT NULL,
                 'message sizes vary widely, so their room is an estimate', NULL),
             iif(dynamic, 'dynamic queues count as one', NULL),
             drain_note,
             CASE WHEN without_getter > 0 THEN 'no get rate was seen, so no drain time'
                  WHEN drain_s IS NULL AND never_behind
                  THEN 'a getter was never seen behind, so its speed and the drain time are unknown'
                  WHEN drain_s IS NULL THEN 'the best get rate seen would never clear the backlog'
                  WHEN never_behind
                  THEN 'a getter was never seen behind, so the drain time is only an upper bound' END,
             v.note, iif(growth_pct <> 0, printf('with %g%% growth', growth_pct), NULL)) AS note,
       recommended_maxdepth, recommended_pages, recommended_structure_mib,
       time_text(needed_from_us, (SELECT utc_offset FROM zone WHERE origin_id = v.origin_id
                                  AND from_us <= needed_from_us AND needed_from_us < to_us))
           AS needed_at,
       CAST(needed_from_depth AS INTEGER) AS needed_from_depth, storage_advice
FROM outage_verdict v
CROSS JOIN setting
ORDER BY limit_s NULLS LAST, backlog DESC, system, qmgr, queue, subject_id
