-- about: The plan's rows for the active logs, which must hold --log-hours of work if archiving stops.
-- period: history
-- uses: active_log log_interval member_hour member_growth known_setting known_queue
--   sized_queue sizing_rule
--
-- table: plan_logs The logs of one queue manager.
-- column: system,qmgr,first_us,last_us,first_offset,utc_offset,seconds,note
-- column: resource,subject,unit,now,peak,needed_today,needed,recommended,basis,command As in plan_row.

-- Whole hours are fine enough where the logs must last 12 or more.
CREATE TEMP TABLE _plan_logs_piece AS
WITH piece AS (
    SELECT origin_id, (start_us + end_us) / 7200000000 * 3600000000 AS hour_us, max(end_us) AS end_us,
           sum(seconds) AS seconds, sum(seconds) / log_s AS part, sum(logged_mib) AS mib
    FROM log_interval CROSS JOIN setting
    WHERE seconds > 0 AND logged_mib >= 0
    GROUP BY 1, 2, iif(log_s < 43200, record_id, 0)
)
SELECT origin_id, end_us, part, mib, mib * grown_since(per_day, end_us, today_us) AS own_today,
       coalesce(lost_log_rate, 0) * seconds AS lost_today, factor, lost_factor
FROM piece CROSS JOIN member_growth USING (origin_id) LEFT JOIN member_hour USING (origin_id, hour_us)
WHERE metric = 'log rate';

-- "stretches" counts covered time in whole --log-hours. Each stretch is the pieces that make up one,
-- less the part of its first that is too much.
CREATE TEMP TABLE _plan_logs_most AS
WITH loaded AS (
    SELECT origin_id, end_us, part, column1 AS figure,
           CASE column1 WHEN 'peak' THEN mib WHEN 'today' THEN own_today + lost_today
                ELSE own_today * factor + lost_today * lost_factor END AS mib
    FROM _plan_logs_piece CROSS JOIN (VALUES ('peak'), ('today'), ('needed'))
),
running AS (
    SELECT origin_id, figure, mib / part AS pace, sum(part) OVER so_far AS stretches,
           sum(mib) OVER so_far AS mib_so_far
    FROM loaded
    WINDOW so_far AS (PARTITION BY origin_id, figure ORDER BY end_us ROWS UNBOUNDED PRECEDING)
),
stretch AS (
    SELECT origin_id, figure, stretches, mib_so_far,
           mib_so_far - first_value(mib_so_far) OVER one
           + (first_value(stretches) OVER one - stretches + 1) * first_value(pace) OVER one AS mib
    FROM running
    WINDOW one AS (PARTITION BY origin_id, figure ORDER BY stretches RANGE 0.999999 PRECEDING)
),
most AS (
    SELECT origin_id, figure, max(stretches) < 0.999999 AS is_sample,
           coalesce(max(mib) FILTER (WHERE stretches >= 0.999999), max(mib_so_far) / max(stretches)) AS mib
    FROM stretch GROUP BY origin_id, figure
)
SELECT origin_id, max(is_sample) AS is_sample,
       origin_id IN (SELECT origin_id FROM _plan_logs_piece WHERE lost_today > 0) AS takes_over,
       max(mib) FILTER (WHERE figure = 'peak') AS peak, max(mib) FILTER (WHERE figure = 'today') AS today,
       max(mib) FILTER (WHERE figure = 'needed') AS needed
FROM most GROUP BY origin_id;

-- A cylinder has 180 pages, and a log must be under 4 GiB: 5,825 cylinders. Few large logs are better
-- than many small ones, since each switch takes a checkpoint.
CREATE TEMP TABLE plan_logs AS
WITH filled AS MATERIALIZED (
    SELECT m.origin_id, min(name) AS full_queue
    FROM sized_queue CROSS JOIN known_queue_member m USING (queue_key)
    WHERE deepest >= maxdepth AND is_fed
    GROUP BY m.origin_id
),
wanted AS (
    SELECT l.*, is_sample, takes_over, peak, today, needed, g.basis AS growth, log_s, full_queue,
           margin * allowance * needed AS wanted,
           (logs - 1) * log_mib / today * log_s AS lasts_today_s,
           round(logs * log_mib) AS now,
           (SELECT value FROM known_setting WHERE origin_id = l.origin_id AND name = 'TWOARCH') AS two,
           (SELECT value FROM known_setting WHERE origin_id = l.origin_id AND name = 'OFFLOAD') AS offload,
           (SELECT value FROM known_setting WHERE origin_id = l.origin_id AND name = 'MAXARCH') AS kept,
           86400 * logged_mib / seconds AS mib_a_day
    FROM active_log AS l JOIN _plan_logs_most USING (origin_id)
    LEFT JOIN filled USING (origin_id)
    JOIN member_growth AS g ON g.origin_id = l.origin_id AND metric = 'log rate'
    CROSS JOIN sizing_rule CROSS JOIN setting
),
counted AS (
    -- Where their number is not known, any logs hold one of their own, and are taken to hold 100 MiB.
    SELECT *, coalesce((logs - 1) * log_mib, max(100, coalesce(log_mib, 0))) < wanted
              OR (logs < 4 AND log_mib > 0) IS 1 AS must_change,
           min(310, 1 + max(3, ceiling(wanted * 256 / 180 / 5825))) AS new_logs
    FROM wanted
),
-- New logs are no smaller than today's, and no fewer where MQ's ceiling would make them hold less.
sized AS (
    SELECT *, min(5825, ceiling(max(1, 256 / 180.0 * max(wanted / (new_logs - 1),
                                                         coalesce(must_change * log_mib, 0),
                                                         coalesce(now / new_logs, 0)) - 1e-6)))
               AS cylinders
    FROM counted
),
advised AS (
    SELECT *, max(new_logs, ceiling(coalesce(now, 0) * 256 / 180 / cylinders - 1e-3)) AS advised_logs
    FROM sized
)
SELECT system, qmgr, first_us, last_us, first_offset, utc_offset, seconds,
       notes(iif(is_sample, printf('under %g hours are covered, so the mean rate stands in',
                                   log_s / 3600.0), NULL),
             full_queue || ' was full, and refused puts log nothing, so this may be too low',
             CASE WHEN log_mib IS NULL
                  THEN 'no log switch shows a log''s size: give the job log (CSQJ001I) in --settings'
                  WHEN NOT size_is_given THEN 'a log''s size is an estimate from SMF' END,
             iif(logs IS NULL, 'the number of logs is not known: give DISPLAY LOG in --settings', NULL),
             iif(now IS NULL AND NOT must_change, 'so little was logged that no size is advised', NULL),
             iif(logs < 4, 'have at least 4 logs', NULL),
             iif((logs - 1) * log_mib < needed AND needed <= now,
                 'too small, since the log in use may be nearly full', NULL),
             iif((new_logs - 1) * 5825 * 180 / 256.0 < wanted,
                 'MQ allows no more than 310 logs: spread the load', NULL)) AS note,
       'active-logs' AS resource, 'log' AS subject, 'MiB' AS unit, now, round(peak) AS peak,
       ceiling(today - 0.5) AS needed_today, ceiling(needed - 0.5) AS needed,
       iif(must_change, max(coalesce(now, 0), ceiling(advised_logs * cylinders * 180 / 256.0)), now)
           AS recommended,
       notes(printf('the most logged in %g hours, in each copy', log_s / 3600.0)
             || iif(takes_over, ', with a member lost', ''), growth,
             printf('%.1f MiB logged an hour on average', mib_a_day / 24),
             printf('one active log is %,d pages', round(256 * log_mib)) || iif(log_mib, '', NULL),
             'today''s ' || logs || ' logs last ' || duration_text(lasts_s)
             || iif(lasts_today_s < 0.95 * lasts_s,
                    ' as recorded, but ' || duration_text(lasts_today_s) || ' at the pace of needed_today', ''),
             iif(must_change, printf('advised: %d logs of %,d cylinders', advised_logs, cylinders), NULL),
             CASE WHEN offload = 'NO' THEN 'no archives are made'
                  ELSE printf('archives take %,d MiB a day', round(mib_a_day * (1 + (two IS 'YES'))))
                       || iif(two IS NULL, ' in each copy', '') END,
             iif(offload IS NOT 'NO' AND kept * log_mib < 30 * mib_a_day,
                 printf('MAXARCH %d keeps track of %.1f days', kept, kept * log_mib / mib_a_day), NULL))
           AS basis,
       iif(NOT must_change, NULL,
           printf('DEFINE CLUSTER(NAME(%s.LOGCOPY1.DSnn) LINEAR SHAREOPTIONS(2 3) CYLINDERS(%d 0))'
                  || ' /* %d in each copy; format with CSQJUFMT, add with DEFINE LOG */',
                  qmgr, cylinders, advised_logs)) AS command
FROM advised;
