-- about: A channel initiator that was short of channels or of tasks.
-- uses: stat_interval chinit_interval
--
-- intervals: channel_count_measure
--
-- finding: channels-at-limit; critical; channels at least 100 % of limit
-- evidence: chinit peak_channels_pct peak_channels_at
-- headline: No more channels could start
-- advice: Raise MAXCHL and ACTCHL with ALTER QMGR and restart the channel initiator. Limit clients
--   with MAXINST and MAXINSTC.
-- measure: Current channels of MAXCHL, or active of ACTCHL
-- source: MQ
--
-- finding: channels-near-limit; warning; channels at least 80 % of limit
-- evidence: chinit peak_channels_pct peak_channels_at
-- headline: Channels near their limit
-- advice: Raise MAXCHL and ACTCHL with ALTER QMGR before the channel initiator next starts, and
--   look in the channels report for clients that do not disconnect.
-- measure: Current channels of MAXCHL, or active of ACTCHL
-- source: ours
--
-- finding: channels-over-half; info; channels above 50 % of limit
-- evidence: chinit peak_channels_pct peak_channels_at
-- headline: Over half of the channel limit is in use
-- advice: If another queue manager fails, there may be no room here for its channels. Plan to raise
--   MAXCHL and ACTCHL.
-- measure: Current channels of MAXCHL, or active of ACTCHL
-- source: IBM's classes
--
-- intervals: initiator_task_measure
--
-- finding: dispatcher-busy; warning; dispatcher_busy at least 80 %
-- evidence: chinit peak_busy_pct peak_busy_at
-- headline: Channel dispatcher almost always busy
-- advice: Its channels wait for one another. Raise CHIDISPS with ALTER QMGR, and restart the
--   channel initiator.
-- measure: The busiest dispatcher
-- source: ours
--
-- finding: adapters-busy; warning; last_adapter_busy at least 20 %
-- evidence: chinit peak_busy_pct peak_busy_at
-- headline: Even the last adapter was busy
-- advice: Requests wait for an adapter. In the chinit report, compare cpu_pct with busy_pct. If
--   they are close, or the log or page sets are slow, raise CHIADAPS with ALTER QMGR and restart
--   the channel initiator. If not, the adapters may be waiting for a lock, and more adapters would
--   make that worse.
-- measure: The last adapter
-- source: ours
--
-- finding: ssl-tasks-busy; warning; last_ssl_busy at least 50 %
-- evidence: chinit peak_busy_pct peak_busy_at
-- headline: Even the last TLS task was busy
-- advice: Raise SSLTASKS with ALTER QMGR, and restart the channel initiator.
-- measure: The last TLS task
-- source: ours
--
-- finding: dns-task-busy; warning; dns_busy at least 50 %
-- evidence: chinit peak_busy_pct peak_busy_at
-- headline: Name look-ups delay channel starts
-- advice: Check the resolver. If no CHLAUTH rule uses host names, ALTER QMGR REVDNS(DISABLED).
-- measure: The DNS task
-- source: ours

CREATE TEMP VIEW channel_count_measure AS
SELECT system, qmgr, origin_id, start_us, end_us, utc_offset, bucket, clock,
       'channel initiator' AS subject,
       max(share_pct(qcctnocc, qcctmxcc), share_pct(qcctnoac, qcctmxac)) AS channels
FROM stat_interval CROSS JOIN qcct USING (record_id)
WHERE type = 115 AND subtype = 231;

-- A request goes to the first adapter or TLS task that is free. So the first is often busy, and only
-- a busy last one shows a shortage. Microseconds over seconds, over 1e4, is per cent.
CREATE TEMP VIEW initiator_task_measure AS
SELECT system, qmgr, origin_id, start_us, end_us, utc_offset, bucket, clock,
       'channel initiator' AS subject,
       max(qcteltm) FILTER (WHERE task_type = 'dispatcher') / peak_seconds / 1e4 AS dispatcher_busy,
       latest(task, qcteltm) FILTER (WHERE task_type = 'adapter') / peak_seconds / 1e4
           AS last_adapter_busy,
       latest(task, qcteltm) FILTER (WHERE task_type = 'ssl') / peak_seconds / 1e4 AS last_ssl_busy,
       max(qcteltm) FILTER (WHERE task_type = 'dns') / peak_seconds / 1e4 AS dns_busy
FROM chinit_interval
GROUP BY record_id;
