-- about: The statistics and channel records of the period. A record belongs to the period, and to
--   the bucket, that holds the midpoint of its interval: with --every 1h, 09:50 to 10:20 counts
--   under 10:00. An interval is at most a day long.
--
-- takes: every
-- table: stat_interval One record.
-- column: origin_id,system,qmgr,bucket,clock
-- column: record_id Its key in the table record, and in the tables of its sections.
-- column: type,subtype Its SMF type and subtype.
-- column: start_us,end_us The interval's bounds. The start is NULL where the length is not known.
-- column: seconds [s] The interval's length.
-- column: utc_offset [s] Local time less UTC at the midpoint.
-- column: ended end_us as text.
-- column: peak_seconds [s] The same as seconds, but NULL under 10 s, which is too short for a peak
--   rate.

CREATE TEMP TABLE stat_interval (
    record_id INTEGER PRIMARY KEY,
    origin_id INTEGER,
    system TEXT,
    qmgr TEXT,
    type INTEGER,
    subtype INTEGER,
    start_us INTEGER,
    end_us INTEGER,
    seconds REAL,
    utc_offset INTEGER,
    bucket INTEGER,
    ended TEXT,
    peak_seconds REAL,
    clock INTEGER
);

INSERT INTO temp.stat_interval
WITH
-- Old releases give no interval, so it is the time since the record before.
undated AS (
    SELECT r.record_id, r.origin_id, r.type, r.subtype, r.time_us, r.utc_offset,
           r.time_us - lag(r.time_us)
               OVER (PARTITION BY r.origin_id, r.subtype ORDER BY r.time_us) AS gap_us
    FROM temp.scope s
    CROSS JOIN record r ON r.origin_id = s.origin_id
    WHERE r.type = 115 AND r.interval_us IS NULL AND r.subtype IN (1, 2) AND r.time_us IS NOT NULL
      AND r.local_us BETWEEN s.from_us - 3 * 86400000000 AND s.to_us + 3 * 86400000000
),
-- A gap over 1.5 times the longer of its neighbours means a stop or a lost record, so the interval is
-- unknown. A gap with no neighbours is compared with one hour.
judged AS (
    SELECT *, coalesce(nullif(max(coalesce(lag(gap_us) OVER run, 0),
                                  coalesce(lead(gap_us) OVER run, 0)), 0),
                       3600000000) AS usual_us
    FROM undated
    WINDOW run AS (PARTITION BY origin_id, subtype ORDER BY time_us)
),
candidate AS (
    SELECT r.record_id, r.origin_id, r.type, r.subtype, r.time_us, r.utc_offset, r.interval_us
    FROM temp.scope s
    CROSS JOIN record r ON r.origin_id = s.origin_id
    WHERE r.interval_us IS NOT NULL AND r.time_us BETWEEN s.from_us AND s.to_us + 86400000000
    UNION ALL
    SELECT record_id, origin_id, type, subtype, time_us, utc_offset,
           CASE WHEN gap_us > 0 AND gap_us <= min(1.5 * usual_us, 86460000000) THEN gap_us END
    FROM judged
),
centred AS (
    SELECT *, time_us - CAST(coalesce(interval_us, 0) / 2 AS INTEGER) AS middle_us FROM candidate
),
-- An interval that ends just after the clocks change belongs to the time before.
placed AS (
    SELECT c.*, s.system, s.qmgr, coalesce(z.utc_offset, c.utc_offset) AS middle_offset
    FROM centred c
    CROSS JOIN temp.scope s ON s.origin_id = c.origin_id
    LEFT JOIN temp.zone z
        ON z.origin_id = c.origin_id AND z.from_us <= c.middle_us AND c.middle_us < z.to_us
       AND z.to_us <= c.time_us
    WHERE c.middle_us >= s.from_us AND c.middle_us < s.to_us
)
SELECT record_id, origin_id, system, qmgr, type, subtype,
       time_us - CAST(round(interval_us) AS INTEGER), time_us, interval_us / 1e6, middle_offset,
       bucket_of(middle_us, middle_offset),
       time_text(time_us, middle_offset),
       CASE WHEN interval_us >= 10e6 THEN interval_us / 1e6 END,
       clock_of(middle_offset)
FROM placed
WHERE in_shift(2 * middle_us - time_us, time_us, middle_offset);
