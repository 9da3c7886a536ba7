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

CREATE TEMP TABLE queue_caller AS
WITH slice AS (
    SELECT queue_key, queue_id, s.origin_id, bucket, iif(bucket = 0, 0, t.utc_offset) AS clock,
           identity_id, puts, gets, browses, put_bytes, get_bytes,
           (t.to_us - t.from_us) / 3.6e9 AS time_share,
           iif(t.to_us - t.from_us < 3600000000,
               profile_sum(puts_profile, h.hour_us, t.from_us, t.to_us) / puts, 1) AS put_share,
           iif(t.to_us - t.from_us < 3600000000,
               profile_sum(gets_profile, h.hour_us, t.from_us, t.to_us) / gets, 1) AS get_share
    FROM known_queue_row
    CROSS JOIN temp.scope s USING (origin_id)
    CROSS JOIN queue_task_hour h USING (queue_id)
    -- The plus keeps SQLite from seeking all the period's slices for each hour.
    CROSS JOIN task_slice t ON t.origin_id = s.origin_id AND t.hour_us = +h.hour_us
    WHERE h.hour_us > s.from_us - 3600000000 AND h.hour_us < s.to_us AND puts + gets + browses > 0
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
