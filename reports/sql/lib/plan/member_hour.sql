-- about: Each queue manager's load on its log, its channel initiator and the processor, hour by
--   hour. A column lost_X is the most X that the shared queues of any one other member of its group
--   took in that hour, grown to today: what it must take over if that member is lost. SMF does not
--   say which channels use shared queues, so all of them count.
-- period: history
-- uses: stat_interval chinit_record log_interval covered_span shared_work member_growth
--
-- table: initiator_load The channel initiator in one statistics interval of 10 s or more.
-- column: origin_id,start_us,end_us,seconds,utc_offset As in stat_interval.
-- column: adapters,dispatchers How many it had.
-- column: adapter_load,dispatcher_load [tasks] How many of them were busy, on average.
-- column: busiest_dispatcher The share of the time that the busiest one was.
-- column: adapter_cpu_us,other_cpu_us [microseconds] The CPU of the adapters, and of the other tasks.
-- column: current,active The most channels that were current, and active.
-- column: current_limit,active_limit The limits on those.
-- column: storage_mib [MiB] The 31-bit storage in use.
--
-- table: member_hour One queue manager in one hour.
-- column: origin_id
-- column: hour_us The hour's start.
-- column: log_rate,lost_log_rate [MiB/s] Logged.
-- column: adapter_load,dispatcher_load,current,active The greatest of its intervals.
-- column: lost_adapter_load,lost_dispatcher_load,lost_current,lost_active See above.
-- column: calls_cpu,initiator_cpu [% of a processor] MQI calls, and the channel initiator. The
--   adapters make MQI calls, so they count only where calls_cpu is NULL.
-- column: lost_cpu [% of a processor] Of both together.

CREATE TEMP TABLE initiator_load AS
WITH task AS (
    SELECT first_id, 'adapter' AS task_type, count(*) AS tasks, total(qcteltm) AS busy_us,
           max(qcteltm) AS busiest_us, total(qctcptm) AS cpu_us
    FROM chinit_record CROSS JOIN qct_adp USING (record_id) GROUP BY first_id
    UNION ALL
    SELECT first_id, 'dispatcher', count(*), total(qcteltm), max(qcteltm), total(qctcptm)
    FROM chinit_record CROSS JOIN qct_dsp USING (record_id) GROUP BY first_id
    UNION ALL
    SELECT first_id, 'ssl', count(*), 0, max(qctcptm), total(qctcptm)
    FROM chinit_record CROSS JOIN qct_ssl USING (record_id) WHERE qctlsdu IS NOT NULL GROUP BY first_id
    UNION ALL
    SELECT first_id, NULL, 0, 0, 0, 0 FROM chinit_record WHERE place = 1
),
-- As in chinit_interval, times that pass the interval by over an hour were never filled in.
sound AS (
    SELECT first_id, origin_id, start_us, end_us, seconds, utc_offset, task_type, tasks,
           min(tasks, busy_us / 1e6 / seconds) AS load, min(1, busiest_us / 1e6 / seconds) AS busiest,
           min(cpu_us, 1e6 * seconds * tasks) AS cpu_us
    FROM task CROSS JOIN stat_interval ON record_id = first_id
    WHERE peak_seconds IS NOT NULL AND max(busiest_us, cpu_us / max(1, tasks)) <= 1e6 * (seconds + 3600)
)
SELECT origin_id, start_us, end_us, seconds, utc_offset,
       max(tasks) FILTER (WHERE task_type = 'adapter') AS adapters,
       max(tasks) FILTER (WHERE task_type = 'dispatcher') AS dispatchers,
       max(load) FILTER (WHERE task_type = 'adapter') AS adapter_load,
       max(load) FILTER (WHERE task_type = 'dispatcher') AS dispatcher_load,
       max(busiest) FILTER (WHERE task_type = 'dispatcher') AS busiest_dispatcher,
       total(cpu_us) FILTER (WHERE task_type = 'adapter') AS adapter_cpu_us,
       total(cpu_us) FILTER (WHERE task_type <> 'adapter') AS other_cpu_us,
       qcctnocc AS "current", qcctnoac AS active,
       -- More channels than TCPCHL allows show that the rest use LU 6.2.
       nullif(iif(qcctmxtp >= qcctnocc AND qcctmxtp > 0, min(qcctmxcc, qcctmxtp), qcctmxcc), 0)
           AS current_limit,
       nullif(qcctmxac, 0) AS active_limit, qcctstus AS storage_mib
FROM sound LEFT JOIN qcct ON record_id = first_id
GROUP BY first_id;

-- An hour that accounting covers far less than it does others gives no rate worth a peak.
CREATE TEMP TABLE _member_hour_calls AS
WITH RECURSIVE piece (origin_id, hour_us, start_us, end_us) AS (
    SELECT origin_id, start_us - start_us % 3600000000, start_us, end_us FROM covered_span
    UNION ALL
    SELECT origin_id, hour_us + 3600000000, start_us, end_us FROM piece
    WHERE hour_us + 3600000000 < end_us
),
covered AS (
    SELECT origin_id, hour_us, sum(min(end_us, hour_us + 3600000000) - max(start_us, hour_us)) AS us
    FROM piece GROUP BY origin_id, hour_us
),
-- The roll-up cannot be cut, so an hour that the period cuts may hold more than its covered part.
whole AS (
    SELECT covered.*, max(us) OVER (PARTITION BY origin_id) AS best_us,
           hour_us < from_us OR hour_us + 3600000000 > to_us AS is_cut
    FROM covered JOIN temp.scope USING (origin_id)
)
SELECT origin_id, hour_us,
       100 * (SELECT total(iif(is_cut, coalesce(profile_sum(cpu_profile, hour_us, from_us, to_us), 0),
                               task_cpu_us + queue_cpu_us))
              FROM task_hour AS t WHERE t.origin_id = whole.origin_id AND t.hour_us = whole.hour_us) / us
           AS calls_cpu
FROM whole JOIN temp.scope USING (origin_id) WHERE us >= best_us / 2 AND us >= 10000000;

CREATE TEMP TABLE member_hour AS
WITH part AS (
    SELECT origin_id, (start_us + end_us) / 7200000000 * 3600000000 AS hour_us,
           rate(logged_mib, seconds) AS log_rate, NULL AS adapter_load, NULL AS dispatcher_load,
           NULL AS "current", NULL AS active, NULL AS adapter_cpu, NULL AS other_cpu, NULL AS calls_cpu
    FROM log_interval WHERE seconds > 0 GROUP BY 1, 2
    UNION ALL
    SELECT origin_id, (start_us + end_us) / 7200000000 * 3600000000, NULL, max(adapter_load),
           max(dispatcher_load), max("current"), max(active), rate(adapter_cpu_us, seconds) / 1e4,
           rate(other_cpu_us, seconds) / 1e4, NULL
    FROM initiator_load GROUP BY 1, 2
    UNION ALL
    SELECT origin_id, hour_us, NULL, NULL, NULL, NULL, NULL, NULL, NULL, calls_cpu FROM _member_hour_calls
)
SELECT origin_id, hour_us, max(log_rate) AS log_rate, 0.0 AS lost_log_rate,
       max(adapter_load) AS adapter_load, max(dispatcher_load) AS dispatcher_load,
       max("current") AS "current", max(active) AS active, 0.0 AS lost_adapter_load,
       0.0 AS lost_dispatcher_load, 0.0 AS lost_current, 0.0 AS lost_active,
       max(calls_cpu) AS calls_cpu,
       max(other_cpu) + iif(max(calls_cpu) IS NULL, max(adapter_cpu), 0) AS initiator_cpu,
       0.0 AS lost_cpu
FROM part
GROUP BY origin_id, hour_us;

CREATE UNIQUE INDEX _member_hour_key ON member_hour (origin_id, hour_us);

CREATE TEMP TABLE _member_hour_shared AS
WITH member AS MATERIALIZED (
    SELECT origin_id, qmgr, (SELECT qsg FROM shared_work WHERE origin_id = scope.origin_id) AS qsg,
           max(today_us) AS today_us, max(iif(metric = 'log rate', per_day, 0)) AS log_per_day,
           max(iif(metric = 'any', per_day, 0)) AS per_day
    FROM temp.scope JOIN member_growth USING (origin_id) GROUP BY origin_id
),
hour AS (
    SELECT member.qsg, qmgr, h.*, grown_since(per_day, hour_us + 3600000000, today_us) AS grown,
           log_share * grown_since(log_per_day, hour_us + 3600000000, today_us) AS log_share,
           message_share
    FROM member CROSS JOIN member_hour AS h USING (origin_id)
    LEFT JOIN shared_work USING (origin_id, hour_us)
    WHERE member.qsg IS NOT NULL
)
SELECT qsg, hour_us, qmgr, log_rate * log_share AS log_rate,
       adapter_load * message_share * grown AS adapter_load,
       dispatcher_load * message_share * grown AS dispatcher_load,
       "current" * grown AS "current", active * grown AS active,
       (coalesce(calls_cpu, 0) + coalesce(initiator_cpu, 0)) * message_share * grown AS cpu
FROM hour;

CREATE INDEX _member_hour_shared_key ON _member_hour_shared (qsg, hour_us);

UPDATE member_hour AS h
SET (lost_log_rate, lost_adapter_load, lost_dispatcher_load, lost_current, lost_active, lost_cpu) = (
    SELECT coalesce(max(log_rate), 0), coalesce(max(adapter_load), 0), coalesce(max(dispatcher_load), 0),
           coalesce(max("current"), 0), coalesce(max(active), 0), coalesce(max(cpu), 0)
    FROM temp.scope CROSS JOIN _member_hour_shared AS other USING (qsg)
    WHERE scope.origin_id = h.origin_id AND other.hour_us = h.hour_us AND other.qmgr <> scope.qmgr)
WHERE origin_id IN (SELECT origin_id FROM temp.scope WHERE qsg IN (SELECT qsg FROM _member_hour_shared));
