-- title: Time to fill a queue
-- about: How long each queue would take to reach MAXDEPTH if its getter stopped and a rate
--   held. Rates include --growth. For an application, structure or total, the rates are of all its
--   queues, and the limit and the times are those of the one that fills soonest. The report outage
--   replays the arrivals as they came, and says what to set.
-- question: What runs out first, and what size is needed?
-- rank: 30
-- needs: 116.1 115.216 STATQ statistics
-- enable: START TRACE(ACCTG) DEST(SMF) CLASS(3), or START TRACE(STAT) DEST(SMF) CLASS(5) with STATQ(ON)
-- uses: subject_flow subject_demand sizing_queue
-- subject: queue
-- takes: every by growth
-- filters: shift
-- common-note: resolution_seconds puts are spread over more than the peak window, so the true peak
--   may differ, and is often higher
-- brief: queue maxdepth deepest avg_per_second peak_per_second fills_in note
-- spare: avg_per_second deepest peak_per_second
-- chart: Depth; line deepest greatest depth; limit maxdepth MAXDEPTH; episodes;
--   show 2
-- chart: Time to fill at worst: from the greatest depth, at the peak rate;
--   bars fill_seconds_worst; low; ahead
-- column: queue The base queue, or the model of dynamic queues. A shared queue has one row for its
--   sharing group.
-- column: maxdepth [messages] The queue's limit, from --queues or --maxdepth. SMF does not hold it.
-- column: maxdepth_source The file that gave it, event, or option for --maxdepth.
-- column: deepest [messages] The greatest depth seen.
-- column: puts [messages] Successful MQPUT and MQPUT1 calls.
-- column: avg_per_second [messages/s] Puts over covered time, with those refused and without those
--   backed out.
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
WITH fill AS NOT MATERIALIZED (
    SELECT *, max(0, maxdepth - coalesce(deepest, 0)) * 1.0 AS room FROM subject_demand
),
soonest AS NOT MATERIALIZED (
    SELECT f.*, queue_key, outage_s, name, dynamic, d.maxdepth, maxdepth_source, d.deepest AS queue_deepest, "by",
           growth_pct, 1.0 * d.maxdepth / d.put_rate AS avg_s,
           1.0 * d.maxdepth / d.peak_put_rate AS peak_s,
           -- The other columns of d are those of the queue that has this least time.
           nullif(min(coalesce(room / iif(room / d.peak_put_rate < peak_s, d.minute_put_rate,
                                          d.peak_put_rate), 1e999)), 1e999) AS worst_s,
           total(d.maxdepth IS NULL AND is_fed) AS unlimited_queues, total(is_fed) > 0 AS any_fed
    FROM (SELECT subject_id, system, qmgr, queue, source, put_note, bucket, first_us, last_us,
                 utc_offset, first_offset, seconds, members_seen, members_known, puts, deepest,
                 deepest_us, deepest_offset, demand_rate, peak_demand_rate, peak_demand_us,
                 peak_demand_offset, resolution_seconds
          FROM subject_flow_run) f
    CROSS JOIN fill d ON d.subject_id = f.subject_id AND d.bucket = f.bucket
                     AND d.clock = clock_of(f.utc_offset)
    CROSS JOIN setting
    GROUP BY f.subject_id, f.bucket, f.first_us, f.utc_offset
),
shown AS NOT MATERIALIZED (
    SELECT system, qmgr, queue, row_start(bucket, first_us, first_offset) AS start,
           row_end(bucket, last_us, utc_offset) AS "end", offset_text(utc_offset) AS utc_offset,
           seconds, iif("by" = 'queue' OR worst_s IS NOT NULL, maxdepth, NULL) AS maxdepth,
           iif("by" = 'queue' OR worst_s IS NOT NULL, maxdepth_source, NULL) AS maxdepth_source,
           iif(worst_s IS NULL, deepest, queue_deepest) AS deepest,
           CAST(round(puts) AS INTEGER) AS puts,
           demand_rate * (1 + growth_pct / 100.0) AS avg_per_second,
           peak_demand_rate * (1 + growth_pct / 100.0) AS peak_per_second,
           avg_s AS fill_seconds_avg, peak_s AS fill_seconds_peak, worst_s AS fill_seconds_worst,
           duration_text(worst_s) AS fills_in,
           time_text(peak_demand_us, peak_demand_offset) AS peak_at,
           iif(worst_s IS NULL OR queue_deepest = deepest, time_text(deepest_us, deepest_offset), NULL)
               AS deepest_at,
           iif(worst_s IS NULL, NULL, name) AS soonest_queue,
           resolution_seconds, source, members_seen, members_known,
           notes(CASE WHEN NOT any_fed THEN 'no puts'
                      WHEN unlimited_queues = 0 THEN NULL
                      WHEN "by" = 'queue' THEN 'no MAXDEPTH: give --queues or --maxdepth'
                      ELSE printf('no MAXDEPTH for %d of its queues', unlimited_queues) END,
                 iif(any_fed, put_note, NULL),
                 iif(worst_s IS NOT NULL AND dynamic,
                     'its dynamic queues count as one, so the times are lower bounds', NULL),
                 iif(worst_s < outage_s AND (SELECT needed <= now AND NOT is_sample AND NOT has_shift()
                                             FROM sizing_queue z
                                             WHERE z.queue_key = soonest.queue_key),
                     'the peak did not last: no replayed outage fills it', NULL),
                 iif(worst_s IS NOT NULL AND queue_deepest IS NULL, 'no depth was recorded', NULL),
                 iif(growth_pct <> 0, printf('with %g%% growth', growth_pct), NULL)) AS note
    FROM soonest
)
-- A timeline's many rows come in order already.
SELECT * FROM shown WHERE is_timeline()
UNION ALL
SELECT * FROM (SELECT * FROM shown WHERE NOT is_timeline()
               ORDER BY fill_seconds_worst NULLS LAST, peak_per_second DESC, system, qmgr, queue)
