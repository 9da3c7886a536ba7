-- about: The channel initiator's tasks (115.231).
-- uses: stat_interval
--
-- table: chinit_interval One task in one statistics interval.
-- column: stat_interval.*
-- column: task_type "dispatcher", "adapter", "ssl" or "dns".
-- column: task Its place among the record's tasks of that type. MQ's own task number is a storage
--   address.
-- column: qctreqn The requests that it served.
-- column: qctcptm,qcteltm [microseconds] The CPU time and the elapsed time of those requests.
-- column: longest_us [microseconds] The longest request; only for ssl and dns.
-- column: longest_at_us When that was.

CREATE TEMP TABLE chinit_interval AS
WITH chinit AS (SELECT * FROM stat_interval WHERE type = 115 AND subtype = 231)
SELECT chinit.*, 'dispatcher' AS task_type, position AS task, qctreqn, qctcptm, qcteltm,
       NULL AS longest_us, NULL AS longest_at_us
FROM chinit CROSS JOIN qct_dsp USING (record_id)
UNION ALL
SELECT chinit.*, 'adapter', position, qctreqn, qctcptm, qcteltm, NULL, NULL
FROM chinit CROSS JOIN qct_adp USING (record_id)
UNION ALL
SELECT chinit.*, 'ssl', position, qctreqn, qctcptm, qcteltm, qctlsdu, qctlstm
FROM chinit CROSS JOIN qct_ssl USING (record_id)
UNION ALL
SELECT chinit.*, 'dns', position, qctreqn, qctcptm, qcteltm, qctlgdu, qctlgtm
FROM chinit CROSS JOIN qct_dns USING (record_id);
