-- about: The channel initiator's records (115.231). With many tasks, an interval goes on in a
--   second record.
-- uses: stat_interval
--
-- table: chinit_record One record.
-- column: record_id The record.
-- column: first_id The first record of its interval, which has the limits on channels.
-- column: place Its place among the interval's records, from 1.

CREATE TEMP TABLE chinit_record AS
WITH written AS (
    SELECT record_id, origin_id, end_us,
           EXISTS (SELECT 1 FROM qcct WHERE record_id = i.record_id) AS has_limits,
           coalesce((start_us + end_us) / 2 > lag(end_us) OVER in_order, 1) AS is_first
    FROM stat_interval AS i
    WHERE type = 115 AND subtype = 231
    WINDOW in_order AS (PARTITION BY origin_id ORDER BY end_us, record_id)
),
numbered AS (
    SELECT *, sum(is_first) OVER (ORDER BY origin_id, end_us, record_id) AS interval_id FROM written
)
SELECT record_id, first_value(record_id) OVER together AS first_id, row_number() OVER together AS place
FROM numbered
WINDOW together AS (PARTITION BY interval_id ORDER BY has_limits DESC, end_us, record_id);
