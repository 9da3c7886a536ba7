-- about: What "usual" means: the same hours of the same weekdays, in the five weeks before. A
--   period of over a week moves back by enough whole weeks not to overlap itself.
--
-- table: usual_period One earlier period of one queue manager. It may have no data.
-- column: origin_id
-- column: weeks_back 1 to 5.
-- column: from_us,to_us Its bounds, at the same local times as those of the period asked for.

CREATE TEMP TABLE usual_period AS
WITH asked AS (
    -- The period ends where its data does. A week in which the clocks go back is an hour too long.
    SELECT *, max(1, ceiling((to_us - from_us - 3600e6) / 604800e6)) AS weeks
    FROM (SELECT origin_id, due_from_us AS from_us,
                 min(to_us, (last_us + 30000000) / 60000000 * 60000000) AS to_us
          FROM scope JOIN due_period USING (origin_id) JOIN extent USING (origin_id))
    WHERE to_us > from_us
),
moved AS (
    SELECT asked.*, value AS weeks_back, value * 604800000000 AS back_us
    FROM asked, json_each('[1, 2, 3, 4, 5]')
    WHERE value % weeks = 0
),
bound AS (
    SELECT origin_id, weeks_back, side.key AS is_end, back_us,
           iif(side.key, to_us, from_us) AS time_us
    FROM moved, json_each('[0, 1]') AS side
),
placed AS (
    SELECT origin_id, weeks_back, is_end, time_us - back_us + 1000000 * coalesce(
               (SELECT utc_offset FROM record_minute
                WHERE origin_id = bound.origin_id AND minute_us <= time_us
                  AND utc_offset IS NOT NULL ORDER BY minute_us DESC)
               - (SELECT utc_offset FROM record_minute
                  WHERE origin_id = bound.origin_id AND minute_us >= time_us - back_us
                    AND utc_offset IS NOT NULL ORDER BY minute_us), 0) AS time_us
    FROM bound
)
SELECT origin_id, weeks_back, min(time_us) AS from_us, max(time_us) AS to_us
FROM placed
GROUP BY origin_id, weeks_back;
