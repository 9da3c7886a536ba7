-- about: Who puts to each queue and who gets from it, by class 3 accounting. Messages are exact to
--   the minute, in any database. --queue and --app do not apply.
-- uses: known_queue task_slice
--
-- table: queue_caller One caller's work on one stored queue in one bucket.
-- column: queue_key,queue_id,origin_id,bucket,clock
-- column: identity_id The caller.
-- column: puts,gets [messages] Successful puts, and destructive gets.
-- column: browses [messages] Successful browses.
-- column: put_bytes,get_bytes [bytes] Put, and got or browsed.
-- column: apportioned 1 if bytes and browses for part of an hour are a share of the hour's.

-- Most hours lie whole in a bucket. These are the first and the last of them, in each shift.
CREATE TEMP TABLE _queue_caller_whole AS
SELECT origin_id, bucket, clock_of(utc_offset) AS clock, min(hour_us) AS first_hour_us,
       max(hour_us) AS last_hour_us
FROM task_slice WHERE to_us - from_us = 3600000000
GROUP BY 1, 2, 3, (SELECT min(w.to_us) FROM temp.shift_span w
                   WHERE w.origin_id = task_slice.origin_id AND w.to_us > hour_us);

CREATE INDEX _queue_caller_whole_key ON _queue_caller_whole (origin_id, bucket, clock);

CREATE TEMP TABLE _queue_caller_cut AS
SELECT origin_id, bucket, clock_of(utc_offset) AS clock, hour_us, from_us, to_us
FROM task_slice t
WHERE NOT EXISTS (SELECT 1 FROM _queue_caller_whole w
                  WHERE (w.origin_id, w.bucket, w.clock)
                        = (t.origin_id, t.bucket, clock_of(utc_offset))
                    AND hour_us BETWEEN first_hour_us AND last_hour_us);

CREATE INDEX _queue_caller_cut_key ON _queue_caller_cut (origin_id);

CREATE TEMP TABLE queue_caller AS
WITH whole AS (
    SELECT queue_id, identity_id, w.rowid AS whole_id, total(puts) AS puts, total(gets) AS gets,
           total(browses) AS browses, total(put_bytes) AS put_bytes, total(get_bytes) AS get_bytes
    FROM known_queue_row
    CROSS JOIN _queue_caller_whole w USING (origin_id)
    CROSS JOIN queue_task_hour USING (queue_id)
    WHERE hour_us BETWEEN first_hour_us AND last_hour_us AND puts + gets + browses > 0
    GROUP BY 1, 2, 3
),
slice AS (
    SELECT queue_key, queue_id, w.origin_id, bucket, clock, identity_id, puts, gets, browses, put_bytes,
           get_bytes, 1 AS time_share, 1 AS put_share, 1 AS get_share
    FROM whole CROSS JOIN _queue_caller_whole w ON w.rowid = whole_id
    CROSS JOIN known_queue_row USING (queue_id)
    UNION ALL
    SELECT queue_key, queue_id, origin_id, bucket, clock, identity_id, puts, gets, browses, put_bytes,
           get_bytes, (to_us - from_us) / 3.6e9,
           profile_sum(puts_profile, hour_us, from_us, to_us) / puts,
           profile_sum(gets_profile, hour_us, from_us, to_us) / gets
    FROM known_queue_row
    CROSS JOIN _queue_caller_cut USING (origin_id)
    CROSS JOIN queue_task_hour USING (queue_id, hour_us)
    WHERE puts + gets + browses > 0
    LIMIT -1 -- so that a profile is read once
)
SELECT queue_key, queue_id, origin_id, bucket, clock, identity_id, total(put_share * puts) AS puts,
       total(get_share * gets) AS gets, total(coalesce(get_share, time_share) * browses) AS browses,
       total(put_share * put_bytes) AS put_bytes,
       total(coalesce(get_share, time_share) * get_bytes) AS get_bytes,
       max(put_share < 1 - 1e-9 OR coalesce(get_share, iif(browses > 0, time_share, 1)) < 1 - 1e-9)
           IS 1 AS apportioned
FROM slice
GROUP BY queue_id, identity_id, bucket, clock;
