-- about: Times when a queue manager's records should have come, and did not. Only those that began
--   in the 14 days before the period's end are kept. docs/nightly.md gives the main rules.
--   A kind with no intervals must have come for a day, or for an hour where there are no statistics.
--   With no --to, records are due to the newest data by UTC or by local time, whichever is earlier,
--   since each system may cut its dump at its own midnight.
--
-- table: silence One pause in one kind of record from one queue manager. It reaches into the period.
-- column: origin_id
-- column: records The kind, as the coverage report names it.
-- column: last_us When the last record before the pause was written.
-- column: until_us The end of the pause, or of the period if that comes first.
-- column: has_ended 1 if records came again within the period.
-- column: overdue_s [s] The part of the pause that the records' own interval does not explain.

CREATE TEMP TABLE _silence_watch AS
SELECT origin_id, qmgr, due_from_us, due_to_us, first_us,
       max(first_us, due_to_us - 14 * 86400000000) AS recent_us
FROM scope JOIN due_period USING (origin_id) JOIN extent USING (origin_id)
WHERE first_us < due_to_us AND last_us > due_to_us - 14 * 86400000000;

CREATE TEMP TABLE _silence_pause (origin_id, records, last_us, next_us, explained_us);

-- Statistics come at every interval's end, however idle the queue manager is.
INSERT INTO _silence_pause
WITH near AS (
    SELECT origin_id, subtype, time_us, interval_us
    FROM _silence_watch CROSS JOIN record USING (origin_id)
    WHERE interval_us IS NOT NULL AND type = 115
      AND time_us BETWEEN max(recent_us, due_from_us) AND due_to_us + 86400000000
    UNION ALL
    SELECT origin_id, subtype, max(time_us), interval_us
    FROM _silence_watch CROSS JOIN record USING (origin_id)
    WHERE interval_us IS NOT NULL AND type = 115 AND time_us >= recent_us AND time_us < due_from_us
    GROUP BY origin_id, subtype
),
paired AS (
    SELECT *, lead(time_us - CAST(interval_us AS INTEGER))
                  OVER (PARTITION BY origin_id, subtype ORDER BY time_us) AS next_us
    FROM near
)
SELECT origin_id, '115.' || subtype, time_us, next_us, iif(next_us IS NULL, interval_us, 0)
FROM paired
WHERE next_us IS NULL OR next_us > time_us + 60000000;

-- The other kinds may be sampled, or come only when there is work. So each is compared with its own
-- habit, in the 28 days before its last record. That is read only where the last one is late.
CREATE TEMP TABLE _silence_late AS
WITH kind (records) AS (
    VALUES ('116.1'), ('116.0'), ('115.1'), ('statistics'), ('STATQ'), ('STATAPP')
),
newest AS MATERIALIZED (
    SELECT origin_id, records, due_to_us, first_us, CASE
        WHEN records GLOB '116.*' THEN
            (SELECT last_us FROM record_minute AS m
             WHERE m.origin_id = w.origin_id AND minute_us BETWEEN recent_us AND due_to_us
               AND type = 116 AND subtype = (kind.records = '116.1') ORDER BY minute_us DESC)
        WHEN records = '115.1' THEN -- from MQ 7, which gives no interval
            (SELECT time_us FROM record AS r
             WHERE r.origin_id = w.origin_id AND type = 115 AND interval_us IS NULL AND subtype = 1
               AND local_us > recent_us - 86400000000 AND time_us BETWEEN recent_us AND due_to_us
               AND w.origin_id NOT IN (SELECT origin_id FROM _silence_pause)
             ORDER BY local_us DESC)
        WHEN records = 'statistics' THEN
            (SELECT max(end_us) FROM statistics_interval AS i
             WHERE i.origin_id = w.origin_id AND end_us BETWEEN recent_us AND due_to_us)
        ELSE
            (SELECT time_us FROM publication AS p
             WHERE p.origin_id = w.origin_id AND time_us BETWEEN recent_us AND due_to_us
               AND class = kind.records ORDER BY time_us DESC)
        END AS last_us
    FROM _silence_watch AS w, kind
    -- Class 1 accounting feeds no report, so it matters only where there is nothing else.
    WHERE records <> '116.0' OR origin_id NOT IN (SELECT origin_id FROM _silence_pause)
)
SELECT origin_id, records, last_us, max(first_us, last_us - 28 * 86400000000) AS habit_us
FROM newest WHERE last_us < due_to_us - 600000000;

INSERT INTO _silence_pause
WITH seen AS (
    SELECT origin_id, l.records, m.first_us AS start_us, m.last_us AS end_us
    FROM _silence_late AS l CROSS JOIN record_minute AS m USING (origin_id)
    WHERE l.records GLOB '11*' AND minute_us BETWEEN habit_us - 60000000 AND l.last_us
      AND type || '.' || subtype = l.records
    UNION ALL
    SELECT origin_id, records, start_us, end_us
    FROM _silence_late CROSS JOIN statistics_interval USING (origin_id)
    WHERE records = 'statistics' AND end_us BETWEEN habit_us AND last_us
    UNION ALL
    SELECT origin_id, records, time_us - max(iif(is_first, 0, interval_us)), time_us
    FROM _silence_late CROSS JOIN publication USING (origin_id)
    WHERE records GLOB 'STAT*' AND time_us BETWEEN habit_us AND last_us AND class = records
    GROUP BY origin_id, records, time_us
),
habit AS (
    SELECT origin_id, records, max(end_us) AS last_us, max(end_us) - min(start_us) AS lasted_us,
           max(0, coalesce(max(start_us - before_us), 0)) AS longest_pause_us,
           max(end_us - start_us) AS interval_us
    FROM (SELECT *, lag(end_us) OVER (PARTITION BY origin_id, records ORDER BY end_us) AS before_us
          FROM seen)
    GROUP BY origin_id, records
)
SELECT origin_id, records, last_us, NULL, interval_us + 2 * longest_pause_us
FROM habit
WHERE lasted_us >= 7 * longest_pause_us
  AND lasted_us >= iif(origin_id IN (SELECT origin_id FROM _silence_pause), 86400000000, 3600000000);

CREATE TEMP TABLE silence AS
WITH placed AS (
    -- A queue manager that has moved goes on under another system, where it was not running before.
    SELECT p.*, due_from_us, due_to_us,
           (SELECT min((SELECT min(minute_us) FROM record_minute
                        WHERE origin_id = o.origin_id AND minute_us > p.last_us - 60000000
                          AND utc_offset IS NOT NULL))
            FROM origin AS o
            WHERE o.qmgr = w.qmgr AND o.origin_id <> p.origin_id AND p.records GLOB '11*'
              AND NOT EXISTS (SELECT 1 FROM record_minute
                              WHERE origin_id = o.origin_id AND utc_offset IS NOT NULL
                                AND minute_us BETWEEN p.last_us - max(3600000000, explained_us)
                                                  AND p.last_us - 60000000)) AS moved_us,
           (SELECT first_sequence FROM sequence_run
            WHERE origin_id = p.origin_id AND first_us >= next_us - 60000000 ORDER BY first_us)
           <= (SELECT last_sequence FROM sequence_run
               WHERE origin_id = p.origin_id AND first_us <= p.last_us ORDER BY first_us DESC)
               AS restarted
    FROM _silence_pause AS p CROSS JOIN _silence_watch AS w USING (origin_id)
),
ended AS (
    SELECT *, min(coalesce(next_us, 1 << 62), coalesce(moved_us, 1 << 62)) AS again_us FROM placed
)
SELECT origin_id, records, last_us, min(again_us, due_to_us) AS until_us,
       again_us < due_to_us AS has_ended,
       (min(again_us, due_to_us) - last_us - explained_us) / 1e6 AS overdue_s
FROM ended
WHERE overdue_s > 0 AND until_us > due_from_us
  -- A restart or a move explains up to 6 hours.
  AND NOT (again_us - last_us <= 6 * 3600000000 AND (restarted IS 1 OR again_us IS moved_us));
