-- Views of the log, message, data, lock and topic managers.

-- The log manager in each interval.
CREATE VIEW log_statistics AS SELECT
    records.*,
    qjst.qjstwrw AS wait_writes,
    qjst.qjstwrnw AS nowait_writes,
    qjst.qjstwrf AS forced_writes,
    qjst.qjstwtb AS buffer_waits,
    qjst.qjstrbuf AS buffer_reads,
    qjst.qjstract AS active_log_reads,
    qjst.qjstrarh AS archive_log_reads,
    qjst.qjstbffl AS pages_used,
    qjst.qjstciwr AS pages_written,
    qjst.qjstlogw AS writes,
    qjst.qjstciof AS pages_archived,
    qjst.qjstllcp AS checkpoints,
    qjst.qjstcmpuncmp AS bytes_before_compression,
    qjst.qjstcmpcomp AS bytes_after_compression,
    qjst.qjstslptu AS idle_us
FROM qjst JOIN records USING (record_id);

-- Writes to the active log in each interval, by copy and size.
CREATE VIEW log_write_statistics AS SELECT
    records.*,
    qjst_io.copy + 1 AS log_copy, -- The log copy, 1 or 2
    iif(qjst_io.kind = 0, 'one page', 'several pages') AS write_size, -- one page, or several pages
    qjst_io.qjstiocount AS writes,
    qjst_io.qjstioci AS pages,
    qjst_io.qjstiototio AS write_us,
    qjst_io.qjstiototio / qjst_io.qjstiocount
        AS mean_write_us, -- [microseconds] The mean time of a write
    qjst_io.qjstiomaxio AS max_write_us,
    strftime('%Y-%m-%d %H:%M:%f', qjst_io.qjstiomaxiot / 1e6, 'unixepoch')
        AS max_write_utc, -- [UTC] When the longest write was made
    qjst_io.qjstiototsus AS wait_us,
    qjst_io.qjstiomaxsus AS max_wait_us
FROM qjst_io JOIN records USING (record_id);

-- MQI calls in each interval, successful or not.
CREATE VIEW message_statistics AS SELECT
    records.*,
    qmst.qmstopen AS opens,
    qmst.qmstclos AS closes,
    qmst.qmstget AS get_calls,
    qmst.qmstput AS put_calls,
    qmst.qmstput1 AS put1_calls,
    qmst.qmstinq AS inquiries,
    qmst.qmstset AS sets,
    qmst.qmstsub AS subscribes,
    qmst.qmstcb AS callback_calls,
    qmst.qmstpubs AS publishes,
    qmst.qmstspp AS persistent_puts,
    qmst.qmstsnp AS nonpersistent_puts,
    qmst.qmstpbp AS persistent_bytes,
    qmst.qmstnbp AS nonpersistent_bytes
FROM qmst JOIN records USING (record_id);

-- The data manager in each interval.
CREATE VIEW data_statistics AS SELECT
    records.*,
    qist.qistmget AS gets,
    qist.qistmput AS puts,
    qist.qistgetd AS gets_from_disk,
    qist.qistgetb AS gets_from_pool,
    qist.qistdcre AS objects_created,
    qist.qistdput AS objects_changed,
    qist.qistddel AS objects_deleted,
    qist.qistdget AS objects_read,
    qist.qistdloc AS objects_looked_up
FROM qist JOIN records USING (record_id);

-- The lock manager in each interval.
CREATE VIEW lock_statistics AS SELECT
    records.*,
    qlst.qlstgetl AS lock_requests,
    qlst.qlsthldl AS already_held,
    qlst.qlstrell AS releases
FROM qlst JOIN records USING (record_id);

-- Publishing and subscribing in each interval.
CREATE VIEW topic_statistics AS SELECT
    records.*,
    qtst.qtststot AS subscribes,
    qtst.qtstsdur AS durable_subscribes,
    qtst.qtstsexp AS expired_subscriptions,
    (SELECT coalesce(sum(qtstptot), 0) FROM qtst_origin WHERE record_id = qtst.record_id)
        AS publishes, -- Requests to publish, of every origin
    qtst.qtstpnos AS publishes_to_nobody,
    qtst.qtsttmsg AS messages_delivered,
    qtst.qtstsphw AS max_subscribers,
    qtst.qtstphig AS max_publishers,
    qtst.qtstetto AS publish_us,
    qtst.qtstethw AS max_publish_us
FROM qtst JOIN records USING (record_id);
