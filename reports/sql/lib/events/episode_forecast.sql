-- about: The put rate from which each episode could have been foreseen: that of its queue's busiest
--   --peak window in the week before it began. That week may lie outside the period, so the
--   roll-ups are read directly.
-- uses: episode known_queue
--
-- table: episode_forecast One episode whose queue had puts in that week.
-- column: episode_id The rowid in episode.
-- column: rate [messages/s] The rate in the busiest window.
-- column: peak_end_us The end of that window.
-- column: resolution_us [microseconds] The time over which the rate was taken: the window, or a
--   statistics interval.

-- A queue's rows from every source; those of statistics messages have an origin of their own.
CREATE TEMP TABLE _episode_forecast_reach AS
SELECT queue_key, queue_id, first_us - 604800000000 AS from_us, last_us AS to_us, utc_offset
FROM (SELECT queue_key, min(origin_id) AS origin_id, min(first_us) AS first_us,
             max(first_us) AS last_us
      FROM episode GROUP BY queue_key)
JOIN scope USING (origin_id)
JOIN known_queue_row USING (queue_key);

CREATE TEMP TABLE _episode_forecast_window AS
WITH RECURSIVE minute(after_us) AS (
    SELECT 0 UNION ALL SELECT after_us + 60000000 FROM minute WHERE after_us < 3540000000
),
grid AS (
    SELECT reach.*, peak_s * 1000000 AS peak_us, utc_offset * 1000000 AS shift_us
    FROM _episode_forecast_reach AS reach, setting
),
accounted AS (
    SELECT queue_key, peak_us,
           ((hour_us + after_us + shift_us) / peak_us + 1) * peak_us - shift_us AS end_us,
           profile_sum(puts_profile, hour_us, hour_us + after_us,
                       hour_us + after_us + iif(3600000000 % peak_us, 60000000, peak_us)) AS puts
    FROM grid
    CROSS JOIN queue_hour ON queue_hour.queue_id = grid.queue_id
                         AND hour_us BETWEEN from_us AND to_us AND puts > 0
    CROSS JOIN minute ON 3600000000 % peak_us OR after_us % peak_us = 0
),
-- An interval goes whole into the window of its midpoint.
published AS (
    SELECT queue_key, source, peak_us, max(end_us) AS end_us, sum(puts) AS puts,
           sum(end_us - start_us) AS covered_us, (start_us / 2 + end_us / 2 + shift_us) / peak_us AS slot
    FROM grid
    CROSS JOIN queue_interval ON queue_interval.queue_id = grid.queue_id
                             AND end_us BETWEEN from_us AND to_us AND puts IS NOT NULL
    GROUP BY grid.queue_id, source, slot
)
SELECT queue_key, end_us, 1e6 * sum(puts) / peak_us AS rate, peak_us AS resolution_us
FROM accounted GROUP BY queue_key, end_us
UNION ALL
SELECT queue_key, max(end_us), sum(1e6 * puts / covered_us), max(covered_us)
FROM published WHERE 2 * covered_us >= peak_us GROUP BY queue_key, source, slot;

CREATE INDEX temp._episode_forecast_window_by_time ON _episode_forecast_window (queue_key, end_us);

CREATE TEMP TABLE episode_forecast AS
SELECT episode.rowid AS episode_id, max(rate) AS rate, at_max(rate, end_us, end_us) AS peak_end_us,
       at_max(rate, end_us, resolution_us) AS resolution_us
FROM episode
JOIN _episode_forecast_window AS earlier
  ON earlier.queue_key = episode.queue_key AND rate > 0
 AND end_us BETWEEN first_us - 604800000000 AND first_us
GROUP BY episode_id;
