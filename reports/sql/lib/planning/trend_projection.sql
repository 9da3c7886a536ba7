-- about: What the page draws for the three growing subjects of each queue manager that come first
--   in the trend report.
-- uses: trend trend_day trend_line
--
-- table: trend_projection One day of one subject, from its first peak to the day of its limit.
-- column: system,qmgr
-- column: limit_name What limit_value is, in words.
-- column: subject The chart's caption, such as "use of pool 2".
-- column: start,end,utc_offset The day's bounds and its offset, as text.
-- column: unit The unit of the next three.
-- column: peak The day's peak; NULL for a day with no data.
-- column: fitted The line's value on that day.
-- column: limit_value The limit on that day; for a future day, the last one known.
-- column: outlook The growth, and the date of the limit, in words.

CREATE TEMP TABLE trend_projection AS
WITH RECURSIVE pressing AS MATERIALIZED (
    SELECT system, qmgr, metric, subject, utc_offset, days_to_limit, usual_limit_date, rowid AS position,
           row_number() OVER (PARTITION BY system, qmgr ORDER BY rowid) AS place,
           notes(printf('%+.1f%% a month', change_pct_per_month),
                 iif(days_to_limit > 0, 'at its limit on ' || limit_date
                     || coalesce(' (' || limit_date_earliest || ' to ' || limit_date_latest || ')', ''),
                     NULL), note) AS outlook
    FROM report_trend
    WHERE direction = 'growing' AND change_pct_per_month IS NOT NULL
),
drawn AS MATERIALIZED (
    SELECT pressing.*, unit, first_day, last_day, level, slope, limit_value
    FROM pressing JOIN trend_line AS line USING (metric, subject)
    WHERE place <= 3 AND line.system IS pressing.system AND line.qmgr IS pressing.qmgr
),
calendar (position, day, final_day) AS (
    SELECT position, first_day, coalesce(unixepoch(usual_limit_date) / 86400,
                                         last_day + coalesce(days_to_limit, 0))
    FROM drawn
    UNION ALL
    SELECT position, day + 1, final_day FROM calendar WHERE day < final_day
)
SELECT drawn.system, drawn.qmgr,
       CASE drawn.metric WHEN 'pool use' THEN '85% of the pool, where it spills'
            WHEN 'page set use' THEN 'size of the page set'
            WHEN 'queue rate' THEN 'rate that fills it in an outage'
            ELSE 'the site''s limit' END AS limit_name,
       CASE drawn.metric WHEN 'cpu' THEN 'CPU of all tasks' WHEN 'log rate' THEN 'log rate'
            WHEN 'queue rate' THEN 'puts to ' || drawn.subject
            ELSE 'use of ' || drawn.subject END AS subject,
       datetime(calendar.day * 86400, 'unixepoch') AS start,
       datetime((calendar.day + 1) * 86400, 'unixepoch') AS "end", utc_offset, drawn.unit, peak,
       max(0, level + slope * (calendar.day - last_day)) AS fitted,
       coalesce(seen.limit_value, iif(calendar.day > last_day, drawn.limit_value, NULL)) AS limit_value,
       outlook
FROM drawn
JOIN calendar USING (position)
LEFT JOIN trend_day AS seen ON seen.day = calendar.day AND seen.subject = drawn.subject
                           AND seen.metric = drawn.metric AND seen.qmgr IS drawn.qmgr
                           AND seen.system IS drawn.system
ORDER BY position, calendar.day;
