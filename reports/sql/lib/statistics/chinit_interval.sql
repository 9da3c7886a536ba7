-- about: Each channel initiator task in each statistics interval. A task's own number is a storage
--   address, so its place in the record names it.
-- uses: stat_interval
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
