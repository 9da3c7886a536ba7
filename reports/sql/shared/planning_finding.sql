-- about: What the findings test in the planning reports.
-- uses: trend
CREATE TEMP VIEW planning_finding AS
SELECT system, qmgr, subject, start, "end", utc_offset, seconds, 'days to limit' AS measure,
       limit_date || ' 00:00:00' AS at, days_to_limit AS value,
       printf('Its %s grows %.1f%% a month, and reaches %.6g %s on %s (%s to %s).', metric,
              change_pct_per_month, limit_value, unit, limit_date, limit_date_earliest,
              limit_date_latest) AS detail, note
FROM report_trend;
