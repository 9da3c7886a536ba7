-- about: Each queue manager's load on its log, its channel initiator and the processor, hour by
--   hour. A column lost_X is the most X that the shared queues of any one other member of its group
--   took in that hour, grown to today: what it must take over if that member is lost. SMF does not
--   say which channels use shared queues, so all of them count.
-- period: history
-- uses: initiator_load log_interval covered_span shared_work member_growth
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
           max(iif(metric = 'any', per_day, 0)) AS per_day,
           max(iif(metric = 'channels', per_day, 0)) AS channels_per_day
    FROM temp.scope JOIN member_growth USING (origin_id) GROUP BY origin_id
),
hour AS (
    SELECT member.qsg, qmgr, h.*, grown_since(per_day, hour_us + 3600000000, today_us) AS grown,
           grown_since(channels_per_day, hour_us + 3600000000, today_us) AS channels_grown,
           log_share * grown_since(log_per_day, hour_us + 3600000000, today_us) AS log_share,
           message_share
    FROM member CROSS JOIN member_hour AS h USING (origin_id)
    LEFT JOIN shared_work USING (origin_id, hour_us)
    WHERE member.qsg IS NOT NULL
)
SELECT qsg, hour_us, qmgr, log_rate * log_share AS log_rate,
       adapter_load * message_share * grown AS adapter_load,
       dispatcher_load * message_share * grown AS dispatcher_load,
       "current" * channels_grown AS "current", active * channels_grown AS active,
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
