-- about: The instances of each application in a uniform cluster, from STATAPP publications. The
--   first publication of a subscription may count from the queue manager's start. If it covers more
--   than 5 minutes, its levels (such as instances) are used, and its counts (such as moves) are
--   not.
--
-- takes: every
-- table: application_instance One application on one queue manager in one bucket.
-- column: system,qmgr,bucket,utc_offset,first_us,last_us,seconds
-- column: application The application's name.
-- column: instances The mean number of instances connected.
-- column: last_instances The number at the end.
-- column: movable_instances The mean number that could be asked to reconnect elsewhere.
-- column: shortfall The most that it was short of its fair share.
-- column: instances_started,instances_ended Instances that connected, and that disconnected.
-- column: moves_begun,moves Instances that were asked to move to another queue manager, and that
--   did so.
-- column: has_long_first 1 if the counts leave out a long first publication.

CREATE TEMP TABLE application_instance AS
WITH sample AS (
    SELECT scope.origin_id, system, qmgr, object AS application, time_us, zone.utc_offset,
           iif(is_first AND interval_us > 300000000, NULL, interval_us) AS span_us,
           elements ->> '$."Instance count"' AS instances,
           elements ->> '$."Movable instance count"' AS movable,
           elements ->> '$."Instance shortfall count"' AS shortfall,
           elements ->> '$."Instances started"' AS started,
           elements ->> '$."Instances ended"' AS ended,
           elements ->> '$."Initiated outbound instance moves"' AS moves_begun,
           elements ->> '$."Completed outbound instance moves"' AS moves
    FROM scope
    CROSS JOIN publication ON publication.origin_id = scope.origin_id AND class = 'STATAPP'
        AND time_us BETWEEN scope.from_us AND scope.to_us + 300000000
    JOIN zone ON zone.origin_id = scope.origin_id
             AND zone.from_us <= time_us AND time_us < zone.to_us
    -- These rows are about no queue, so --queue leaves them all out: '' then matches nothing.
    WHERE object <> '' AND app_wanted(object) AND queue_wanted('')
      AND time_us - coalesce(span_us, 0) / 2 BETWEEN scope.from_us AND scope.to_us - 1
      AND in_shift(time_us - coalesce(span_us, 0), time_us, zone.utc_offset)
)
SELECT system, qmgr, application,
       bucket_of(time_us - coalesce(span_us, 0) / 2, utc_offset) AS bucket,
       latest(time_us, utc_offset) AS utc_offset,
       min(time_us - coalesce(span_us, 0)) AS first_us, max(time_us) AS last_us,
       sum(span_us) / 1e6 AS seconds,
       avg(instances) AS instances, latest(time_us, instances) AS last_instances,
       avg(movable) AS movable_instances, max(shortfall) AS shortfall,
       sum(started) FILTER (WHERE span_us NOT NULL) AS instances_started,
       sum(ended) FILTER (WHERE span_us NOT NULL) AS instances_ended,
       sum(moves_begun) FILTER (WHERE span_us NOT NULL) AS moves_begun,
       sum(moves) FILTER (WHERE span_us NOT NULL) AS moves,
       count(*) > count(span_us) AS has_long_first
FROM sample
GROUP BY origin_id, application, bucket;
