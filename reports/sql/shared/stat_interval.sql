-- about: Each record with an interval whose midpoint lies in the period, and the bucket that
--   holds that midpoint. An interval is at most a day long.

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
    bucket INTEGER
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
-- A gap much longer than those beside it holds a stop or a lost record, and is no interval.
-- With none beside it, one of up to an hour is believed.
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
placed AS (
    SELECT *, time_us - CAST(coalesce(interval_us, 0) / 2 AS INTEGER) AS middle_us FROM candidate
)
SELECT p.record_id, p.origin_id, s.system, s.qmgr, p.type, p.subtype,
       p.time_us - CAST(round(p.interval_us) AS INTEGER), p.time_us, p.interval_us / 1e6,
       coalesce(z.utc_offset, p.utc_offset),
       bucket_of(p.middle_us, coalesce(z.utc_offset, p.utc_offset))
FROM placed p
CROSS JOIN temp.scope s ON s.origin_id = p.origin_id
-- An interval that ends just after the clocks change belongs to the time before.
LEFT JOIN temp.zone z
    ON z.origin_id = p.origin_id AND z.from_us <= p.middle_us AND p.middle_us < z.to_us
   AND z.to_us <= p.time_us
WHERE p.middle_us >= s.from_us AND p.middle_us < s.to_us;
