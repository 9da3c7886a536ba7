-- about: Since when each trend has been near enough to its limit for the finding that it now has.
--   The line is fitted again as it stood on each day before, until four days in a row would not
--   have raised that finding, and for 35 days at most.
-- uses: trend trend_day threshold
--
-- table: trend_since One row of the trend report that crosses a threshold.
-- column: trend_id Its rowid there.
-- column: since The first day of the run of days that crossed it.

CREATE TEMP TABLE _trend_since_near AS
SELECT trend.rowid AS trend_id, system, qmgr, metric, subject, min(rule.value) AS within_days
FROM report_trend AS trend
CROSS JOIN threshold ON measure = 'days to limit'
CROSS JOIN threshold_rule AS rule ON rule.rowid = (
    SELECT max(rowid) FROM threshold_rule
    WHERE id = threshold.id AND lookup IN ('*', upper(subject))
      AND name_matches(for_qmgr, coalesce(qmgr, '')) AND name_matches(for_subject, subject))
WHERE days_to_limit <= rule.value
GROUP BY trend.rowid;

CREATE TEMP TABLE _trend_since_day (
    trend_id INTEGER, day INTEGER, peak, seconds, limit_value, PRIMARY KEY (trend_id, day)
) WITHOUT ROWID;

INSERT INTO _trend_since_day
SELECT trend_id, day, peak, seconds, limit_value
FROM (SELECT * FROM trend_day WHERE EXISTS (SELECT 1 FROM _trend_since_near)) AS seen
CROSS JOIN _trend_since_near AS near USING (subject, metric)
WHERE (near.system, near.qmgr) IS (seen.system, seen.qmgr);

CREATE TEMP TABLE trend_since (trend_id INTEGER PRIMARY KEY, since TEXT);

INSERT INTO trend_since
WITH RECURSIVE back (trend_id, within_days, last_day, day, since_day) AS (
    SELECT trend_id, within_days, max(day), max(day) - 1, max(day)
    FROM _trend_since_near JOIN _trend_since_day USING (trend_id)
    GROUP BY trend_id
    UNION ALL
    SELECT trend_id, within_days, last_day, day - 1,
           iif((SELECT fit ->> 'limit_day' - back.day <= min(within_days, 6 * (fit ->> 'span_days'))
                FROM (SELECT trend_fit(day, peak, seconds, limit_value) AS fit FROM _trend_since_day
                      WHERE trend_id = back.trend_id AND day <= back.day)),
               day, since_day)
    FROM back
    WHERE day >= max(since_day - 4, last_day - 35)
)
SELECT trend_id, date(min(since_day) * 86400, 'unixepoch') FROM back GROUP BY trend_id;
