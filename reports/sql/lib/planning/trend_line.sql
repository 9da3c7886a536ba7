-- about: The line through each subject's daily peaks, and the days on which it may reach the limit.
-- uses: trend_day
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
       fit ->> 'limit_day' AS limit_day, fit ->> 'earliest_day' AS earliest_day,
       fit ->> 'latest_day' AS latest_day,
       -- How far ahead the history can carry a date.
       min(6 * (fit ->> 'span_days'), 1096) AS horizon_days
FROM fitted;

CREATE INDEX temp.trend_line_by_subject ON trend_line (qmgr, metric, subject);
