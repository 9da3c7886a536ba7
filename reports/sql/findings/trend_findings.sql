-- about: Growth that is heading for a limit.
-- uses: trend trend_since
--
-- subjects: trend_measure
--
-- finding: trend-limit-soon; warning; days_to_limit at most 30 days
-- evidence: trend limit_date
-- headline: Growth reaches a limit soon
-- advice: Make the change soon. If a range of dates is given, plan for the first.
-- measure: `days_to_limit` in `trend`
-- source: ours
--
-- finding: trend-limit-ahead; info; days_to_limit at most 180 days
-- evidence: trend limit_date
-- headline: Growth is heading for a limit
-- advice: Put it in the capacity plan. If a range of dates is given, plan for the first.
-- measure: `days_to_limit` in `trend`
-- source: ours
--
-- limit: trend-log-limit; MiB/s
-- measure: What each copy of the log can sustain
--
-- limit: trend-cpu-limit; % of a processor
-- measure: The CPU allowed for one queue manager's MQI calls

-- A single day at the limit, with no growth, is for the findings of that day.
CREATE TEMP VIEW trend_measure AS
SELECT system, qmgr, start, "end", utc_offset, seconds, subject, limit_date || ' 00:00:00' AS at,
       nullif(note, 'already at its limit') AS note,
       iif(direction = 'growing' OR recurring_peak >= limit_value, days_to_limit, NULL)
           AS days_to_limit,
       (SELECT since FROM trend_since WHERE trend_id = report_trend.rowid) AS since,
       iif(direction = 'growing', printf('Its daily peak grows by %.1f%% a month, and ', change_pct_per_month),
           'Its peak recurs, and ')
       || CASE WHEN level >= limit_value THEN 'is already at'
               WHEN days_to_limit = 0 THEN 'on ' || limit_date || ' reached'
               ELSE 'on ' || limit_date
                    || coalesce(' (' || limit_date_earliest || ' to ' || limit_date_latest || ')', '')
                    || ' reaches' END
       || printf(iif(limit_value < 1000, ' %.4g %s, ', ' %,d %s, '), limit_value, unit)
       || CASE metric WHEN 'pool use' THEN 'where the pool starts to spill.'
                      WHEN 'page set use' THEN 'its present size.'
                      WHEN 'queue rate' THEN 'which fills MAXDEPTH within the outage.'
                      ELSE 'the limit in --thresholds.' END AS detail
FROM report_trend;
