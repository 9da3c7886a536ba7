-- about: What the findings test in each queue's depth, fill time and depth events.
-- uses: threshold fill-time events queue_limit

-- Where MAXDEPTH changed after the period began, a depth is judged by the limit of its own time.
-- If it changed within the hour or interval, that is the least limit that could hold the depth.
CREATE TEMP TABLE queue_finding_then AS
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

CREATE INDEX temp.queue_finding_then_by_name ON queue_finding_then (name);

CREATE TEMP VIEW queue_finding_depth AS
SELECT system, qmgr, queue, start, "end", utc_offset, seconds, deepest, deepest_at, maxdepth,
       NULL AS note
FROM report_fill_time AS now
-- --maxdepth is only a guess, which a deep queue may just show to be wrong.
WHERE maxdepth_source <> 'option'
  AND 100.0 * deepest / maxdepth >= (SELECT min(low) FROM threshold WHERE measure = 'queue depth')
  AND NOT EXISTS (SELECT 1 FROM queue_finding_then
                  WHERE name = queue AND (system, qmgr) IS (now.system, now.qmgr))
UNION ALL
SELECT now.system, now.qmgr, queue, start, "end", utc_offset, seconds, past.deepest, past.deepest_at,
       past.maxdepth,
       iif(past.maxdepth <> now.maxdepth, printf('MAXDEPTH has since become %,d', now.maxdepth), NULL)
FROM report_fill_time AS now
CROSS JOIN queue_finding_then AS past
        ON name = queue AND (past.system, past.qmgr) IS (now.system, now.qmgr)
WHERE (SELECT every_s IS NULL FROM setting);

CREATE TEMP VIEW queue_finding AS
SELECT system, qmgr, queue AS subject, start, "end", utc_offset, seconds, 'queue fills' AS measure,
       peak_at AS at, fill_seconds_worst AS value,
       printf('From its deepest it has room for %,d messages: %s at the peak rate.',
              max(0, maxdepth - coalesce(deepest, 0)), fills_in)
       || iif(needed > maxdepth, printf(' To last %s at that rate it needs MAXDEPTH(%d).',
                                        duration_text(outage_s), needed), '') AS detail, note
FROM (SELECT *, min(999999999, coalesce(deepest, 0) + ceiling(peak_per_second * outage_s)) AS needed
      FROM report_fill_time, setting
      WHERE fill_seconds_worst <= (SELECT max(high) FROM threshold WHERE measure = 'queue fills'))
UNION ALL
SELECT system, qmgr, queue, start, "end", utc_offset, seconds, 'queue depth', deepest_at,
       100.0 * deepest / maxdepth, printf('It held %,d messages, of %,d.', deepest, maxdepth), note
FROM queue_finding_depth
UNION ALL
SELECT system, qmgr, queue, min(start), max("end"), max(utc_offset), sum(seconds),
       'queue ' || kind || ' events', min(coalesce(full_at, high_at)), count(*),
       'It held ' || printf('%,d', max(deepest)) || iif(max(deepest) > 0, ' messages.', NULL), NULL
FROM report_events
GROUP BY system, qmgr, queue, kind;
