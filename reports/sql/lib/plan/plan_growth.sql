-- about: How much the plan expects each subject to grow by --horizon: by --growth if that is given,
--   else as its own trend does, else not at all. A falling trend is not relied on.
-- period: history
-- uses: trend_line plan_term daily_queue_flow log_interval initiator_load work_trend
--
-- table: plan_growth One row of trend_line, or the metric "channels" or "any" of one queue manager.
--   "any" stands in for measures with no trend of their own. It follows the CPU or the log,
--   whichever grows more; one that is idle says nothing of growth.
-- column: system,qmgr
-- column: metric,subject,level As in trend_line.
-- column: has_line 1 if the growth is known, even as none.
-- column: per_day The trend's rise in a day, as a share of today's level; 0 with --growth. A peak
--   at the time t is worth grown_since(per_day, t, today_us) times as much today.
-- column: factor The level at the horizon over today's.
-- column: allowance The factor by which advice allows for the trend's own doubt: half way to the top
--   of its 90% range, and 1.25 at most.
-- column: today_us The end of the data.
-- column: basis Where the growth comes from, in words.

-- Peaks can hide growth that the daily totals show: those of bursty work vary too much, and a
-- program that runs as fast as it can only runs for longer.
CREATE TEMP TABLE _plan_growth_total AS
WITH day AS (
    SELECT system, qmgr, 'queue rate' AS metric, queue AS subject,
           (bucket / 1000000 + utc_offset + 43200) / 86400 AS day, put_rate AS rate, seconds
    FROM daily_queue_flow WHERE put_rate IS NOT NULL
    UNION ALL
    SELECT system, qmgr, 'log rate', 'log', ((start_us + end_us) / 2000000 + utc_offset) / 86400 AS day,
           rate(logged_mib, seconds), sum(seconds)
    FROM log_interval WHERE seconds > 0 GROUP BY origin_id, day
),
fitted AS MATERIALIZED (
    SELECT system, qmgr, metric, subject, trend_fit(day, rate, seconds, NULL) AS fit
    FROM day WHERE rate IS NOT NULL
    GROUP BY system, qmgr, metric, subject HAVING count(*) >= 14
)
SELECT system, qmgr, metric, subject, fit ->> 'verdict' AS verdict,
       (fit ->> 'slope') / (fit ->> 'level') AS rise, (fit ->> 'slope_margin') / (fit ->> 'level') AS doubt
FROM fitted WHERE fit ->> 'level' > 0;

CREATE INDEX _plan_growth_total_key ON _plan_growth_total (subject, qmgr, metric);

-- Channels follow the number of clients, which need not follow the work.
CREATE TEMP TABLE _plan_growth_channels AS
WITH day AS (
    SELECT origin_id, ((start_us + end_us) / 2000000 + utc_offset) / 86400 AS day,
           max("current") AS peak, sum(seconds) AS seconds
    FROM initiator_load WHERE "current" IS NOT NULL GROUP BY 1, 2
)
SELECT system, qmgr, max(day) - min(day) + 1 AS span_days, trend_fit(day, peak, seconds, NULL) AS fit
FROM day JOIN temp.scope USING (origin_id) GROUP BY origin_id;

-- A rise that could be chance is still the best guess, but only as far as a trend is trusted.
CREATE TEMP TABLE plan_growth AS
WITH line AS (
    SELECT system, qmgr, metric, subject, level, slope, slope_margin, verdict,
           last_day - first_day + 1 AS span_days, horizon_days
    FROM trend_line
    UNION ALL
    SELECT system, qmgr, 'channels', '', fit ->> 'level', fit ->> 'slope', fit ->> 'slope_margin',
           fit ->> 'verdict', span_days, fit ->> 'horizon_days'
    FROM _plan_growth_channels
),
compared AS (
    SELECT l.*, v.verdict AS total_verdict, v.rise AS total_rise, v.doubt AS total_doubt,
           coalesce(1.5 * v.doubt < slope_margin / level
                    OR v.rise - v.doubt > (slope + slope_margin) / level,
                    v.rise IS NOT NULL AND slope IS NULL) AS by_total
    FROM line l
    LEFT JOIN _plan_growth_total v
           ON (v.subject, v.metric) = (l.subject, l.metric) AND (v.system, v.qmgr) IS (l.system, l.qmgr)
),
chosen AS (
    SELECT system, qmgr, metric, subject, level, by_total, is_given,
           iif(by_total, total_rise, iif(level > 0, slope / level, 0 * slope)) AS rise,
           iif(by_total, total_doubt, slope_margin / level) AS doubt,
           slope_margin / level AS peak_doubt,
           iif(by_total, total_verdict, verdict) = 'growing' AS is_sure,
           span_days, t.horizon_days > c.horizon_days AS is_far,
           c.horizon_days AS trusted_days
    FROM compared c CROSS JOIN plan_term t
),
-- A trend that is in doubt moves towards that of all the puts, but not out of its own 90% range. Queues
-- of one site are taken to differ in growth by up to 15% a year, in nine cases out of ten.
steadied AS (
    SELECT c.*, iif(metric IN ('queue rate', 'channels') AND doubt > 0 AND work_rise IS NOT NULL,
                    max(-doubt, min(doubt, (work_rise - rise) * doubt * doubt
                        / (doubt * doubt + work_doubt * work_doubt / 4 + spread * spread))), 0) AS pull
    FROM chosen c
    LEFT JOIN work_trend w ON (w.system, w.qmgr) IS (c.system, c.qmgr)
    CROSS JOIN (SELECT 0.15 / 365 AS spread)
),
own AS MATERIALIZED (
    SELECT system, qmgr, metric, subject, level, rise IS NOT NULL AS has_line,
           iif(rise + pull > 1e-5 AND NOT is_given, rise + pull, 0) AS per_day,
           iif(is_sure, 1e9, trusted_days) AS most_days,
           span_days, is_far, is_sure, by_total,
           -- Peaks that vary much may be higher next year by chance, however sure the totals are.
           iif(doubt > 1e-9 AND NOT is_given, max(doubt, min(coalesce(peak_doubt, 0), 2.5 * doubt)), 0)
               AS doubt,
           iif(abs(pull) * 3043.75 >= 0.1, rise, NULL) AS unpulled
    FROM steadied
),
general AS (
    SELECT *, row_number() OVER (PARTITION BY system, qmgr ORDER BY per_day DESC, metric) AS place
    FROM own WHERE has_line AND level > 0 AND metric IN ('cpu', 'log rate')
),
both AS (
    SELECT *, 'its' AS whose FROM own
    UNION ALL
    SELECT s.system, s.qmgr, 'any', '', NULL, coalesce(has_line, 0), coalesce(per_day, 0),
           coalesce(most_days, 0), span_days,
           is_far, is_sure, by_total, coalesce(doubt, 0), NULL,
           iif(metric = 'cpu', 'its queue manager''s CPU', 'its queue manager''s log')
    FROM temp.scope s LEFT JOIN general g ON (g.system, g.qmgr) IS (s.system, s.qmgr) AND place = 1
)
SELECT system, qmgr, metric, subject, level, has_line OR is_given AS has_line, per_day,
       factor,
       min(1.25, 1 + doubt * horizon_days / 2 / factor) AS allowance, today_us,
       CASE WHEN is_given OR NOT has_line THEN given_basis
            WHEN unpulled IS NOT NULL
            THEN printf('growth of %.1f%% a month%s: between its own trend of %+.1f%% a month%s over'
                        || ' %d days, which is not exact, and the trend of all puts', 3043.75 * per_day,
                        iif(is_far AND NOT is_sure, printf(' for %d days', most_days), ''),
                        3043.75 * unpulled, iif(by_total, ' in daily totals', ''), span_days)
            WHEN per_day = 0 THEN printf('no growth: %s trend over %d days shows none', whose, span_days)
            ELSE printf('%s trend of %+.1f%% a month%s over %d days%s', whose, 3043.75 * per_day,
                        iif(by_total, ' in daily totals', ''), span_days,
                        CASE WHEN NOT is_sure AND is_far
                             THEN printf(', which could be chance, so only for %d days', most_days)
                             WHEN NOT is_sure THEN ', which could be chance'
                             WHEN is_far THEN ', a short history for this horizon' END) END AS basis
FROM (SELECT *, given + per_day * min(horizon_days, most_days) AS factor FROM both CROSS JOIN plan_term);

CREATE INDEX _plan_growth_key ON plan_growth (subject, qmgr, metric);
