-- about: The channel initiator's tasks (115.231). With many tasks, an interval goes on in a second
--   record. Its tasks are numbered on from the first record's, and are listed under that record.
-- uses: stat_interval chinit_record
--
-- table: chinit_interval One task in one statistics interval.
-- column: stat_interval.*
-- column: task_type "dispatcher", "adapter", "ssl" or "dns".
-- column: task Its place among the interval's tasks of that type. MQ's own task number is a storage
--   address.
-- column: qctreqn The requests that it served.
-- column: qctcptm,qcteltm [microseconds] The CPU time and the elapsed time of those requests, up to
--   the length of the interval.
-- column: longest_us [microseconds] The longest request; only for ssl and dns.
-- column: longest_at_us When that was.

CREATE TEMP TABLE chinit_interval AS
WITH task AS (
    SELECT chinit.*, 'dispatcher' AS task_type, position, qctreqn, qctcptm, qcteltm,
           NULL AS longest_us, NULL AS longest_at_us
    FROM chinit_record AS chinit CROSS JOIN qct_dsp USING (record_id)
    UNION ALL
    SELECT chinit.*, 'adapter', position, qctreqn, qctcptm, qcteltm, NULL, NULL
    FROM chinit_record AS chinit CROSS JOIN qct_adp USING (record_id)
    UNION ALL
    SELECT chinit.*, 'ssl', position, qctreqn, qctcptm, qcteltm, qctlsdu, qctlstm
    FROM chinit_record AS chinit CROSS JOIN qct_ssl USING (record_id)
    UNION ALL
    SELECT chinit.*, 'dns', position, qctreqn, qctcptm, qcteltm, qctlgdu, qctlgtm
    FROM chinit_record AS chinit CROSS JOIN qct_dns USING (record_id)
)
SELECT i.*, task_type,
       row_number() OVER (PARTITION BY first_id, task_type ORDER BY place, position) - 1 AS task,
       qctreqn, min(qctcptm, 1e6 * seconds) AS qctcptm, min(qcteltm, 1e6 * seconds) AS qcteltm,
       longest_us, longest_at_us
FROM task CROSS JOIN stat_interval AS i ON i.record_id = first_id
-- These sections have no eyecatcher. One that is too short, or whose times pass the interval by
-- over an hour, was never filled in.
WHERE (longest_us IS NOT NULL OR task_type IN ('dispatcher', 'adapter'))
  AND max(qctcptm, qcteltm) <= 1e6 * (seconds + 3600);
