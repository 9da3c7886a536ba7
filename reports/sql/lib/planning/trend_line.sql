-- about: The straight line through each subject's daily peaks, and the days on which it may reach
--   the limit. Days are local dates, counted from 1970-01-01.
-- uses: trend_day
--
-- table: trend_line One measure of one subject.
-- column: system,qmgr,first_us,last_us,first_offset,seconds
-- column: metric,subject,unit,last_offset As in trend_day.
-- column: first_day,last_day The first and last day with a peak.
-- column: highest_peak,highest_at The highest peak, and its time as text.
-- column: limit_value,can_expand Those of the last day.
-- column: fit What trend_fit() gave, as JSON. The columns below come from it.
-- column: verdict "growing", "falling" or "steady" where there is a line. Otherwise the reason why
--   there is none: "too short", "too sparse", "step" or "changed".
-- column: days How many days were seen well enough to count.
-- column: days_used How many of those the line goes through; quiet days and freak days are left
--   out.
-- column: slope The line's rise in a day.
-- column: slope_margin Half the width of the slope's 90% range.
-- column: level The line's value on last_day.
-- column: recurs_months,recurring_ratio How often a peak comes back, and its height over the line.
-- column: reached_day The first day whose peak was at limit_value. A queue's limit is only a rate
--   that must last, so it has none.
-- column: usual_limit_day When a growing line reaches limit_value.
-- column: limit_day That, or sooner when its recurring peak does.
-- column: earliest_day,latest_day The 90% range of that day.
-- column: horizon_days [days] How far ahead a date can be trusted: 6 times the history, and 3 years
--   at most.

CREATE TEMP TABLE trend_line AS
WITH fitted AS MATERIALIZED (
    SELECT system, qmgr, metric, subject, unit, min(first_us) AS first_us, max(last_us) AS last_us,
           earliest(day, first_offset) AS first_offset, latest(day, last_offset) AS last_offset,
           sum(seconds) AS seconds, min(day) AS first_day, max(day) AS last_day,
           max(peak) AS highest_peak, at_max(peak, day, peak_at) AS highest_at,
           latest(day, limit_value) AS limit_value, latest(day, can_expand) AS can_expand,
           trend_fit(day, peak, seconds, limit_value) AS fit
    FROM trend_day
    GROUP BY system, qmgr, metric, subject
)
SELECT *, fit ->> 'verdict' AS verdict, fit ->> 'days' AS days, fit ->> 'days_used' AS days_used,
       fit ->> 'slope' AS slope, fit ->> 'slope_margin' AS slope_margin, fit ->> 'level' AS level,
       fit ->> 'recurs_months' AS recurs_months, fit ->> 'recurring_ratio' AS recurring_ratio,
       iif(metric = 'queue rate', NULL, fit ->> 'reached_day') AS reached_day,
       fit ->> 'usual_limit_day' AS usual_limit_day,
       fit ->> 'limit_day' AS limit_day, fit ->> 'earliest_day' AS earliest_day,
       fit ->> 'latest_day' AS latest_day,
       fit ->> 'horizon_days' AS horizon_days
FROM fitted;

CREATE INDEX temp.trend_line_by_subject ON trend_line (qmgr, metric, subject);
