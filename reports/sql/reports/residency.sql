-- title: Time on the queue
-- about: How long messages waited between their put and their get. With --growth, an estimate of
--   the longest wait if more had arrived and the getter were no faster than it was seen to be.
-- question: How do messages flow?
-- rank: 20
-- needs: 116.1 115.216 STATQ statistics
-- enable: START TRACE(ACCTG) DEST(SMF) CLASS(3), or START TRACE(STAT) DEST(SMF) CLASS(5) with STATQ(ON)
-- needs-also: a queue that was got from
-- uses: subject_flow projected_flow by_subject
-- subject: queue
-- takes: every by growth
-- filters: shift
-- brief: queue gets avg_seconds min_seconds max_seconds max_at projected_max_seconds projection
-- spare: min_seconds max_at gets projection projected_max_seconds
-- chart: Longest wait on the queue; lines max_seconds; worst max_seconds
-- chart: Mean wait on the busiest queues; lines avg_seconds; worst gets
-- chart: Mean wait, by application; lines avg_seconds; worst avg_seconds; by app
-- chart: Waits in one application; line mean_max_seconds mean of longest; line avg_seconds mean;
--   line mean_min_seconds mean of shortest; worst gets; by app; show 1
-- column: queue The base queue, or the model of dynamic queues. A shared queue has one row for its
--   sharing group.
-- column: gets [messages] Successful destructive gets.
-- column: avg_seconds [s] The mean wait of the messages got or browsed.
-- column: min_seconds [s] The shortest wait.
-- column: max_seconds [s] The longest wait.
-- column: max_at The minute in which the task that saw it closed the queue or was recorded.
-- column: mean_min_seconds [s] The mean, over tasks, of the shortest wait that each saw.
-- column: mean_max_seconds [s] The mean, over tasks, of the longest wait that each saw.
-- column: browses [messages] Successful browses.
-- column: oldest_seconds [s] The greatest age of a waiting message that queue statistics saw.
-- column: projected_max_seconds [s] max_seconds, lengthened by the delay that a replay
--   with --growth more arrivals adds. For several queues, that of the worst.
-- column: projection With --growth, what that figure is. It is an estimate if the getter was seen at
--   full stretch, or need go no faster than it went. Otherwise it is an upper bound, which can be
--   hundreds of times too long.
-- column: best_get_per_second [messages/s] The best get rate seen, less backouts. The replay uses it.
-- column: source Where the figures come from: 116, 115.216, statistics or STATQ. Two sources for
--   the same time are never added.
-- column: members_seen The queue managers whose records cover the queue.
-- column: members_known The queue managers that can use it: 1, or those of its sharing group.
-- column: left_waiting [messages] Those still on the queue at the end, whose waits are in no figure.
--   From accounting it is a lower bound.
WITH projected AS MATERIALIZED (
    SELECT subject_id, bucket, utc_offset, max(wait_us) AS wait_us, best_get_rate, bound, overloaded
    FROM (SELECT s.subject_id, bucket, clock_of(utc_offset) AS utc_offset, best_get_rate,
                 extra_wait_us >= 1000 AND NOT getter_was_limit AS bound,
                 iif(best_get_rate > 0, max(0, max_wait_us + extra_wait_us), NULL) AS wait_us,
                 demand_rate * (1 + growth_pct / 100.0) > best_get_rate AS overloaded
          FROM setting
          CROSS JOIN by_subject_queue s
          CROSS JOIN projected_flow q ON q.subject_id = s.queue_key
          WHERE growth_pct <> 0 AND max_wait_us IS NOT NULL)
    GROUP BY subject_id, bucket, utc_offset
),
shown AS NOT MATERIALIZED (
    SELECT f.system, f.qmgr, f.queue,
           row_start(f.bucket, f.first_us, f.first_offset) AS start,
           row_end(f.bucket, f.last_us, f.utc_offset) AS "end",
           offset_text(f.utc_offset) AS utc_offset, f.seconds,
           CAST(round(gets) AS INTEGER) AS gets,
           avg_wait_us / 1e6 AS avg_seconds, min_wait_us / 1e6 AS min_seconds,
           max_wait_us / 1e6 AS max_seconds, time_text(max_wait_at_us, max_wait_offset) AS max_at,
           mean_min_wait_us / 1e6 AS mean_min_seconds, mean_max_wait_us / 1e6 AS mean_max_seconds,
           CAST(round(browses) AS INTEGER) AS browses, oldest_us / 1e6 AS oldest_seconds,
           iif(growth_pct = 0, max_wait_us, p.wait_us) / 1e6 AS projected_max_seconds,
           iif(p.wait_us IS NULL, NULL, iif(bound, 'upper bound', 'estimate')) AS projection,
           coalesce(p.best_get_rate, f.best_get_rate) AS best_get_per_second,
           source, members_seen, members_known,
           notes(iif(members_seen < members_known,
                     members_seen || ' of ' || members_known || ' members seen', NULL),
                 CASE WHEN estimated_waits THEN 'the mean is MQ''s own estimate'
                      -- TOTLATNT wraps at 2^52 microseconds.
                      WHEN max_wait_us > 3600e6 AND (max_wait_us - avg_wait_us) * timed_gets > 1 << 52
                      THEN 'MQ''s sum of these waits may have wrapped, so the mean is a lower bound'
                      WHEN timed_gets > 0 THEN NULL
                      WHEN gets > 0 OR browses > 0 THEN 'no believable wait was recorded'
                      WHEN gets = 0 THEN 'no message was got' END,
                 iif(is_stuck, printf('%,d messages were left waiting, so the waits are lower bounds',
                                      left_waiting), NULL),
                 iif(has_shift() AND left_waiting IS NULL AND puts > 1.01 * gets + 1,
                     'more were put than got in the shift, and their waits are not in it', NULL),
                 iif(expired_messages >= max(1, gets / 100.0),
                     printf('%,d messages expired, and are in no wait', round(expired_messages)),
                     NULL),
                 drain_note, demand_note,
                 iif(browses > 0 AND timed_gets > 0 AND NOT estimated_waits,
                     'browsed messages count in the waits', NULL),
                 iif(apportioned, 'figures for part of an hour are shares of the hour''s', NULL),
                 CASE WHEN growth_pct = 0 OR timed_gets = 0 THEN NULL
                      WHEN p.wait_us IS NULL THEN 'no longest wait or no get rate, so no projection'
                      WHEN bound
                      THEN 'the getter was not seen at full stretch, so the projection is only an '
                           || 'upper bound'
                      WHEN overloaded
                      THEN 'arrivals would outrun the getter, so the wait grows for as long as they last'
                 END) AS note,
           left_waiting
    -- At the peak rate, the first of those left waiting came this long ago, or longer.
    FROM (SELECT *, left_waiting > 0 AND max(coalesce(oldest_us, 0),
                                             coalesce(1e6 * left_waiting / peak_put_rate, 0))
                                         > max(60e6, coalesce(max_wait_us, 0)) AS is_stuck
          FROM subject_flow_run) f
    CROSS JOIN setting
    LEFT JOIN projected p ON p.subject_id = f.subject_id AND p.bucket = f.bucket
                         AND p.utc_offset = clock_of(f.utc_offset)
    WHERE NOT idle AND (gets > 0 OR get_calls > 0 OR timed_gets > 0 OR max_wait_us IS NOT NULL
                        OR oldest_us > 0 OR is_stuck OR (f.bucket = 0 AND puts > 0))
    ORDER BY f.subject_id, f.bucket, f.first_us
)
-- A timeline's many rows come in order already.
SELECT * FROM shown WHERE is_timeline()
UNION ALL
SELECT * FROM (SELECT * FROM shown WHERE NOT is_timeline()
               ORDER BY -- An upper bound says nothing of how bad a queue is.
                        coalesce(iif(projection = 'estimate', projected_max_seconds, NULL),
                                 max_seconds, avg_seconds) DESC, system, qmgr, queue)
