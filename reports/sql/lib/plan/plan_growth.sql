-- about: How much the plan expects each subject to grow by --horizon: by --growth if that is given,
--   else as its own trend does, else not at all. A falling trend is not relied on.
-- period: history
-- uses: trend_line plan_term
--
-- table: plan_growth One row of trend_line, or the metric "any" of one queue manager, which stands
--   in for measures with no trend of their own. That follows its CPU, or else its log.
-- column: system,qmgr
-- column: metric,subject,level As in trend_line.
-- column: has_line 1 if the growth is known, even as none.
-- column: per_day The trend's rise in a day, as a share of today's level; 0 with --growth. A peak
--   at the time t is worth grown_since(per_day, t, today_us) times as much today.
-- column: factor The level at the horizon over today's.
-- column: today_us The end of the data.
-- column: basis Where the growth comes from, in words.

CREATE TEMP TABLE plan_growth AS
WITH own AS MATERIALIZED (
    SELECT system, qmgr, metric, subject, level, slope IS NOT NULL AS has_line,
           iif(verdict = 'growing' AND level > 0 AND NOT is_given, slope / level, 0) AS per_day,
           last_day - first_day + 1 AS span_days, t.horizon_days > l.horizon_days AS is_far
    FROM trend_line l CROSS JOIN plan_term t
),
general AS (
    SELECT *, row_number() OVER (PARTITION BY system, qmgr ORDER BY metric) AS place
    FROM own WHERE has_line AND metric IN ('cpu', 'log rate')
),
both AS (
    SELECT *, 'its' AS whose FROM own
    UNION ALL
    SELECT s.system, s.qmgr, 'any', '', NULL, coalesce(has_line, 0), coalesce(per_day, 0), span_days,
           is_far, iif(metric = 'cpu', 'the CPU''s', 'the log''s')
    FROM temp.scope s LEFT JOIN general g ON (g.system, g.qmgr) IS (s.system, s.qmgr) AND place = 1
)
SELECT system, qmgr, metric, subject, level, has_line OR is_given AS has_line, per_day,
       given + per_day * horizon_days AS factor, today_us,
       CASE WHEN is_given OR NOT has_line THEN given_basis
            WHEN per_day = 0 THEN printf('no growth: %s trend over %d days shows none', whose, span_days)
            ELSE printf('%s trend of %+.1f%% a month over %d days%s', whose, 3043.75 * per_day, span_days,
                        iif(is_far, ', which is little for this horizon', '')) END AS basis
FROM both CROSS JOIN plan_term;

CREATE INDEX _plan_growth_key ON plan_growth (subject, qmgr, metric);
