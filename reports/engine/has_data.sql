-- Gives a row if the period has any data. A record that is written just after midnight belongs to
-- the day before, so an interval counts by its midpoint, and accounting only after the first minute.
WITH period AS (
    SELECT *, from_us + iif(to_us - from_us > 3600000000, 60000000, 0) AS after_us FROM temp.scope
),
fed AS (
    SELECT o.origin_id, from_us, to_us
    FROM temp.scope AS s CROSS JOIN origin AS o ON o.qmgr = s.qmgr AND o.system = ''
)
SELECT 1 FROM period CROSS JOIN record USING (origin_id)
WHERE interval_us IS NOT NULL AND time_us BETWEEN from_us AND to_us + 86400000000
  AND time_us - interval_us / 2 >= from_us AND time_us - interval_us / 2 < to_us
UNION ALL
SELECT 1 FROM period CROSS JOIN record_minute AS m USING (origin_id)
WHERE minute_us >= after_us AND minute_us < to_us AND m.utc_offset IS NOT NULL
  AND NOT EXISTS (SELECT 1 FROM record AS r
                  WHERE r.origin_id = m.origin_id AND interval_us IS NOT NULL
                    AND time_us BETWEEN first_us AND last_us
                    AND r.type = m.type AND r.subtype = m.subtype)
UNION ALL
-- Storage records give only a local time, and come with others unless they were extracted alone.
SELECT 1 FROM period CROSS JOIN record_minute AS m USING (origin_id)
WHERE minute_us >= after_us + period.utc_offset * 1000000 AND m.utc_offset IS NULL
  AND minute_us < to_us + period.utc_offset * 1000000
  AND NOT EXISTS (SELECT 1 FROM record_minute
                  WHERE origin_id = m.origin_id AND utc_offset IS NOT NULL
                    AND minute_us BETWEEN m.minute_us - period.utc_offset * 1000000 - 60000000
                                      AND m.minute_us - period.utc_offset * 1000000 + 60000000)
UNION ALL
SELECT 1 FROM period CROSS JOIN flush_vote USING (origin_id)
WHERE end_second BETWEEN after_us / 1000000 AND to_us / 1000000 + 90000 AND start_us < to_us
UNION ALL
SELECT 1 FROM period CROSS JOIN task_hour USING (origin_id)
WHERE hour_us > iif(after_us > from_us, from_us, from_us - 3600000000) AND hour_us < to_us
UNION ALL
SELECT 1 FROM period CROSS JOIN _stated_queue USING (origin_id) CROSS JOIN queue_interval USING (queue_id)
WHERE end_us BETWEEN from_us AND to_us + 86400000000
  AND (start_us + end_us) / 2 >= from_us AND (start_us + end_us) / 2 < to_us
UNION ALL
SELECT 1 FROM fed CROSS JOIN statistics_interval USING (origin_id)
WHERE end_us BETWEEN from_us AND to_us + 604800000000
  AND (start_us + end_us) / 2 >= from_us AND (start_us + end_us) / 2 < to_us
UNION ALL
SELECT 1 FROM fed CROSS JOIN publication USING (origin_id) WHERE time_us > from_us AND time_us <= to_us
UNION ALL
SELECT 1 FROM fed CROSS JOIN event USING (origin_id)
WHERE type = 45 AND time_us >= from_us AND time_us < to_us
