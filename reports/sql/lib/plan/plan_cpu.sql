-- about: The plan's rows for the CPU of MQI calls and the channel initiator, in the busiest hour.
-- period: history
-- uses: member_hour member_growth known_setting threshold sizing_rule
--
-- table: plan_cpu The CPU of one queue manager.
-- column: system,qmgr,first_us,last_us,first_offset,utc_offset,seconds,note
-- column: resource,subject,unit,now,peak,needed_today,needed,recommended,basis,command As in plan_row.

CREATE TEMP TABLE plan_cpu AS
WITH hour AS (
    SELECT *, coalesce(calls_cpu, 0) + coalesce(initiator_cpu, 0) AS cpu,
           grown_since(per_day, hour_us + 3600000000, today_us) AS grown
    FROM member_hour JOIN member_growth USING (origin_id)
    WHERE metric = 'cpu' AND coalesce(calls_cpu, initiator_cpu) IS NOT NULL
),
peak AS (
    SELECT origin_id, min(hour_us) AS first_us, max(hour_us) + 3600000000 AS last_us, basis,
           max(cpu) AS peak, count(calls_cpu) > 0 AS has_calls, count(initiator_cpu) > 0 AS has_initiator,
           max(cpu * grown + lost_cpu) AS today,
           max(cpu * grown * factor + lost_cpu * lost_factor) AS needed,
           max(lost_cpu) > 0 AS takes_over
    FROM hour GROUP BY origin_id
),
limited AS (
    SELECT origin_id, system, qmgr, max(peak.first_us, from_us) AS first_us,
           min(peak.last_us, extent.last_us, to_us) AS last_us, utc_offset, needed, basis, peak,
           has_calls, has_initiator, today, takes_over, margin,
           (SELECT value FROM threshold_rule WHERE id = 'trend-cpu-limit'
            AND name_matches(for_qmgr, qmgr) ORDER BY rowid DESC) AS now,
           (SELECT value FROM known_setting WHERE origin_id = peak.origin_id AND name = 'MSU') AS msu
    FROM peak JOIN temp.scope USING (origin_id) JOIN extent USING (origin_id) CROSS JOIN sizing_rule
)
SELECT system, qmgr, first_us, last_us,
       coalesce((SELECT utc_offset FROM temp.zone
                 WHERE origin_id = limited.origin_id AND first_us >= from_us AND first_us < to_us),
                utc_offset) AS first_offset, utc_offset, NULL AS seconds,
       notes('an estimate that leaves out the queue manager''s own tasks',
             iif(has_calls, NULL, 'applications'' calls need START TRACE(ACCTG) CLASS(3)'),
             iif(has_initiator, NULL, 'the channel initiator needs START TRACE(STAT) CLASS(4)'),
             iif(now IS NULL, 'no limit is known: give trend-cpu-limit in --thresholds', NULL)) AS note,
       'cpu' AS resource, 'all tasks' AS subject, '% of a processor' AS unit, now, peak,
       today AS needed_today, needed,
       max(coalesce(now, 0), margin * needed) AS recommended,
       notes('the busiest hour' || iif(takes_over, ', with a member lost', ''), basis,
             iif(msu IS NULL, NULL,
                 printf('needed is %.3g MSU, at %g a processor', needed / 100 * msu, msu))) AS basis,
       NULL AS command
FROM limited;
