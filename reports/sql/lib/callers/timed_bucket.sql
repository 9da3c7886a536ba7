-- about: The times over which to sum the timers of calls and tasks. Database version 1 did not keep
--   them, so a bucket in which they become known starts there.
-- uses: task_slice covered_span
--
-- table: timed_bucket One bucket of one queue manager that has class 3 accounting.
-- column: origin_id,system,qmgr,bucket,clock,first_us,last_us,first_offset,utc_offset
-- column: seconds [s] The time in it that accounting covers.
-- column: from_us,to_us The bounds to give to caller_sums and queue_caller_sums.
-- column: cut 1 if its earlier part is left out.
-- column: unknown_note From when the timers are known; NULL if they are for all of the bucket.
--
-- table: timed_span The part of such a bucket that lies in one day's shift; all of it, with no shift.
-- column: origin_id,bucket,clock
-- column: from_us,to_us Its bounds, on whole minutes.

CREATE TEMP TABLE timed_bucket AS
WITH gap AS MATERIALIZED (
    SELECT origin_id, min(unknown_from_us) AS unknown_from_us, max(known_from_us) AS known_from_us
    FROM unknown_measures WHERE measure IN ('elapsed_us', 'open_us')
    GROUP BY origin_id
),
bounds AS (
    SELECT origin_id, bucket, clock_of(utc_offset) AS clock, min(from_us) AS from_us,
           max(to_us) AS to_us
    FROM task_slice GROUP BY 1, 2, 3
),
measured AS (
    SELECT *, coalesce(unknown_from_us < to_us AND known_from_us > from_us, 0) AS lacks,
           iif(known_from_us > from_us,
               (SELECT total(max(0, min(end_us, to_us) - max(start_us, known_from_us))) / 1e6
                FROM covered_span c WHERE c.origin_id = bounds.origin_id), 0) AS known_seconds
    FROM bounds CROSS JOIN task_bucket USING (origin_id, bucket, clock) LEFT JOIN gap USING (origin_id)
),
-- The last old interval often ends a moment after its hour. That moment is no period to report on.
judged AS (SELECT *, known_seconds >= 60 AS cut FROM measured)
SELECT origin_id, system, qmgr, bucket, clock, iif(cut, known_from_us, first_us) AS first_us, last_us,
       iif(cut, (SELECT utc_offset FROM temp.zone z
                 WHERE z.origin_id = j.origin_id AND known_from_us BETWEEN z.from_us AND z.to_us - 1),
           first_offset) AS first_offset,
       utc_offset,
       iif(cut, known_seconds, seconds) AS seconds,
       iif(cut, known_from_us, from_us) AS from_us, to_us, cut,
       iif(lacks, iif(cut, 'counted only', 'known only') || ' from '
                  || time_text(known_from_us, utc_offset)
                  || ', as release 1.0.0 did not keep these figures', NULL) AS unknown_note
FROM judged j;

CREATE INDEX timed_bucket_key ON timed_bucket (origin_id, bucket, clock);

CREATE TEMP TABLE timed_span AS
SELECT origin_id, bucket, clock, max(b.from_us, w.from_us) AS from_us, min(b.to_us, w.to_us) AS to_us
FROM timed_bucket b CROSS JOIN temp.shift_span w USING (origin_id)
WHERE w.to_us BETWEEN b.from_us + 1 AND iif(has_shift(), b.to_us + 2 * 86400000000, 1 << 62)
  AND w.from_us < b.to_us;
