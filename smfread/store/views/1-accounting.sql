-- Views of the rows per task, which --summary-only and prune leave out.

-- Class 1 accounting; task_accounting counts the same work, so never add the two.
CREATE VIEW connection_accounting AS SELECT
    records.*,
    coalesce((SELECT name FROM code WHERE field = 'connection_type' AND number = qwhc.qwhcatyp),
        '' || qwhc.qwhcatyp)
        AS connection_type, -- Such as CICS, batch or channel initiator
    qwhc.qwhccn AS job,
    qwhc.qwhcaid AS user_id,
    qmac.qmaccput AS cpu_us,
    qmac.qmacputa + qmac.qmacputb + qmac.qmacputc + qmac.qmacputd AS puts, -- Puts of every size
    qmac.qmacgeta + qmac.qmacgetb + qmac.qmacgetc + qmac.qmacgetd AS gets -- Gets of every size
FROM qmac JOIN records USING (record_id) LEFT JOIN qwhc USING (record_id);

-- Each task's work, apart from its calls on queues, since its last record.
CREATE VIEW task_accounting AS SELECT
    records.*,
    coalesce((SELECT name FROM code WHERE field = 'connection_type' AND number = wtid.wtidatyp),
        '' || wtid.wtidatyp)
        AS connection_type, -- Such as CICS, batch or channel initiator
    wtid.wtidccn AS job,
    wtid.wtidtran AS user_id,
    wtid.wtidchl AS channel,
    wtid.wtidchlc AS address,
    strftime('%Y-%m-%d %H:%M:%f', wtas.wtasstrt / 1e6, 'unixepoch')
        AS began_utc, -- [UTC] When the task began
    strftime('%Y-%m-%d %H:%M:%f', wtas.wtasints / 1e6, 'unixepoch')
        AS from_utc, -- [UTC] The start of the time covered; it can be hours before any work
    strftime('%Y-%m-%d %H:%M:%f', wtas.wtasinte / 1e6, 'unixepoch')
        AS to_utc, -- [UTC] The end of the time covered
    (wtas.wtasflag & 0x20000000) <> 0 AS ended, -- 1 if the task has ended
    wtas.wtascmn AS commits,
    wtas.wtascmet AS commit_us,
    wtas.wtascmct AS commit_cpu_us,
    wtas.wtasban AS backouts,
    wtas.wtasbact AS backout_cpu_us,
    wtas.wtasotn AS other_calls,
    wtas.wtasotct AS other_cpu_us,
    wtas.wtasjwb AS logged_bytes,
    wtas.wtasjcn AS log_waits,
    wtas.wtasjcet AS log_wait_us,
    wtas.wtassuse AS suspended_us,
    wtas.wtasdbct AS db2_requests
FROM wtas JOIN records USING (record_id) LEFT JOIN wtid USING (record_id);

-- Each task's waits for each class of latch.
CREATE VIEW latch_accounting AS SELECT
    records.*,
    wtid.wtidccn AS job,
    wtas_latch.latch + 1 AS latch_class, -- The class of latch, from 1
    wtas_latch.wtaslwn AS waits,
    wtas_latch.wtaslwet / iif(wtaslwet / wtaslmax / wtaslwn > 65536, 4294967296, 1)
        AS wait_us, -- [microseconds] Their total time, mended where MQ put it in the high word
    wtas_latch.wtaslmax AS max_wait_us
FROM wtas_latch JOIN records USING (record_id) LEFT JOIN wtid USING (record_id);

-- Each task's use of each queue or topic since its last record.
CREATE VIEW queue_accounting AS SELECT
    records.*,
    wq.basename AS queue,
    wq.objname AS opened_name,
    coalesce((SELECT name FROM code WHERE field = 'qtype' AND number = wq.qtype), '' || wq.qtype)
        AS opened_type, -- Such as local, alias or remote
    coalesce((SELECT name FROM code WHERE field = 'qsgdisp' AND number = wq.qsgdisp),
        '' || wq.qsgdisp)
        AS disposition, -- Such as qmgr or shared
    coalesce((SELECT name FROM code WHERE field = 'indxtype' AND number = wq.indxtype),
        '' || wq.indxtype)
        AS index_type, -- Such as none or correlation id
    iif(wq.cfstrucname IS NULL AND wq.qsgdisp <> 2, wq.nps, NULL)
        AS page_set, -- Its page set, unless it is shared; 0 may mean none yet
    iif(wq.cfstrucname IS NULL AND wq.qsgdisp <> 2, wq.nbuffpool, NULL)
        AS pool, -- That page set's buffer pool
    wq.cfstrucname AS structure,
    coalesce((SELECT name FROM code WHERE field = 'connection_type' AND number = wtid.wtidatyp),
        '' || wtid.wtidatyp)
        AS connection_type, -- Such as CICS, batch or channel initiator
    wtid.wtidccn AS job,
    wtid.wtidchl AS channel,
    strftime('%Y-%m-%d %H:%M:%f', wq.opentime / 1e6, 'unixepoch')
        AS opened_utc, -- [UTC] When the task opened it
    strftime('%Y-%m-%d %H:%M:%f', wq.clostime / 1e6, 'unixepoch')
        AS closed_utc, -- [UTC] When the task closed it
    wq.validput AS puts,
    wq.putbytes AS put_bytes,
    wq.putmaxms AS max_put_bytes,
    wq.getn AS get_calls,
    wq.getdval AS gets,
    wq.validget AS gets_and_browses,
    wq.getbytes AS get_bytes,
    wq.getsmsg AS skipped_messages,
    wq.totlatnt AS wait_us,
    iif(wq.validget > 0, wq.minlatnt, NULL)
        AS min_wait_us, -- [microseconds] The shortest time on the queue
    iif(wq.validget > 0, wq.maxlatnt, NULL)
        AS max_wait_us, -- [microseconds] The longest time on the queue
    wq.maxqdpth AS deepest,
    wq.openct AS open_cpu_us,
    wq.closect AS close_cpu_us,
    wq.getct AS get_cpu_us,
    wq.putct + wq.put1ct AS put_cpu_us -- [microseconds] CPU in MQPUT and MQPUT1 calls
FROM wq JOIN records USING (record_id) LEFT JOIN wtid USING (record_id);

-- The coupling facility requests behind each task's calls on a shared queue.
CREATE VIEW queue_cf_accounting AS SELECT
    records.*,
    wq.basename AS queue,
    wq.cfstrucname AS structure,
    coalesce((SELECT name FROM code WHERE field = 'verb' AND number = wq_cf.verb), '' || wq_cf.verb)
        AS mqi_call, -- open, close, get, put or put1
    coalesce((SELECT name FROM code WHERE field = 'request' AND number = wq_cf.request),
        '' || wq_cf.request)
        AS request, -- Such as read, write or move
    wq_cf.cfcount AS requests,
    wq_cf.cfsyncn AS synchronous,
    wq_cf.cfasyncn AS asynchronous
FROM wq_cf JOIN wq USING (record_id, position) JOIN records USING (record_id);
