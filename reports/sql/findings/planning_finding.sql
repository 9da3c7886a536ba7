-- about: What the findings test in the planning reports.
-- uses: trend outage unused-queues residency chargeback
CREATE TEMP VIEW planning_finding AS
SELECT system, qmgr, subject, start, "end", utc_offset, seconds, 'days to limit' AS measure,
       limit_date || ' 00:00:00' AS at, days_to_limit AS value,
       printf('Its daily peak grows by %.1f%% a month, and ', change_pct_per_month)
       || iif(days_to_limit = 0, 'is already at', 'on ' || limit_date
              || coalesce(' (' || limit_date_earliest || ' to ' || limit_date_latest || ')', '')
              || ' reaches')
       || printf(iif(limit_value < 1000, ' %.4g %s, ', ' %,d %s, '), limit_value, unit)
       || CASE metric WHEN 'pool use' THEN 'where the pool starts to spill.'
                      WHEN 'page set use' THEN 'its present size.'
                      WHEN 'queue rate' THEN 'which fills MAXDEPTH within the outage.'
                      ELSE 'the limit in --thresholds.' END AS detail,
       nullif(note, 'already at its limit') AS note
FROM report_trend
UNION ALL
-- A page set that can expand is tested at its present size, which is no real limit.
SELECT system, qmgr, queue, start, "end", utc_offset, seconds, 'storage fills', limit_at,
       seconds_to_limit,
       printf('If its getter stopped, %s %s would fill in %s, before MAXDEPTH is reached.',
              first_limit, limit_name, limit_in), note
FROM report_outage
WHERE first_limit = 'structure'
   OR (first_limit = 'page set' AND instr(coalesce(note, ''), 'may expand') = 0)
UNION ALL
-- Where the longest wait was under a minute, the getter's own speed has not been seen.
SELECT system, qmgr, queue, start, "end", utc_offset, seconds, 'wait growth', max_at,
       projected_max_seconds / max_seconds,
       printf('With %g%% more work its longest wait goes from %s to %s.', growth_pct,
              duration_text(max_seconds), duration_text(projected_max_seconds)), note
FROM report_residency, setting
WHERE growth_pct > 0 AND max_seconds >= 60 AND projection = 'estimate'
UNION ALL
-- A share says nothing without a map, or once --app has picked the rows.
SELECT system, qmgr, '(unassigned)', min(start), max("end"), max(utc_offset), max(seconds),
       'unassigned work', NULL,
       max(coalesce(100 * total(iif(unassigned, messages, 0)) / total(messages), 0),
           coalesce(100 * total(iif(unassigned, cpu_seconds, 0)) / sum(cpu_seconds), 0)), NULL, NULL
FROM (SELECT *, application = '(unassigned)' AS unassigned FROM report_chargeback), setting
WHERE every_s IS NULL AND app_wanted('') AND EXISTS (SELECT 1 FROM application_map)
GROUP BY system, qmgr
HAVING max(unassigned)
UNION ALL
SELECT system, qmgr, 'queues', min(start), max("end"), max(utc_offset), min(seconds),
       'unused queues', NULL, count(*),
       printf('%s (%s)%s.', earliest(rowid, queue), earliest(rowid, state),
              iif(count(*) > 1, printf(' and %,d more', count(*) - 1), '')), NULL
FROM report_unused_queues
WHERE seconds >= 86400
GROUP BY system, qmgr;
