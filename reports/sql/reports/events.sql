-- title: Queue depth episodes
-- about: Each time that a queue passed its high mark or filled, until it fell to its low mark,
--   beside the fill time that the week before predicted. The prediction is an estimate: it takes
--   the busiest --peak window of that week, with nothing got.
-- question: What happened, and is the data sound?
-- rank: 260
-- needs: events
-- enable: ALTER QMGR PERFMEV(ENABLED), ALTER QLOCAL(name) QDPHIEV(ENABLED) QDPMAXEV(ENABLED), and
--   load the output of amqsevt -o json with --events
-- uses: episode episode_forecast queue_limit application_map
-- subject: queue
-- brief: queue start kind seconds deepest maxdepth predicted_fill_seconds observed_fill_seconds
-- spare: predicted_fill_seconds observed_fill_seconds maxdepth deepest
-- page-table: open
-- column: queue The queue.
-- column: kind full if it filled, high if it only passed QDEPTHHI, low if only the end was saved.
-- column: high_at When it passed QDEPTHHI.
-- column: full_at When a put first failed because it was full.
-- column: low_at When it fell to QDEPTHLO.
-- column: full_seconds [s] From full_at to low_at.
-- column: deepest [messages] The greatest depth that the events give.
-- column: maxdepth [messages] MAXDEPTH when the episode began.
-- column: earlier_peak_per_second [1/s] Puts in the busiest window of the week before.
-- column: earlier_peak_at When that window ended.
-- column: predicted_fill_seconds [s] From empty to full at that rate.
-- column: observed_fill_seconds [s] From empty to full at the pace at which it went from high to
--   full, gets included.
-- column: predicted_high_to_full_seconds [s] From the depth at high_at to full at the earlier rate.
-- column: high_to_full_seconds [s] How long that really took.
-- column: puts_per_second [1/s] Puts between high and full.
-- column: gets_per_second [1/s] Gets between high and full.
-- column: events How many events make up the episode.
WITH known AS (
    SELECT episode.*, peak_s, rate, peak_end_us, resolution_us, zone.utc_offset,
           coalesce(queue_limit.maxdepth, full_depth) AS maxdepth,
           queue_limit.maxdepth IS NULL AND full_depth IS NOT NULL AS maxdepth_inferred,
           iif(full_us >= high_us, (full_us - high_us) / 1e6, NULL) AS high_to_full_s,
           (SELECT utc_offset FROM zone WHERE origin_id = episode.origin_id
            AND from_us <= last_us AND last_us < to_us) AS last_offset
    FROM setting, episode
    JOIN zone ON zone.origin_id = episode.origin_id
             AND zone.from_us <= first_us AND first_us < zone.to_us
    LEFT JOIN episode_forecast ON episode_id = episode.rowid
    LEFT JOIN queue_limit ON queue_limit.queue_key = episode.queue_key
                         AND queue_limit.from_us <= first_us AND first_us < queue_limit.to_us
    WHERE app_wanted(coalesce(
        (SELECT application FROM application_map AS rule
         WHERE coalesce(job, transaction_name, channel) IS NULL
           AND name_matches(rule.queue, episode.queue) ORDER BY position), '(unassigned)'))
)
SELECT system, qmgr, queue,
       time_text(first_us, utc_offset) AS start, time_text(last_us, last_offset) AS "end",
       offset_text(utc_offset) AS utc_offset,
       iif(coalesce(high_us, full_us) IS NULL, NULL, (low_us - first_us) / 1e6) AS seconds,
       CASE WHEN full_us THEN 'full' WHEN high_us THEN 'high' ELSE 'low' END AS kind,
       time_text(high_us, utc_offset) AS high_at, time_text(full_us, utc_offset) AS full_at,
       time_text(low_us, last_offset) AS low_at, (low_us - full_us) / 1e6 AS full_seconds,
       deepest, maxdepth, rate AS earlier_peak_per_second,
       time_text(peak_end_us, utc_offset) AS earlier_peak_at,
       maxdepth / rate AS predicted_fill_seconds,
       iif(high_to_full_s > 0 AND full_depth > high_depth,
           high_to_full_s * maxdepth / (full_depth - high_depth), NULL) AS observed_fill_seconds,
       max(0, maxdepth - high_depth) / rate AS predicted_high_to_full_seconds,
       high_to_full_s AS high_to_full_seconds,
       iif(high_us, 1.0 * climb_puts / climb_s, NULL) AS puts_per_second,
       iif(high_us, 1.0 * climb_gets / climb_s, NULL) AS gets_per_second,
       events,
       notes(iif(low_us IS NULL, 'no Low event: its end is not known', NULL),
             iif(coalesce(high_us, full_us) IS NULL, 'its start is not known', NULL),
             iif(high_to_full_s = 0, 'high and full in the same second', NULL),
             iif(maxdepth_inferred, 'MAXDEPTH is taken from the depth when full', NULL),
             iif(maxdepth IS NULL, 'no MAXDEPTH', NULL),
             iif(rate IS NULL, 'no earlier puts to predict from', NULL),
             iif(resolution_us > 1.5e6 * peak_s, 'the earlier peak is a lower bound', NULL)) AS note
FROM known
ORDER BY full_us IS NULL, high_us IS NULL, low_us IS NOT NULL, low_us - first_us DESC, system, qmgr,
         queue, first_us, kind
