-- title: Time to fill a queue
-- about: How long each queue would take to reach MAXDEPTH if its getter stopped. Rates include
--   --growth. For an application, structure or total, the rates are of all its queues, and the
--   limit and the times are those of the one that fills soonest.
-- rank: 30
-- needs: 116.1 115.216 STATQ statistics
-- enable: START TRACE(ACCTG) DEST(SMF) CLASS(3), or START TRACE(STAT) DEST(SMF) CLASS(5) with STATQ(ON)
-- uses: subject_flow queue_demand by_subject
-- subject: queue
-- takes: every by growth
-- brief: queue maxdepth deepest avg_per_second peak_per_second fills_in note
-- page-table: open
-- chart: Depth; line deepest greatest depth; limit maxdepth MAXDEPTH; episodes;
--   show 2
-- chart: Queues that fill soonest if their getter stops; bars fill_seconds_worst; low; ahead
-- column: queue The base queue, or the model of dynamic queues. A shared queue has one row for its
--   sharing group.
-- column: maxdepth [messages] The queue's limit, from --queues or --maxdepth. SMF does not hold it.
-- column: maxdepth_source The file that gave it, event, or option for --maxdepth.
-- column: deepest [messages] The greatest depth seen.
-- column: puts [messages] Successful MQPUT and MQPUT1 calls.
-- column: avg_per_second [messages/s] Puts over covered time.
-- column: peak_per_second [messages/s] The rate in the busiest --peak window.
-- column: fill_seconds_avg [s] maxdepth over the mean rate.
-- column: fill_seconds_peak [s] maxdepth over the peak rate.
-- column: fill_seconds_worst [s] The room above deepest over the peak rate; over the rate in the
--   busiest minute where that is shorter than --peak.
-- column: fills_in fill_seconds_worst in words.
-- column: peak_at The start of the busiest window.
-- column: deepest_at The minute in which the greatest depth was recorded.
-- column: soonest_queue The queue that the limit and the times belong to.
-- column: resolution_seconds [s] How finely the data shows when messages were put.
-- column: source Where the figures come from: 116, 115.216, statistics or STATQ. Two sources for
--   the same time are never added.
-- column: members_seen The queue managers whose records cover the queue.
-- column: members_known The queue managers that can use it: 1, or those of its sharing group.
WITH room AS (
    SELECT *, max(0, maxdepth - coalesce(deepest, 0)) * 1.0 AS room FROM queue_demand
),
fill AS (
    SELECT s.subject_id, bucket, utc_offset * (bucket <> 0) AS clock, name, dynamic, maxdepth,
           maxdepth_source, deepest, maxdepth IS NULL AND puts > 0 AS unlimited,
           1.0 * maxdepth / put_rate AS avg_s, 1.0 * maxdepth / peak_put_rate AS peak_s,
           room / iif(room / peak_put_rate < peak_s, minute_put_rate, peak_put_rate) AS worst_s
    FROM room CROSS JOIN by_subject_queue s USING (queue_key)
),
soonest AS (
    SELECT *, min(coalesce(worst_s, 1e999)), total(unlimited) AS unlimited_queues
    FROM fill
    GROUP BY subject_id, bucket, clock
)
SELECT f.system, f.qmgr, f.queue,
       row_start(f.bucket, f.first_us, f.first_offset) AS start,
       row_end(f.bucket, f.last_us, f.utc_offset) AS "end",
       offset_text(f.utc_offset) AS utc_offset, f.seconds,
       iif("by" = 'queue' OR worst_s IS NOT NULL, s.maxdepth, NULL) AS maxdepth,
       iif("by" = 'queue' OR worst_s IS NOT NULL, maxdepth_source, NULL) AS maxdepth_source,
       iif(worst_s IS NULL, f.deepest, s.deepest) AS deepest, CAST(round(puts) AS INTEGER) AS puts,
       put_rate * (1 + growth_pct / 100.0) AS avg_per_second,
       peak_put_rate * (1 + growth_pct / 100.0) AS peak_per_second,
       avg_s AS fill_seconds_avg, s.peak_s AS fill_seconds_peak, worst_s AS fill_seconds_worst,
       duration_text(worst_s) AS fills_in, time_text(peak_put_us, peak_put_offset) AS peak_at,
       iif(worst_s IS NULL OR s.deepest = f.deepest, time_text(deepest_us, deepest_offset), NULL)
           AS deepest_at,
       iif(worst_s IS NULL, NULL, name) AS soonest_queue,
       resolution_seconds, source, members_seen, members_known,
       notes(CASE WHEN puts = 0 THEN 'no puts'
                  WHEN unlimited_queues = 0 THEN NULL
                  WHEN "by" = 'queue' THEN 'no MAXDEPTH: give --queues or --maxdepth'
                  ELSE printf('no MAXDEPTH for %d of its queues', unlimited_queues) END,
             iif(puts = 0, NULL, put_note),
             iif(worst_s IS NOT NULL AND dynamic,
                 'its dynamic queues count as one, so the times are lower bounds', NULL),
             iif(worst_s IS NOT NULL AND s.deepest IS NULL, 'no depth was recorded', NULL),
             iif(growth_pct <> 0, printf('with %g%% growth', growth_pct), NULL)) AS note
FROM soonest s
CROSS JOIN subject_flow_run f ON f.subject_id = s.subject_id AND f.bucket = s.bucket
                             AND f.utc_offset * (f.bucket <> 0) = clock
CROSS JOIN setting
ORDER BY iif(f.bucket = 0, worst_s, 0) NULLS LAST, iif(f.bucket = 0, peak_put_rate, 0) DESC,
         f.subject_id, f.bucket, f.first_us
