-- about: How the hours of the task roll-up fall into buckets. An hour is cut where the period, the
--   shift, a bucket or a UTC offset ends: with --every 15m, each hour is four slices.
-- uses: covered_span
--
-- takes: every
-- table: task_slice One part of an hour that has class 3 accounting.
-- column: origin_id,bucket,utc_offset
-- column: hour_us The hour's start, as in task_hour.
-- column: from_us,to_us The slice's bounds, on whole minutes.
--
-- table: task_bucket One bucket of one queue manager.
-- column: origin_id,system,qmgr,bucket,clock,first_us,last_us,first_offset,utc_offset
-- column: seconds [s] The time in it that accounting covers.

CREATE TEMP TABLE _task_slice_minute AS
WITH RECURSIVE minute(into_us) AS (
    SELECT 0 UNION ALL SELECT into_us + 60000000 FROM minute WHERE into_us < 3540000000
)
SELECT into_us FROM minute;

-- Without a type, hour_us could not be found by the index when it is compared with one that has.
CREATE TEMP TABLE _task_slice_cover (origin_id INTEGER, hour_us INTEGER, start_us, end_us);

INSERT INTO _task_slice_cover
WITH RECURSIVE piece(origin_id, hour_us, start_us, end_us) AS (
    SELECT origin_id, start_us - start_us % 3600000000, start_us, end_us FROM covered_span
    UNION ALL
    SELECT origin_id, hour_us + 3600000000, start_us, end_us FROM piece
    WHERE hour_us + 3600000000 < end_us
)
SELECT * FROM piece;

CREATE INDEX _task_slice_cover_hour ON _task_slice_cover (origin_id, hour_us);

CREATE TEMP TABLE task_slice (
    origin_id INTEGER, hour_us INTEGER, bucket, utc_offset INTEGER, from_us INTEGER, to_us INTEGER
);

-- A minute belongs where it starts, so each bound is rounded up to a whole minute.
INSERT INTO task_slice
WITH RECURSIVE hour AS (
    SELECT origin_id, hour_us FROM temp.scope CROSS JOIN task_hour USING (origin_id)
    WHERE hour_us > from_us - 3600000000 AND hour_us < to_us
    GROUP BY scope.origin_id, hour_us
    UNION
    SELECT origin_id, hour_us FROM _task_slice_cover
),
rest (origin_id, hour_us, utc_offset, from_us, to_us) AS (
    SELECT origin_id, hour_us, z.utc_offset,
           hour_us + (max(hour_us, s.from_us, z.from_us, w.from_us) - hour_us + 59999999) / 60000000
               * 60000000 AS first_us,
           hour_us + (min(hour_us + 3600000000, s.to_us, z.to_us, w.to_us) - hour_us + 59999999)
               / 60000000 * 60000000 AS last_us
    FROM hour
    CROSS JOIN temp.scope s USING (origin_id)
    CROSS JOIN temp.zone z USING (origin_id)
    CROSS JOIN temp.shift_span w USING (origin_id)
    WHERE z.from_us < hour_us + 3600000000 AND z.to_us > hour_us AND first_us < last_us
      AND w.to_us BETWEEN hour_us + 1 AND iif(has_shift(), hour_us + 2 * 86400000000, 1 << 62)
    UNION ALL
    SELECT origin_id, hour_us, utc_offset,
           bucket_end(bucket_of(from_us, utc_offset), utc_offset) AS next_us, to_us
    FROM rest WHERE next_us < to_us
)
SELECT origin_id, hour_us, bucket_of(from_us, utc_offset), utc_offset, from_us,
       coalesce(min(to_us, bucket_end(bucket_of(from_us, utc_offset), utc_offset)), to_us)
FROM rest;

CREATE INDEX task_slice_hour ON task_slice (origin_id, hour_us);

-- The first and last moment with accounting, so that a summary's bounds are not whole hours. A minute
-- with CPU counts even if it is outside the covered time.
CREATE TEMP TABLE _task_slice_extent AS
WITH edge AS (
    SELECT origin_id, min(hour_us) AS first_hour_us, max(hour_us) AS last_hour_us
    FROM task_slice GROUP BY origin_id
)
SELECT origin_id, min(start_us) AS first_us, max(end_us) AS last_us
FROM (SELECT origin_id, start_us, end_us FROM covered_span
      UNION ALL
      SELECT origin_id, hour_us + into_us, hour_us + into_us + 60000000
      FROM edge CROSS JOIN task_hour USING (origin_id) CROSS JOIN _task_slice_minute
      WHERE hour_us IN (first_hour_us, last_hour_us)
        AND profile_sum(cpu_profile, hour_us, hour_us + into_us, hour_us + into_us + 1) > 0
        AND NOT EXISTS (SELECT 1 FROM _task_slice_cover c
                        WHERE c.origin_id = edge.origin_id AND c.hour_us = task_hour.hour_us
                          AND start_us < c.hour_us + into_us + 60000000
                          AND end_us > c.hour_us + into_us))
GROUP BY origin_id;

CREATE TEMP TABLE task_bucket AS
SELECT origin_id, system, qmgr, bucket, clock_of(s.utc_offset) AS clock,
       max(min(s.from_us), coalesce(first_us, 0)) AS first_us,
       min(max(s.to_us), coalesce(last_us, max(s.to_us))) AS last_us,
       earliest(s.from_us, s.utc_offset) AS first_offset,
       latest(s.from_us, s.utc_offset) AS utc_offset,
       total((SELECT total(max(0, min(end_us, s.to_us) - max(start_us, s.from_us)))
              FROM _task_slice_cover c
              WHERE c.origin_id = s.origin_id AND c.hour_us = s.hour_us)) / 1e6 AS seconds
FROM task_slice s
JOIN temp.scope USING (origin_id)
LEFT JOIN _task_slice_extent USING (origin_id)
GROUP BY origin_id, bucket, clock;

CREATE INDEX task_bucket_key ON task_bucket (origin_id, bucket, clock);
CREATE INDEX task_bucket_name ON task_bucket (qmgr, bucket);
