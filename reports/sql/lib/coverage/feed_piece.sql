-- about: How much of the period the inputs other than SMF cover: performance events, statistics
--   messages and published metrics. An interval belongs to the bucket that holds its midpoint.
-- uses: event_origin
--
-- takes: every
-- table: feed_piece One kind of input from one queue manager in one bucket, at one UTC offset.
-- column: origin_id,bucket,utc_offset,first_us,last_us
-- column: kind "events", "statistics", a class of metrics such as "STATQ", or "other metrics".
-- column: records How many events, statistics intervals or publications there were.
-- column: covered_us [microseconds] The time that they cover, with overlaps counted once; NULL for
--   events.
-- column: gaps How many intervals began over 1 s after the one before had ended; NULL for events.

CREATE TEMP TABLE feed_piece AS
WITH interval AS (
    -- A first publication may go back to start-up, so it covers no time.
    SELECT origin_id, coalesce(nullif(class, ''), 'other metrics') AS kind,
           time_us - max(iif(is_first, 0, interval_us)) AS start_us, time_us AS end_us,
           count(*) AS records
    FROM scope
    CROSS JOIN publication USING (origin_id)
    WHERE time_us BETWEEN from_us AND to_us + 86400000000
    GROUP BY origin_id, time_us, class
    UNION ALL
    SELECT origin_id, 'statistics', start_us, end_us, 1
    FROM scope
    CROSS JOIN statistics_interval USING (origin_id)
    WHERE end_us BETWEEN from_us AND to_us + 604800000000
    UNION ALL
    SELECT home.origin_id, 'events', min(time_us), max(time_us), count(*)
    FROM event_origin AS home
    CROSS JOIN event ON event.origin_id = event_origin_id AND time_us >= from_us AND time_us < to_us
    WHERE type = 45
    GROUP BY home.origin_id, time_us / 60000000
),
placed AS (
    SELECT interval.*, zone.utc_offset, (start_us + end_us) / 2 AS middle_us,
           max(end_us) OVER (PARTITION BY origin_id, kind ORDER BY start_us, end_us
                             ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING) AS reached_us
    FROM interval
    CROSS JOIN scope USING (origin_id)
    CROSS JOIN zone USING (origin_id)
    WHERE middle_us >= max(scope.from_us, zone.from_us) AND middle_us < min(scope.to_us, zone.to_us)
)
SELECT origin_id, kind, bucket_of(middle_us, utc_offset) AS bucket, utc_offset,
       min(start_us) AS first_us, max(end_us) AS last_us, sum(records) AS records,
       iif(kind = 'events', NULL,
           sum(max(0, end_us - max(start_us, coalesce(reached_us, start_us))))) AS covered_us,
       iif(kind = 'events', NULL, count(*) FILTER (WHERE start_us > reached_us + 1000000)) AS gaps
FROM placed
WHERE in_shift(start_us, end_us, utc_offset)
GROUP BY origin_id, kind, bucket, utc_offset;
