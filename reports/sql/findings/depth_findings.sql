-- about: Queues that came near MAXDEPTH, or could reach it in an outage.
-- uses: fill-time known_queue queue_limit
--
-- subjects: queue_depth_measure
--
-- finding: queue-at-maxdepth; critical; queue_depth at least 100 % of MAXDEPTH
-- headline: Queue reached MAXDEPTH
-- advice: Further puts fail with reason 2053. Find out why its getter fell behind, and raise
--   MAXDEPTH with ALTER QLOCAL.
-- measure: The greatest depth, against the MAXDEPTH that a definition gave at the time
-- source: MQ
--
-- finding: queue-deep; warning; queue_depth at least 80 % of MAXDEPTH
-- headline: Queue near MAXDEPTH
-- advice: The residency report shows when its getter fell behind. Add getters, or raise MAXDEPTH
--   with ALTER QLOCAL.
-- measure: The greatest depth, against the MAXDEPTH that a definition gave at the time
-- source: The default QDEPTHHI
--
-- subjects: queue_fill_measure
--
-- finding: queue-fills; warning; queue_fills at most --outage s
-- headline: Queue could fill during an outage
-- advice: Before raising MAXDEPTH, see the outage report: it replays the real arrivals, which may
--   need less, and tests the page set or structure too.
-- measure: `fill_seconds_worst` in `fill-time`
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

CREATE TEMP VIEW queue_fill_measure AS
SELECT system, qmgr, start, "end", utc_offset, seconds, queue AS subject, peak_at AS at, note,
       fill_seconds_worst AS queue_fills,
       printf('From its deepest it has room for %,d messages: %s at the peak rate.',
              max(0, maxdepth - coalesce(deepest, 0)), fills_in)
       || iif(needed > maxdepth, printf(' To last %s at that rate it needs MAXDEPTH(%d).',
                                        duration_text(outage_s), needed), '') AS detail
FROM (SELECT fill.*, outage_s,
             min(999999999, coalesce(deepest, 0) + ceiling(peak_per_second * outage_s)) AS needed
      FROM report_fill_time AS fill, setting);
