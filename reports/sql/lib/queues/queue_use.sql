-- about: Whether each name was used in the period, on each queue manager and by each source, and
--   the times in which use of any queue would have shown.
-- uses: covered_span

-- Browses and opens are known by the hour, so at the period's edges they err towards use.
CREATE TEMP TABLE queue_use AS
SELECT upper(name) AS name, origin_id, shared, 'accounting' AS source,
       sum(profile_sum(puts_profile, hour_us, from_us, to_us)) AS puts,
       sum(profile_sum(gets_profile, hour_us, from_us, to_us) + browses) AS gets, 1 AS opened,
       NULL AS seconds, NULL AS first_us, NULL AS last_us
FROM scope
CROSS JOIN queue USING (origin_id)
CROSS JOIN queue_hour ON queue_hour.queue_id = queue.queue_id
                     AND hour_us > from_us - 3600000000 AND hour_us < to_us
GROUP BY queue.queue_id
UNION ALL
SELECT upper(opened.name), origin_id, 0, 'opened name', sum(puts), sum(gets), 1, NULL, NULL, NULL
FROM scope
CROSS JOIN queue USING (origin_id)
CROSS JOIN opened_name_hour AS opened ON opened.queue_id = queue.queue_id
                                     AND hour_us > from_us - 3600000000 AND hour_us < to_us
GROUP BY origin_id, opened.name
UNION ALL
-- A source that lists idle queues watches only those that it lists, and only if it gives gets.
SELECT upper(name), origin_id, shared, source, sum(puts), sum(gets + coalesce(browses, 0)),
       source = 'statistics' OR total(opens) + total(get_calls) > 0,
       sum(end_us - start_us) FILTER (WHERE puts + gets IS NOT NULL) / 1e6,
       min(start_us), max(end_us)
FROM scope
CROSS JOIN queue USING (origin_id)
CROSS JOIN queue_interval ON queue_interval.queue_id = queue.queue_id
                         AND end_us BETWEEN from_us AND to_us + 604800000000
WHERE start_us / 2 + end_us / 2 BETWEEN from_us AND to_us - 1
GROUP BY queue.queue_id, source;
CREATE INDEX temp.queue_use_by_name ON queue_use (name);

-- Statistics messages do not show remote queues.
CREATE TEMP TABLE queue_use_watch AS
SELECT qmgr, 1 AS sees_remote, start_us, end_us FROM covered_span JOIN scope USING (origin_id)
UNION ALL
SELECT qmgr, 0, start_us, end_us
FROM scope
CROSS JOIN statistics_interval ON statistics_interval.origin_id = scope.origin_id
                              AND end_us BETWEEN from_us AND to_us + 604800000000
WHERE start_us / 2 + end_us / 2 BETWEEN from_us AND to_us - 1;
CREATE INDEX temp.queue_use_watch_by_qmgr ON queue_use_watch (qmgr, end_us);

-- When configuration events saw a queue made. It cannot have been used before.
CREATE TEMP TABLE queue_use_birth AS
SELECT definition.name, max(valid_from_us) AS born_us
FROM queue_definition AS definition
JOIN origin ON origin.system = '' AND origin.qmgr = definition.qmgr
JOIN event ON event.origin_id = origin.origin_id AND time_us = valid_from_us
          AND reason = 2367 AND object = definition.name
WHERE source = 'event' AND definition.qmgr IN (SELECT qmgr FROM scope)
GROUP BY definition.name;
