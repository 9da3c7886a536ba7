-- about: What the plan is asked for.
-- period: history
-- takes: growth
--
-- table: plan_term The only row.
-- column: today_us As in plan_growth.
-- column: horizon_days [days] --horizon.
-- column: given The factor that --growth gives, which the sizing tables already include; else 1.
-- column: is_given 1 if --growth was given.
-- column: given_basis The basis of a subject that has no trend.

CREATE TEMP TABLE plan_term AS
SELECT (SELECT max(min(last_us, to_us)) FROM temp.scope JOIN extent USING (origin_id)) AS today_us,
       horizon_s / 86400.0 AS horizon_days, 1 + growth_pct / 100.0 AS given, growth_given AS is_given,
       iif(growth_given, printf('%g%% growth, from --growth', growth_pct),
           'no growth: the history carries no trend, and --growth was not given') AS given_basis
FROM setting;
