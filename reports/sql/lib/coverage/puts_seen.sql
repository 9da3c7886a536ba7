-- about: A check on the sources of queue data. The message manager (115.2) counts every put. If it
--   counted 1,000 and accounting saw 600 in the same intervals, then the queue reports miss 40% of
--   the work.
-- uses: stat_interval period_queue covered_span
--
-- table: puts_seen One queue manager in one bucket.
-- column: origin_id,bucket,clock
-- column: manager_puts [messages] MQPUT and MQPUT1 calls, as the message manager counted them.
-- column: accounting_puts [messages] Puts that accounting (116.1) saw in those intervals, whose
--   bounds are rounded to the nearest minute. Refused puts count, as they do for the manager.
-- column: statistics_puts [messages] Puts that queue statistics (115.216) saw; NULL if there are
--   none.
--
-- table: puts_seen_span One run of intervals in a bucket, with no gap.
-- column: origin_id,bucket,clock,utc_offset
-- column: start_us,end_us Its bounds.
-- column: from_minute_us,to_minute_us The same, to the nearest minute.
-- column: is_accounted 1 if accounting covers it.
-- column: manager_puts,accounting_puts,statistics_puts As in puts_seen.

CREATE TEMP TABLE _puts_seen_cover (
    origin_id INTEGER, end_us INTEGER, start_us INTEGER, PRIMARY KEY (origin_id, end_us)
) WITHOUT ROWID;
INSERT OR IGNORE INTO _puts_seen_cover SELECT origin_id, end_us, start_us FROM covered_span;

CREATE TEMP TABLE _puts_seen_span AS
WITH judged AS MATERIALIZED (
    SELECT origin_id, bucket, clock, utc_offset, start_us, end_us, qmstput + qmstput1 AS puts,
           coalesce((SELECT start_us FROM _puts_seen_cover
                     WHERE origin_id = i.origin_id AND end_us >= i.end_us - 1000000 ORDER BY end_us)
                    <= start_us + 1000000, 0) AS is_accounted
    FROM stat_interval AS i
    CROSS JOIN qmst USING (record_id)
    WHERE type = 115 AND subtype = 2 AND start_us IS NOT NULL
),
interval AS (
    SELECT *, coalesce(start_us > lag(end_us) OVER in_time + 1000000
                       OR is_accounted <> lag(is_accounted) OVER in_time, 0) AS after_gap
    FROM judged
    WINDOW in_time AS (PARTITION BY origin_id ORDER BY end_us)
),
numbered AS (
    SELECT *, sum(after_gap) OVER (PARTITION BY origin_id ORDER BY end_us) AS span FROM interval
)
SELECT origin_id, bucket, clock, latest(end_us, utc_offset) AS utc_offset, is_accounted,
       min(start_us) AS start_us, max(end_us) AS end_us,
       (min(start_us) + 30000000) / 60000000 * 60000000 AS from_minute_us,
       (max(end_us) + 30000000) / 60000000 * 60000000 AS to_minute_us, sum(puts) AS puts
FROM numbered
GROUP BY origin_id, bucket, clock, span;

CREATE TEMP TABLE _puts_seen_reach (origin_id INTEGER PRIMARY KEY, first_us INTEGER, last_us INTEGER);
INSERT INTO _puts_seen_reach
SELECT origin_id, min(start_us), max(end_us) FROM _puts_seen_span GROUP BY origin_id;

CREATE TEMP TABLE _puts_seen_edge (origin_id INTEGER, edge_us INTEGER, PRIMARY KEY (origin_id, edge_us))
WITHOUT ROWID;
INSERT INTO _puts_seen_edge
SELECT origin_id, from_minute_us FROM _puts_seen_span
UNION
SELECT origin_id, to_minute_us FROM _puts_seen_span;

-- All queues together. An hour needs its profile only if a span starts or ends within it.
CREATE TEMP TABLE _puts_seen_hour (
    origin_id INTEGER, hour_us INTEGER, puts, profile, PRIMARY KEY (origin_id, hour_us)
);
INSERT INTO _puts_seen_hour
SELECT origin_id, hour_us, sum(puts), profile_total(profile)
FROM (SELECT origin_id, hour_us, puts,
             iif(EXISTS (SELECT 1 FROM _puts_seen_edge WHERE origin_id = queue.origin_id
                         AND edge_us > hour_us AND edge_us < hour_us + 3600000000),
                 puts_profile, NULL) AS profile
      FROM period_queue AS queue
      CROSS JOIN _puts_seen_reach USING (origin_id)
      CROSS JOIN queue_hour USING (queue_id)
      WHERE hour_us > first_us - 3660000000 AND hour_us <= last_us AND puts > 0
      LIMIT -1) -- so that only the profiles that are needed are sorted
GROUP BY origin_id, hour_us;

CREATE TEMP TABLE _puts_seen_interval AS
SELECT origin_id, (start_us + end_us) / 2 AS middle_us,
       sum(puts + coalesce(refused_puts, 0)) AS puts
FROM period_queue
CROSS JOIN _puts_seen_reach USING (origin_id)
CROSS JOIN queue_interval USING (queue_id)
WHERE end_us > first_us AND end_us <= last_us + 60000000 AND source = '115.216'
GROUP BY origin_id, middle_us;

CREATE INDEX temp._puts_seen_interval_by_time ON _puts_seen_interval (origin_id, middle_us);

CREATE TEMP TABLE puts_seen_span AS
SELECT origin_id, bucket, clock, utc_offset, start_us, end_us, from_minute_us, to_minute_us,
       is_accounted, puts AS manager_puts,
       (SELECT total(iif(hour_us BETWEEN from_minute_us AND to_minute_us - 3600000000, puts,
                         profile_sum(profile, hour_us, from_minute_us, to_minute_us)))
        FROM _puts_seen_hour AS hour
        WHERE hour.origin_id = span.origin_id
          AND hour_us > from_minute_us - 3600000000 AND hour_us < to_minute_us) AS accounting_puts,
       (SELECT sum(puts) FROM _puts_seen_interval AS interval
        WHERE interval.origin_id = span.origin_id AND middle_us >= start_us
          AND middle_us < end_us) AS statistics_puts
FROM _puts_seen_span AS span;

-- Refused puts are slow to read, so they are sought only where 1% of the puts are missing.
CREATE TEMP TABLE _puts_seen_refusing AS
SELECT origin_id, queue.queue_id
FROM (SELECT origin_id FROM puts_seen_span WHERE is_accounted GROUP BY origin_id
      HAVING total(accounting_puts) < 0.99 * total(manager_puts))
CROSS JOIN period_queue AS queue USING (origin_id)
WHERE (SELECT refused_puts FROM queue_sums(queue.queue_id, queue.from_us, queue.to_us)) > 0;

UPDATE puts_seen_span AS span
SET accounting_puts = accounting_puts + (
    SELECT total((SELECT refused_puts FROM queue_sums(own.queue_id, from_minute_us, to_minute_us)))
    FROM _puts_seen_refusing AS own WHERE origin_id = span.origin_id)
WHERE origin_id IN (SELECT origin_id FROM _puts_seen_refusing);

CREATE TEMP TABLE puts_seen AS
SELECT origin_id, bucket, clock, sum(manager_puts) AS manager_puts,
       sum(accounting_puts) AS accounting_puts, sum(statistics_puts) AS statistics_puts
FROM puts_seen_span
GROUP BY origin_id, bucket, clock;

CREATE INDEX temp.puts_seen_by_bucket ON puts_seen (origin_id, bucket, clock);
