-- about: Queues that came near MAXDEPTH, or could reach it in an outage.
-- uses: fill-time known_queue queue_limit sizing_queue
-- remember: daily
--
-- subjects: queue_depth_measure
--
-- finding: queue-at-maxdepth; critical; queue_depth at least 100 % of MAXDEPTH
-- evidence: fill-time deepest
-- headline: Queue reached MAXDEPTH
-- advice: Further puts fail with reason 2053. Find out why its getter fell behind, and raise
--   MAXDEPTH with ALTER QLOCAL.
-- measure: The greatest depth, against the MAXDEPTH that a definition gave at the time
-- source: MQ
--
-- finding: queue-deep; warning; queue_depth at least 80 % of MAXDEPTH
-- evidence: fill-time deepest
-- headline: Queue near MAXDEPTH
-- advice: The residency report shows when its getter fell behind. Add getters, or raise MAXDEPTH
--   with ALTER QLOCAL.
-- measure: The greatest depth, against the MAXDEPTH that a definition gave at the time
-- source: The default QDEPTHHI
--
-- subjects: queue_fill_measure
--
-- finding: queue-fills; warning; queue_fills at most --outage s
-- evidence: outage backlog_messages limit_in
-- headline: Queue could fill during an outage
-- advice: Check in the outage report that its page set or structure has room for that many
--   messages.
-- measure: The least time to MAXDEPTH in `outage`. For a sample shorter than the outage, and in a
--   timeline, `fill_seconds_worst` in `fill-time`
-- source: ours

-- The worst depth of each queue whose MAXDEPTH changed after the period began, against the limit of
-- its own time. If the limit changed within that hour or interval, the least one that could hold
-- the depth is taken. A timeline needs none of this: each of its rows has its own limit.
CREATE TEMP TABLE _depth_then AS
WITH changed AS MATERIALIZED (
    SELECT DISTINCT queue_key, system, qmgr, name, origin_id
    FROM queue_limit AS later
    CROSS JOIN known_queue USING (queue_key)
    WHERE (SELECT every_s IS NULL FROM setting)
      AND EXISTS (SELECT 1 FROM scope
                  WHERE origin_id = known_queue.origin_id AND later.from_us > from_us
                    AND (later.from_us < to_us OR maxdepth_source = 'event'))
      AND EXISTS (SELECT 1 FROM queue_limit WHERE queue_key = later.queue_key
                  AND to_us = later.from_us AND maxdepth IS NOT later.maxdepth)
),
reach AS (
    SELECT queue_key, queue_id, from_us, to_us
    FROM changed CROSS JOIN known_queue_row AS member USING (queue_key)
    CROSS JOIN scope ON scope.origin_id = member.origin_id
),
depth AS (
    SELECT queue_key, deepest, hour_us AS start_us, hour_us + 3600000000 AS end_us,
           hour_us + 60000000 * deepest_minute AS at_us
    FROM reach CROSS JOIN queue_hour USING (queue_id)
    WHERE hour_us > from_us - 3600000000 AND hour_us < to_us AND at_us >= from_us AND at_us < to_us
    UNION ALL
    SELECT queue_key, deepest, start_us, end_us, (end_us - 1000000) / 60000000 * 60000000
    FROM reach CROSS JOIN queue_interval USING (queue_id)
    WHERE end_us > from_us AND (start_us + end_us) / 2 BETWEEN from_us AND to_us - 1
),
judged AS (
    SELECT *, (SELECT coalesce(min(maxdepth) FILTER (WHERE maxdepth >= deepest), max(maxdepth))
               FROM queue_limit WHERE queue_key = depth.queue_key AND from_us < end_us
                 AND to_us > start_us AND maxdepth_source <> 'option') AS maxdepth
    FROM depth
),
worst AS (
    SELECT *, row_number() OVER (PARTITION BY queue_key
                                 ORDER BY 1.0 * deepest / maxdepth DESC, at_us) AS place
    FROM judged
)
SELECT system, qmgr, name, deepest, maxdepth,
       time_text(at_us, (SELECT utc_offset FROM zone WHERE origin_id = changed.origin_id
                         AND from_us <= at_us AND at_us < to_us)) AS deepest_at
FROM worst JOIN changed USING (queue_key)
WHERE place = 1;

CREATE INDEX temp._depth_then_by_name ON _depth_then (name);

CREATE TEMP VIEW queue_depth_measure AS
WITH depth AS (
    SELECT system, qmgr, queue, start, "end", utc_offset, seconds, deepest, deepest_at, maxdepth,
           NULL AS note
    FROM report_fill_time AS now
    -- --maxdepth is only a guess, which a deep queue may just show to be wrong.
    WHERE maxdepth_source <> 'option'
      AND NOT EXISTS (SELECT 1 FROM _depth_then
                      WHERE name = queue AND (system, qmgr) IS (now.system, now.qmgr))
    UNION ALL
    SELECT now.system, now.qmgr, queue, start, "end", utc_offset, seconds, past.deepest,
           past.deepest_at, past.maxdepth,
           iif(past.maxdepth <> now.maxdepth, printf('MAXDEPTH has since become %,d', now.maxdepth),
               NULL)
    FROM report_fill_time AS now
    CROSS JOIN _depth_then AS past
            ON name = queue AND (past.system, past.qmgr) IS (now.system, now.qmgr)
    WHERE (SELECT every_s IS NULL FROM setting)
)
SELECT system, qmgr, start, "end", utc_offset, seconds, queue AS subject, deepest_at AS at, note,
       100.0 * deepest / maxdepth AS queue_depth,
       printf('It held %,d messages, of %,d.', deepest, maxdepth) AS detail
FROM depth;

CREATE TEMP TABLE _depth_fills AS
SELECT *, time_text(limit_from_us, (SELECT utc_offset FROM zone WHERE origin_id = z.origin_id
                                    AND from_us <= limit_from_us AND limit_from_us < to_us)) AS limit_at,
       CASE WHEN needed <= now
            THEN printf('At its mean rate it needs %,d; to allow for the peak, set MAXDEPTH(%d).',
                        needed, recommended)
            WHEN too_large AND needed > recommended
            THEN printf('It needs room for %,d messages, which is more than MAXDEPTH can be:'
                        || ' spread the load over more queues.', needed)
            ELSE printf('To last %s it needs %,d; with the margin, set MAXDEPTH(%d).',
                        duration_text(outage_s), needed, recommended) END AS remedy
FROM sizing_queue z CROSS JOIN (SELECT outage_s FROM setting)
WHERE is_fed AND (limit_s IS NOT NULL OR is_sample);

CREATE INDEX temp._depth_fills_by_name ON _depth_fills (name);

-- A peak rate seldom lasts. It stands in only where the replay cannot answer.
CREATE TEMP VIEW queue_fill_measure AS
WITH fill AS (
    SELECT f.*, limit_s, limit_at, remedy, limit_s IS NOT NULL AND every_s IS NULL AS is_replayed
    FROM report_fill_time f
    CROSS JOIN _depth_fills z ON name = +queue AND (z.system, z.qmgr) IS (f.system, f.qmgr)
    CROSS JOIN setting
)
SELECT system, qmgr, start, "end", utc_offset, seconds, queue AS subject,
       iif(is_replayed, limit_at, peak_at) AS at, note,
       iif(is_replayed, limit_s, fill_seconds_worst) AS queue_fills,
       CASE WHEN NOT is_replayed
            THEN printf('At its deepest it had room for %,d more messages: %s at the peak rate.',
                        max(0, maxdepth - coalesce(deepest, 0)), fills_in)
            WHEN limit_s = 0 THEN printf('It had no room left under MAXDEPTH %,d.', maxdepth)
            ELSE printf('If its getter stopped, it could reach MAXDEPTH %,d in %s.', maxdepth,
                        duration_text(limit_s)) END || ' ' || remedy AS detail
FROM fill;
