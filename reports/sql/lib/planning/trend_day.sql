-- about: The daily peaks from which trends are drawn.
-- period: history
-- uses: threshold pool_interval page_set_interval log_interval covered_span daily_queue_flow
--   queue_limit
--
-- table: trend_day One measure of one subject on one local day.
-- column: system,qmgr,first_us,last_us,first_offset,seconds
-- column: metric "pool use", "page set use", "log rate", "queue rate" or "cpu".
-- column: subject Such as "pool 2", or a queue's name.
-- column: unit The unit of peak and limit_value.
-- column: day [days] The local date, counted from 1970-01-01.
-- column: last_offset [s] Local time less UTC at last_us.
-- column: peak The day's highest value.
-- column: peak_at When that was, as text.
-- column: limit_value The limit that held on that day; NULL if none is known.
-- column: can_expand 1 for a page set that can expand.

CREATE TEMP TABLE trend_day (
    system, qmgr, metric, subject, unit, day, first_us, last_us, first_offset, last_offset, seconds,
    peak, peak_at, limit_value, can_expand
);

-- Use is in buffers and pages, not per cent, so that resizing a pool or page set leaves its trend alone.
INSERT INTO trend_day
SELECT system, qmgr, 'pool use', 'pool ' || pool, 'buffers',
       ((start_us + end_us) / 2000000 + utc_offset) / 86400 AS day, min(start_us), max(end_us),
       earliest(end_us, utc_offset), latest(end_us, utc_offset), sum(seconds),
       max(buffers - free_buffers), at_max(buffers - free_buffers, end_us, ended),
       0.85 * latest(end_us, buffers), 0
FROM pool_interval
WHERE free_buffers IS NOT NULL AND start_us IS NOT NULL
GROUP BY origin_id, pool, day;

INSERT INTO trend_day
SELECT system, qmgr, 'page set use', 'page set ' || page_set, 'pages',
       ((start_us + end_us) / 2000000 + utc_offset) / 86400 AS day, min(start_us), max(end_us),
       earliest(end_us, utc_offset), latest(end_us, utc_offset), sum(seconds),
       max(used_pages), at_max(used_pages, end_us, ended), latest(end_us, pages),
       latest(end_us, qis1expm IN (1, 2))
FROM page_set_interval
WHERE used_pages IS NOT NULL
GROUP BY origin_id, page_set, day;

-- The log's rate is taken by the hour. Shorter intervals show higher peaks, so a change of STATIME
-- would otherwise look like growth.
INSERT INTO trend_day
WITH hour AS (
    SELECT origin_id, system, qmgr, utc_offset,
           ((start_us + end_us) / 2000000 + utc_offset) / 3600 AS hour, min(start_us) AS start_us,
           max(end_us) AS end_us, sum(seconds) AS seconds, rate(written_mib, seconds) AS rate
    FROM log_interval
    GROUP BY origin_id, utc_offset, hour
)
SELECT system, qmgr, 'log rate', 'log', 'MiB/s', hour / 24 AS day, min(start_us), max(end_us),
       earliest(end_us, utc_offset), latest(end_us, utc_offset), sum(seconds),
       max(rate), at_max(rate, end_us, time_text(end_us, utc_offset)),
       (SELECT value FROM threshold_rule WHERE id = 'trend-log-limit'
        AND name_matches(for_qmgr, qmgr) ORDER BY rowid DESC), 0
FROM hour
WHERE rate IS NOT NULL
GROUP BY origin_id, day;

-- A queue's limit is the rate that would fill it during the outage.
INSERT INTO trend_day
SELECT system, qmgr, 'queue rate', queue, 'puts/s', (bucket / 1000000 + utc_offset + 43200) / 86400,
       first_us, last_us, first_offset, utc_offset, seconds, peak_put_rate,
       time_text(peak_put_us, peak_put_offset),
       (SELECT 1.0 * queue_limit.maxdepth / outage_s FROM queue_limit, setting
        WHERE queue_key = subject_id AND from_us <= iif(open_ended, 1 << 60, last_us - 1)
        ORDER BY from_us DESC LIMIT 1), 0
FROM daily_queue_flow
WHERE peak_put_rate IS NOT NULL
  AND subject_id IN (SELECT subject_id FROM daily_queue_flow WHERE puts > 0);

-- CPU is that of the busiest whole hour in which accounting was on throughout.
CREATE TEMP TABLE _trend_day_span AS SELECT * FROM covered_span;
CREATE INDEX temp._trend_day_span_by_time ON _trend_day_span (origin_id, start_us);

INSERT INTO trend_day
WITH hour AS MATERIALIZED (
    SELECT origin_id, system, qmgr, hour_us, sum(task_cpu_us + queue_cpu_us) AS cpu_us
    FROM scope
    CROSS JOIN task_hour USING (origin_id)
    WHERE hour_us >= from_us AND hour_us <= to_us - 3600000000
    GROUP BY origin_id, hour_us
),
whole AS (
    SELECT hour.*, utc_offset
    FROM hour
    CROSS JOIN zone USING (origin_id)
    WHERE hour_us >= from_us AND hour_us < to_us
      AND (SELECT end_us FROM _trend_day_span AS span
           WHERE span.origin_id = hour.origin_id AND start_us <= hour_us + 60000000
           ORDER BY start_us DESC LIMIT 1) >= hour_us + 3540000000
)
SELECT system, qmgr, 'cpu', 'all tasks', '% of a processor',
       (hour_us / 1000000 + utc_offset) / 86400 AS day, min(hour_us), max(hour_us) + 3600000000,
       earliest(hour_us, utc_offset), latest(hour_us, utc_offset), 3600 * count(*),
       max(cpu_us) / 36e6, at_max(cpu_us, hour_us, time_text(hour_us + 3600000000, utc_offset)),
       (SELECT value FROM threshold_rule WHERE id = 'trend-cpu-limit'
        AND name_matches(for_qmgr, qmgr) ORDER BY rowid DESC), 0
FROM whole
GROUP BY origin_id, day;
