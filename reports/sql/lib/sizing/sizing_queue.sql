-- about: The MAXDEPTH that each queue needs, and the room that its messages then take. The other
--   sizing tables use its words now, peak, standing, needed, possible and recommended. docs/sizing.md
--   has the rules. With a further growth factor g, needed becomes standing +
--   g x (needed - standing), and possible likewise.
-- uses: sized_queue sizing_replay sizing_rule
--
-- table: sizing_queue One row of sized_queue.
-- column: queue_key,system,qmgr,note
-- column: name,dynamic,shared,structure,page_set,origin_id As in known_queue.
-- column: is_fed As in sized_queue.
-- column: now [messages] Its MAXDEPTH; NULL if that is not known.
-- column: peak [messages] The greatest depth that was recorded.
-- column: standing [messages] The depth that was always there.
-- column: needed [messages] The greatest depth that --outage leaves, at the worst moment.
-- column: possible [messages] That, with the bursts that coarse or short data may hide.
-- column: recommended [messages] possible with the margin; within MQ's ceiling, and not below now.
--   NULL if it has no rate, unless it is too small even so.
-- column: too_large 1 if the ceiling cuts that short.
-- column: needed_from_us,needed_from_depth When that outage starts, and the depth then.
-- column: limit_s [s] The least time in which an outage reaches now; NULL if none passes it.
-- column: limit_from_us When that outage starts.
-- column: is_sample 1 if no covered stretch is as long as the outage.
-- column: is_unrated 1 if there is not even a mean rate to fill that in.
-- column: stored [messages] What its stores must hold: needed; for a sample, at least what its peak
--   rate would bring, up to MAXDEPTH.
-- column: pages,elements,smds_mib The room that those take in a page set, or in a structure and its
--   data sets.
-- column: fill The share of a structure that its messages may take. MQ's default rules offload
--   those over 32 KB from 70% full, those over 4 KB from 80%, and the rest from 90%.
-- column: object The queue as an ALTER command names it; NULL if none can.
-- column: command The MQSC that sets recommended, where now is less than needed.
-- column: is_coarse 1 if its intervals are as long as the outage.

CREATE TEMP TABLE sizing_queue (
    queue_key INTEGER PRIMARY KEY, system, qmgr, note, name, dynamic, shared, structure, page_set,
    origin_id INTEGER, is_fed, now, peak, standing, needed, possible, recommended, too_large,
    needed_from_us, needed_from_depth, limit_s, limit_from_us, is_sample, is_unrated, stored, pages, elements,
    smds_mib, fill, object, command, is_coarse
);

INSERT INTO sizing_queue
WITH sized AS (
    SELECT *, ceiling(needed - 1e-4) AS enough, ceiling(margin * possible - 1e-4) AS wanted,
           max(coalesce(maxdepth, 0), min(ceiling(margin * possible - 1e-4), most_maxdepth))
               AS recommended, resolution_seconds > 0.98 * outage_s AS is_coarse,
           iif(name GLOB '*[*]', NULL,
               printf('%s(%Q)%s', iif(dynamic, 'QMODEL', 'QLOCAL'), name,
                      iif(shared AND NOT dynamic, ' QSGDISP(SHARED)', ''))) AS object
    FROM sized_queue CROSS JOIN sizing_replay USING (queue_key) CROSS JOIN sizing_rule
    CROSS JOIN (SELECT outage_s FROM setting)
)
SELECT queue_key, system, qmgr,
       notes(CASE WHEN possible <= 1.02 * needed THEN NULL
                  WHEN extrapolated
                  THEN 'the advice allows for the peak rate, since the sample is short'
                  ELSE printf('the advice allows %.0f%% for bursts within intervals of %s',
                              100 * (possible / needed - 1), duration_text(resolution_seconds))
                       || iif(is_coarse AND possible > margin * needed, coarse_note, '') END,
             iif(is_after, 'it is deepest after the outage, because its getter was behind then', NULL),
             iif(enough > most_maxdepth,
                 'no MAXDEPTH is that large: spread the load over more queues', NULL),
             iif(deepest IS NULL, 'no depth was recorded, so the queue is taken as empty', NULL)),
       name, dynamic, shared, structure, page_set, origin_id, is_fed, maxdepth, deepest, standing, enough,
       possible, iif(incomplete AND NOT extrapolated AND limit_s IS NULL, NULL, recommended),
       wanted > most_maxdepth, needed_from_us, round(needed_from_depth),
       limit_s, limit_from_us, extrapolated, incomplete AND NOT extrapolated, stored, pages, elements,
       smds_mib,
       min(1 / margin, CASE WHEN longest_kept_bytes > 32768 THEN 0.7
                            WHEN longest_kept_bytes > 4096 THEN 0.8 ELSE 0.9 END / offload_margin),
       object,
       iif(enough > maxdepth AND recommended > maxdepth,
           'ALTER ' || object || printf(' MAXDEPTH(%d)', recommended), NULL), is_coarse
FROM sized;
