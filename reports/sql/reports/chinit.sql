-- title: Channel initiator tasks
-- about: How busy each task of the channel initiator was, and how near it came to its limits on
--   channels. A request goes to the first adapter that is free, so judge adapters by the last one.
-- question: Is a queue manager short of anything?
-- rank: 180
-- needs: 115.231
-- enable: START TRACE(STAT) DEST(SMF) CLASS(4)
-- uses: chinit_interval
-- subject: task_type task
-- takes: every
-- filters: shift
-- brief-also: longest_request_us peak_channels_pct
-- brief: task_type task requests busy_pct peak_busy_pct cpu_pct peak_active_channels active_limit
-- spare: requests cpu_pct busy_pct active_limit
-- column: task_type dispatcher, adapter, ssl or dns.
-- column: task Its place among the tasks of its type, from 0.
-- column: requests Requests that it served.
-- column: requests_per_second [/s] Their mean rate.
-- column: busy_pct [%] The share of the time that it was working.
-- column: peak_busy_pct [%] That share in its busiest interval.
-- column: peak_busy_at The end of that interval.
-- column: cpu_pct [%] Its CPU time as a share of one processor.
-- column: cpu_seconds [s] Its CPU time.
-- column: mean_request_us [microseconds] The mean elapsed time of a request.
-- column: longest_request_us [microseconds] The slowest request, for ssl and dns.
-- column: longest_request_at When that was.
-- column: peak_current_channels The most channels current at once. This and what follows are of the
--   whole channel initiator, and are the same on each of its rows.
-- column: current_limit MAXCHL.
-- column: peak_active_channels The most channels active at once.
-- column: active_limit ACTCHL.
-- column: peak_channels_pct [%] The nearest that either came to its limit.
-- column: peak_channels_at The end of that interval.
-- column: peak_storage_mib [MiB] The most 31-bit storage in use.
WITH task AS (
    SELECT chinit_interval.*, qcctnocc, qcctmxcc, qcctnoac, qcctmxac, qcctstus,
           max(share_pct(qcctnocc, qcctmxcc), share_pct(qcctnoac, qcctmxac)) AS channels_pct,
           -- Some releases keep the longest request from one interval to the next.
           iif(qctreqn > 0 AND longest_at_us >= start_us, longest_us, NULL) AS fresh_longest_us
    FROM chinit_interval
    LEFT JOIN qcct USING (record_id)
)
SELECT system, qmgr, task_type, task,
       row_start(bucket, min(start_us), earliest(end_us, utc_offset)) AS start,
       row_end(bucket, max(end_us), latest(end_us, utc_offset)) AS "end",
       offset_text(latest(end_us, utc_offset)) AS utc_offset, sum(seconds) AS seconds,
       sum(qctreqn) AS requests, rate(qctreqn, seconds) AS requests_per_second,
       rate(qcteltm, seconds) / 1e4 AS busy_pct,
       max(qcteltm / peak_seconds) / 1e4 AS peak_busy_pct,
       at_max(nullif(qcteltm, 0) / peak_seconds, end_us, ended) AS peak_busy_at,
       rate(qctcptm, seconds) / 1e4 AS cpu_pct, sum(qctcptm) / 1e6 AS cpu_seconds,
       ratio(qcteltm, qctreqn) AS mean_request_us,
       max(fresh_longest_us) AS longest_request_us,
       at_max(fresh_longest_us, end_us, time_text(longest_at_us, utc_offset)) AS longest_request_at,
       max(qcctnocc) AS peak_current_channels, latest(end_us, qcctmxcc) AS current_limit,
       max(qcctnoac) AS peak_active_channels, latest(end_us, qcctmxac) AS active_limit,
       max(channels_pct) AS peak_channels_pct,
       at_max(nullif(channels_pct, 0), end_us, ended) AS peak_channels_at,
       max(qcctstus) AS peak_storage_mib,
       notes(partial_note(bucket, latest(end_us, utc_offset), sum(seconds)),
             iif(sum(seconds) < 10, 'no rates from under 10 s', NULL)) AS note
FROM task
GROUP BY origin_id, task_type, task, bucket, clock
ORDER BY iif(bucket = 0, peak_busy_pct, 0) DESC, system, qmgr, task_type, task, max(end_us)
