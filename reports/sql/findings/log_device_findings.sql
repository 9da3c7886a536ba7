-- about: How the active logs are placed and written.
-- uses: stat_interval log_interval
--
-- intervals: log_copy_measure
--
-- finding: log-copy-slow; info; log_copy_slower at least 1.5 times the other
-- evidence: log copy_1_write_us copy_2_write_us
-- headline: One log copy is slower
-- advice: A commit waits for the slower copy. Move that copy to faster disks, away from page sets
--   and other busy logs. The view log_write_statistics names its data set.
-- measure: QJSTIOTOTIO over QJSTIOCOUNT for each copy, from 1,000 writes in an interval
-- source: ours
--
-- intervals: log_setting_measure
--
-- finding: log-zhyperwrite-off; info; total logs_without_zhyperwrite above 0 logs
-- headline: zHyperWrite could be used, and is off
-- advice: On mirrored disks it can make commits up to 60% quicker. Use SET LOG ZHYWRITE(YES), and put
--   it in CSQ6LOGP.
-- measure: QJSTHWC less QJSTHWE
-- source: ours
--
-- finding: log-compression-poor; info; log_compressed_size above 80 % of the original
-- headline: Log compression saves little
-- advice: It costs CPU for each message. Use SET LOG COMPLOG(NONE), and put it in CSQ6LOGP.
-- measure: QJSTCMPCOMP of QJSTCMPUNCMP, from 1,000 requests in an interval
-- source: ours
--
-- finding: log-buffers-paged; warning; total log_buffers_paged above 0 times
-- headline: Log buffers were paged in
-- advice: Commits waited for paging. Give the system more real storage, or protect the queue
--   manager's storage in WLM.
-- measure: QJSTBPAG
-- source: ours

CREATE TEMP VIEW log_copy_measure AS
SELECT system, qmgr, origin_id, start_us, end_us, utc_offset, bucket, clock,
       iif(second_over_first > 1, 'log copy 2', 'log copy 1') AS subject,
       max(second_over_first, 1 / second_over_first) AS log_copy_slower
FROM (SELECT *, 1.0 * copy_2_us * copy_1_writes / copy_2_writes / copy_1_us AS second_over_first
      FROM log_interval WHERE min(copy_1_writes, copy_2_writes) >= 1000);

CREATE TEMP VIEW log_setting_measure AS
SELECT system, qmgr, origin_id, start_us, end_us, utc_offset, bucket, clock, 'log' AS subject,
       max(0, qjsthwc - qjsthwe) AS logs_without_zhyperwrite,
       iif(qjstcmpreq >= 1000, 100.0 * qjstcmpcomp / qjstcmpuncmp, NULL) AS log_compressed_size,
       qjstbpag AS log_buffers_paged
FROM stat_interval CROSS JOIN qjst USING (record_id)
WHERE type = 115 AND subtype = 1;
