-- about: Restarts and lost records, found from the numbers that a queue manager gives its records.
--   After 41 and 42, the number 45 means that 2 records are missing, and the number 1 means a
--   restart.
--
-- table: sequence_break One break in one queue manager's numbers.
-- column: origin_id
-- column: time_us The time of the first record after the break.
-- column: restarts 1 if the numbers began again.
-- column: missing How many numbers were skipped.

CREATE TEMP TABLE sequence_break AS
WITH run AS (
    -- Records' times are not quite in the order of their numbers. So a minute on either side of the
    -- period is read too, and a lower number means a restart only after a pause of over 2 s.
    SELECT origin_id, first_us, first_sequence, last_sequence, from_us, to_us,
           first_sequence <= lag(last_sequence) OVER in_time
               AND first_us > lag(last_us) OVER in_time + 2000000 AS fell,
           lag(last_sequence) OVER in_time - first_sequence > 4200000000 AS wrapped
    FROM scope
    CROSS JOIN sequence_run USING (origin_id)
    WHERE first_us >= from_us - 60000000 AND first_us < to_us + 60000000
    WINDOW in_time AS (PARTITION BY origin_id ORDER BY first_us, first_sequence, last_sequence)
),
life AS (
    SELECT *, total(fell OR wrapped) OVER in_time AS life
    FROM run
    WINDOW in_time AS (PARTITION BY origin_id ORDER BY first_us, first_sequence, last_sequence)
),
step AS (
    SELECT *, max(last_sequence) OVER (in_number ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING)
                  AS reached,
           max(wrapped) OVER (PARTITION BY origin_id, life) AS goes_on
    FROM life
    WINDOW in_number AS (PARTITION BY origin_id, life ORDER BY first_sequence, last_sequence)
)
SELECT origin_id, first_us AS time_us,
       reached IS NULL AND goes_on IS NOT 1 AND (life > 0 OR first_sequence = 1) AS restarts,
       iif(reached IS NULL AND life = 0, 0, max(0, first_sequence - 1 - coalesce(reached, 0)))
           AS missing
FROM step
WHERE first_us >= from_us AND first_us < to_us AND (restarts OR missing > 0)
  AND (SELECT w.from_us <= first_us FROM shift_span AS w
       WHERE w.origin_id = step.origin_id AND w.to_us > first_us ORDER BY w.to_us);

CREATE INDEX temp.sequence_break_by_time ON sequence_break (origin_id, time_us);
