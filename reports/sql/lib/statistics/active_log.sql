-- about: The size of each queue manager's active logs, and how long they last if archiving stops.
--   One log is left out of that, since the current one may be nearly full.
-- period: history
-- uses: log_interval known_setting
--
-- table: active_log One queue manager that has log statistics.
-- column: origin_id,system,qmgr,first_us,last_us,first_offset,utc_offset,seconds
-- column: logged_mib [MiB] What it logged in that time, in each copy.
-- column: logs The active logs in each copy; NULL if --settings does not give it.
-- column: log_mib [MiB] The size of one; NULL if it is not known.
-- column: size_is_given 1 if --settings gave that size, 0 if it is an estimate from SMF.
-- column: lasts_s [s] The shortest covered time in which it logged what they hold. If it never
--   logged so much, that time at the mean rate. Where logs is NULL, for the 310 that MQ allows.
-- column: lasts_at_us When that stretch ended; NULL if the mean rate stands in.

-- Sizes may change, so only the intervals of the last 20 archives, or log switches, count.
CREATE TEMP TABLE _active_log AS
WITH switch AS (
    SELECT origin_id, qjstbffl, qjstalw, qjstciof, qjstcp1n,
           total(qjstalw) OVER later < 20 AS of_archives, total(qjstcp1n) OVER later < 20 AS of_switches
    FROM log_interval CROSS JOIN (SELECT record_id, qjstbffl, qjstalw, qjstciof, qjstcp1n FROM qjst)
        USING (record_id)
    WINDOW later AS (PARTITION BY origin_id ORDER BY end_us DESC
                     ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING)
),
measured AS (
    -- The time between a few switches says little of a log's size.
    SELECT origin_id,
           coalesce(nullif(total(qjstciof * of_archives) / sum(qjstalw * of_archives), 0),
                    iif(sum(qjstcp1n) >= 5,
                        total(qjstbffl * of_switches) / sum(qjstcp1n * of_switches), NULL)) / 256 AS mib
    FROM switch GROUP BY origin_id
),
logged AS (
    SELECT origin_id, system, qmgr, min(start_us) AS first_us, max(end_us) AS last_us,
           earliest(end_us, utc_offset) AS first_offset, latest(end_us, utc_offset) AS utc_offset,
           sum(seconds) AS seconds, sum(logged_mib) AS logged_mib
    FROM log_interval WHERE seconds > 0 AND logged_mib >= 0
    GROUP BY origin_id HAVING sum(seconds) >= 10
)
SELECT logged.*, logs.value AS logs, coalesce(size.value, iif(mib > 0, mib, NULL)) AS log_mib,
       size.value IS NOT NULL AS size_is_given
FROM logged JOIN measured USING (origin_id)
LEFT JOIN known_setting AS logs ON logs.origin_id = logged.origin_id AND logs.name = 'LOGS'
LEFT JOIN known_setting AS size ON size.origin_id = logged.origin_id AND size.name = 'LOGSIZE';

-- "filled" counts in whole sets of logs. Each stretch is the intervals that fill one set, less the
-- part of its first that is too much.
CREATE TEMP TABLE active_log AS
WITH sized AS MATERIALIZED (
    SELECT *, (coalesce(logs, 310) - 1.0) * log_mib AS room_mib FROM _active_log
),
running AS (
    SELECT origin_id, end_us, i.seconds, i.logged_mib / room_mib AS fills,
           sum(i.seconds) OVER so_far AS covered_s, sum(i.logged_mib) OVER so_far / room_mib AS filled
    FROM sized JOIN log_interval AS i USING (origin_id)
    WHERE sized.logged_mib >= room_mib AND i.seconds > 0 AND i.logged_mib >= 0
    WINDOW so_far AS (PARTITION BY origin_id ORDER BY end_us ROWS UNBOUNDED PRECEDING)
),
stretch AS (
    SELECT origin_id, end_us, filled,
           covered_s - first_value(covered_s) OVER one_set
           + (first_value(filled) OVER one_set - (filled - 1)) * first_value(seconds / fills) OVER one_set
               AS seconds
    FROM running WHERE fills > 0
    WINDOW one_set AS (PARTITION BY origin_id ORDER BY filled RANGE 0.999999 PRECEDING)
),
shortest AS (
    SELECT origin_id, min(seconds) AS lasts_s, at_min(seconds, end_us, end_us) AS lasts_at_us
    FROM stretch WHERE filled >= 0.999999 GROUP BY origin_id
)
SELECT origin_id, system, qmgr, first_us, last_us, first_offset, utc_offset, seconds, logged_mib, logs,
       log_mib, size_is_given, coalesce(lasts_s, room_mib * seconds / logged_mib) AS lasts_s, lasts_at_us
FROM sized LEFT JOIN shortest USING (origin_id);
