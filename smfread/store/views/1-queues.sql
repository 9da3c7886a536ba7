-- Views of buffer pools, page sets and queue statistics.

-- Each buffer pool that has buffers, in each interval.
CREATE VIEW buffer_pool_statistics AS SELECT
    records.*,
    qpst.qpstpool AS pool,
    qpst.qpstnbuf AS buffers,
    qpst.qpstcbsl AS lowest_free,
    100.0 * min(qpst.qpstcbsl, qpst.qpstnbuf) / qpst.qpstnbuf
        AS lowest_free_pct, -- [%] The fewest free buffers as a share of the pool
    qpst.qpstcbs AS free_at_end,
    qpst.qpstgetp AS old_page_requests,
    qpst.qpstgetn AS new_page_requests,
    qpst.qpstrio AS reads,
    qpst.qpstwio AS writes,
    qpst.qpsttpw AS pages_written,
    qpst.qpstimw AS immediate_writes,
    qpst.qpstdwt AS deferred_write_starts,
    qpst.qpstdmc AS sync_write_starts,
    qpst.qpstsos AS no_buffer,
    qpst.qpststl AS steals,
    (qpst.qpstflag & 0x80000000) <> 0 AS above_bar, -- 1 if it is in 64-bit storage
    (qpst.qpstflag & 0x40000000) <> 0 AS page_fixed -- 1 if it is fixed in real storage
FROM qpst JOIN records USING (record_id)
WHERE qpst.qpstnbuf > 0;

-- Each page set in each interval.
CREATE VIEW page_set_statistics AS SELECT
    records.*,
    qis1.qis1psno AS page_set,
    qis1.qis1bpno AS pool,
    coalesce((SELECT name FROM code WHERE field = 'qis1stat' AND number = qis1.qis1stat),
        '' || qis1.qis1stat)
        AS status, -- Its state, such as available or offline
    qis1.qis1topg AS pages,
    qis1.qis1unpg AS unused_pages,
    qis1.qis1ppg AS persistent_pages,
    qis1.qis1nppg AS nonpersistent_pages,
    iif(qis1.qis1unpg <= qis1.qis1topg, 100.0 * (qis1.qis1topg - qis1.qis1unpg) / qis1.qis1topg, NULL)
        AS used_pct, -- [%] The share in use at the interval's end
    qis1.qis1full AS times_full,
    qis1.qis1expn AS expansions,
    coalesce((SELECT name FROM code WHERE field = 'qis1expm' AND number = nullif(qis1.qis1expm, 0)),
        '' || nullif(qis1.qis1expm, 0))
        AS expansion, -- How it expands: user, system or none
    qis1.qis1getn AS reads,
    qis1.qis1gett AS read_us,
    qis1.qis1dwpn AS deferred_writes,
    qis1.qis1dwpt AS deferred_write_us,
    qis1.qis1imwn AS immediate_writes,
    qis1.qis1imwt AS immediate_write_us,
    (qis1.qis1flag & 0x40000000) <> 0 AS encrypted -- 1 if it is encrypted
FROM qis1 JOIN records USING (record_id);

-- Each queue in each interval, from 115.216.
CREATE VIEW queue_statistics AS SELECT
    records.*,
    qqst.qqstqnam AS queue,
    (qqst.qqstflag & 0x80000000) <> 0 AS shared, -- 1 if it is a shared queue
    (qqst.qqstflag & 0x40000000) <> 0 AS partial_record, -- 1 if MQ could not collect every figure
    qqst.qqstpsid AS page_set,
    qqst.qqstbpid AS pool,
    qqst.qqstcfst AS structure,
    iif(qqst.qqstflag & 0xC0000000 = 0xC0000000, NULL, qqst.qqstdpth)
        AS depth, -- [messages] At the interval's end; NULL in a shared queue's partial record
    qqst.qqstdphi AS max_depth,
    qqst.qqstdplo AS min_depth,
    iif(qqst.qqstflag & 0x40000000, NULL, qqst.qqstmage)
        AS oldest_seconds, -- [seconds] The age of its oldest message; NULL in a partial record
    qqst.qqstputs + qqst.qqstput1 AS puts, -- Messages put by MQPUT and MQPUT1
    qqst.qqstputb + qqst.qqstpt1b AS put_bytes, -- [bytes] Data put
    qqst.qqstppt + qqst.qqstpp1 AS persistent_puts, -- Persistent messages put
    qqst.qqstgets AS gets,
    qqst.qqstgetb AS get_bytes,
    qqst.qqstpdg AS persistent_gets,
    qqst.qqstbrws AS browses,
    qqst.qqstnmag AS empty_gets,
    qqst.qqstexpr AS expired,
    qqst.qqstqtst AS short_wait_us,
    qqst.qqstqtlt AS long_wait_us,
    qqst.qqstipct AS input_handles,
    qqst.qqstopct AS output_handles,
    strftime('%Y-%m-%d %H:%M:%f', qqst.qqstlput / 1e6, 'unixepoch')
        AS last_put_utc, -- [UTC] When a message was last put
    strftime('%Y-%m-%d %H:%M:%f', qqst.qqstlget / 1e6, 'unixepoch')
        AS last_get_utc -- [UTC] When a message was last got
FROM qqst JOIN records USING (record_id);
