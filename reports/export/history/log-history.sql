-- title: Log history
-- about: A sample for each queue manager at the end of each statistics interval. A control
--   interval of the log is 4,096 bytes.
-- uses: stat_interval
-- takes: every
-- column: log_interval_seconds The length of the interval.
-- column: log_logged_bytes Log space used in the interval.
-- column: log_logged_bytes_per_second Log space used, as a rate; not for intervals under 10 s.
-- column: log_buffer_waits Waits for a free log buffer in the interval.
-- column: log_checkpoints Checkpoints in the interval, as in the log report.
-- column: log_active_reads Reads from the active log in the interval.
-- column: log_archive_reads Reads from archive logs in the interval.
SELECT label('qmgr', i.qmgr) || label('system', i.system)
           || ',platform="ZOS",source="smf"' AS labels,
       i.end_us / 1000 AS time_ms,
       i.seconds AS log_interval_seconds,
       4096 * qjstbffl AS log_logged_bytes,
       4096 * qjstbffl / i.peak_seconds AS log_logged_bytes_per_second,
       qjstwtb AS log_buffer_waits,
       qjstllcp AS log_checkpoints,
       qjstract AS log_active_reads,
       qjstrarh AS log_archive_reads
FROM temp.stat_interval i
CROSS JOIN qjst USING (record_id)
