-- about: A log that held up applications, or was read back.
-- uses: log_interval
--
-- intervals: log_measure
--
-- finding: log-buffer-waits; warning; total log_buffer_waits above 0 waits
-- evidence: log buffer_waits
-- headline: Tasks waited for a log buffer
-- advice: Raise OUTBUFF in CSQ6LOGP to 4000. If it is there already the log's disks are too slow:
--   see mean_write_us in the log report, and stripe the active logs.
-- measure: QJSTWTB
-- source: IBM
--
-- finding: log-writer-busy; warning; log_writer_busy at least 90 %
-- evidence: log peak_writer_busy_pct peak_writer_busy_at
-- headline: Log writer almost always busy
-- advice: The log is near its top speed. Use faster disks, commit more messages at a time, or move
--   persistent work to another queue manager.
-- measure: The interval less QJSTSLPTU
-- source: ours
--
-- finding: log-archive-reads; warning; total log_archive_reads above 0 reads
-- evidence: log archive_log_reads
-- headline: Archive logs were read
-- advice: Unless this was a planned recovery, a unit of work was older than the active logs. Find
--   it with DISPLAY CONN(*) ALL, and add active log space.
-- measure: QJSTRARH
-- source: ours
--
-- finding: log-active-reads; info; total log_active_reads above 0 reads
-- evidence: log active_log_reads
-- headline: Active logs were read
-- advice: This is normal at a restart. Otherwise long units of work are being backed out: have the
--   applications commit sooner.
-- measure: QJSTRACT
-- source: ours
--
-- finding: log-reads-delayed; warning; log_reads_delayed above 1 % of reads
-- evidence: log delayed_archive_reads
-- headline: Archive log reads were delayed
-- advice: Allow more tape units with SET LOG MAXRTU, or archive to disk.
-- measure: QJSTTVC of all log reads
-- source: IBM
--
-- intervals: log_hour_measure
--
-- finding: log-checkpoints; info; log_checkpoints above 12 an hour
-- evidence: log checkpoints_per_hour
-- headline: Frequent checkpoints
-- advice: Each one writes pages to disk. Aim for at most one in 5 minutes. From MQ 9, each log
--   switch may count as one. If the logs switch that often (see logged_mib in the log report),
--   enlarge the logs. Otherwise raise LOGLOAD with SET SYSTEM.
-- measure: QJSTLLCP in an hour that has three or more
-- source: IBM's classes; its manual says above 10

CREATE TEMP VIEW log_measure AS
SELECT system, qmgr, origin_id, start_us, end_us, utc_offset, bucket, clock,
       'log' AS subject,
       qjstwtb AS log_buffer_waits,
       100 * busy_seconds / peak_seconds AS log_writer_busy,
       qjstrarh AS log_archive_reads,
       qjstract AS log_active_reads,
       share_pct(qjsttvc, qjstrbuf + qjstract + qjstrarh) AS log_reads_delayed
FROM log_interval;

-- By the hour, since a short interval with one checkpoint in it says nothing of their rate.
CREATE TEMP VIEW log_hour_measure AS
SELECT system, qmgr, origin_id, min(start_us) AS start_us, max(end_us) AS end_us, utc_offset, bucket,
       clock, 'log' AS subject,
       3600 * rate(qjstllcp, seconds) AS log_checkpoints
FROM log_interval AS i
GROUP BY origin_id, bucket, utc_offset, (i.start_us + i.end_us) / 2 / 3600000000
HAVING sum(qjstllcp) > 2;
