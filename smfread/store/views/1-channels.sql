-- Views of the channel initiator and its channels.

-- The channel initiator in each interval.
CREATE VIEW initiator_statistics AS SELECT
    records.*,
    qcct.qcctjobn AS job,
    qcct.qcctnocc AS current_channels,
    qcct.qcctmxcc AS current_limit,
    qcct.qcctnoac AS active_channels,
    qcct.qcctmxac AS active_limit,
    qcct.qcctstus AS storage_31_mib,
    qcct.qcctstab AS storage_64_mib
FROM qcct JOIN records USING (record_id);

-- Each task of the channel initiator in each interval.
CREATE VIEW initiator_task_statistics AS SELECT
    records.*,
    task.task_type AS task_type, -- dispatcher, adapter, TLS or DNS
    task.position AS task, -- Its number among the tasks of its type, from 0
    task.qctreqn AS requests, -- Requests that it served
    task.qctcptm AS cpu_us, -- [microseconds] Its CPU
    task.qcteltm AS busy_us, -- [microseconds] Time that it was busy
    task.qctwttm AS idle_us, -- [microseconds] Time that it waited for work
    iif(task.is_whole AND task.qcteltm / 1e6 <= records.seconds + 3600,
        min(100, task.qcteltm / records.seconds / 1e4), NULL)
        AS busy_pct -- [%] Its busy time as a share of the interval; NULL if the section was never filled in
FROM (
    SELECT 'dispatcher' AS task_type, record_id, position, qctreqn, qctcptm, qcteltm, qctwttm,
        1 AS is_whole FROM qct_dsp
    UNION ALL
    SELECT 'adapter' AS task_type, record_id, position, qctreqn, qctcptm, qcteltm, qctwttm, 1 FROM qct_adp
    UNION ALL
    SELECT 'TLS' AS task_type, record_id, position, qctreqn, qctcptm, qcteltm, qctwttm,
        qctlsdu IS NOT NULL FROM qct_ssl
    UNION ALL
    SELECT 'DNS' AS task_type, record_id, position, qctreqn, qctcptm, qcteltm, qctwttm,
        qctlgdu IS NOT NULL FROM qct_dns
) AS task JOIN records USING (record_id);

-- Each channel instance in each interval.
CREATE VIEW channel_accounting AS SELECT
    records.*,
    qcst.qcstchnm AS channel,
    coalesce((SELECT name FROM code WHERE field = 'qcstchty' AND number = qcst.qcstchty),
        '' || qcst.qcstchty)
        AS channel_type, -- Such as sender or server connection
    coalesce((SELECT name FROM code WHERE field = 'qcstchst' AND number = qcst.qcstchst),
        '' || qcst.qcstchst)
        AS status, -- Its state at the interval's end
    coalesce((SELECT name FROM code WHERE field = 'qcstchdp' AND number = qcst.qcstchdp),
        '' || qcst.qcstchdp)
        AS disposition, -- Such as private or shared
    qcst.qcstcnnm AS address,
    qcst.qcstrqmn AS partner,
    strftime('%Y-%m-%d %H:%M:%f', qcst.qcststrt / 1e6, 'unixepoch')
        AS started_utc, -- [UTC] When it started
    strftime('%Y-%m-%d %H:%M:%f', qcst.qcstludt / 1e6, 'unixepoch')
        AS stopped_utc, -- [UTC] When it stopped, if it has
    qcst.qcstnmsg AS messages,
    qcst.qcstnpmg AS persistent_messages,
    qcst.qcstbyst AS bytes_sent,
    qcst.qcstbyrc AS bytes_received,
    qcst.qcstbatc AS batches,
    qcst.qcstfuba AS full_batches,
    qcst.qcstcbsz AS batch_size,
    qcst.qcstntav AS mean_network_us,
    qcst.qcstntmx AS max_network_us,
    qcst.qcstetav AS mean_exit_us,
    qcst.qcstptrc AS put_retries,
    qcst.qcstdspn AS dispatcher
FROM qcst JOIN records USING (record_id);
