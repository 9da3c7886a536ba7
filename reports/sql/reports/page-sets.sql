-- title: Page set use
-- about: How full each page set became and how long its I/O took. MQ samples use at the end of each
--   interval, so a backlog that came and went in between is missed.
-- question: Is a queue manager short of anything?
-- rank: 150
-- needs: 115.201
-- enable: START TRACE(STAT) DEST(SMF) CLASS(1), from MQ 9.0 on
-- uses: page_set_interval
-- subject: page_set
-- takes: every
-- filters: shift
-- brief: page_set pool pages peak_used_pct peak_at times_full expansions expand
-- spare: peak_at pool
-- chart: Page set use; lines peak_used_pct; mark 100 full
-- column: page_set The page set's number.
-- column: pool Its buffer pool.
-- column: pages [4 KB pages] Its size in the last interval.
-- column: size_mib [MiB] The same size.
-- column: peak_used_pct [%] The fullest that it was seen, against its size at the time.
-- column: peak_at When that was.
-- column: peak_used_pages [4 KB pages] The most pages seen in use.
-- column: last_used_pct [%] How full it was in the last interval.
-- column: times_full Times that it was full.
-- column: expansions Times that it grew, inferred from MQ's count since its start.
-- column: expand How it grows: user, system or none.
-- column: pages_read [pages] Read from it.
-- column: mean_read_us [microseconds] The mean time of a read.
-- column: pages_written [pages] Written to it, deferred or at once.
-- column: mean_write_us [microseconds] The mean time of a deferred write.
-- column: immediate_writes Writes that a task waited for.
-- column: mean_immediate_write_us [microseconds] Their mean time.
SELECT system, qmgr, page_set,
       row_start(bucket, min(start_us), earliest(end_us, utc_offset)) AS start,
       row_end(bucket, max(end_us), latest(end_us, utc_offset)) AS "end",
       offset_text(latest(end_us, utc_offset)) AS utc_offset, sum(seconds) AS seconds,
       latest(end_us, pool) AS pool,
       latest(end_us, nullif(pages, 0)) AS pages,
       latest(end_us, nullif(pages, 0)) / 256.0 AS size_mib,
       max(used_pct) AS peak_used_pct, at_max(used_pct, end_us, ended) AS peak_at,
       max(used_pages) AS peak_used_pages, latest(end_us, used_pct) AS last_used_pct,
       sum(qis1full) AS times_full, sum(expansions) AS expansions,
       CASE latest(end_us, qis1expm) WHEN 1 THEN 'user' WHEN 2 THEN 'system' WHEN 3 THEN 'none' END
           AS expand,
       sum(qis1getp) AS pages_read, ratio(qis1gett, qis1getn) AS mean_read_us,
       sum(qis1dwpp + qis1imwp) AS pages_written, ratio(qis1dwpt, qis1dwpn) AS mean_write_us,
       sum(qis1imwn) AS immediate_writes, ratio(qis1imwt, qis1imwn) AS mean_immediate_write_us,
       notes(partial_note(bucket, latest(end_us, utc_offset), sum(seconds)),
             CASE latest(end_us, qis1stat) WHEN 1 THEN 'defined but never used' WHEN 2 THEN 'offline'
                  WHEN 3 THEN 'not defined' WHEN 4 THEN 'suspended' END) AS note
FROM page_set_interval
GROUP BY origin_id, page_set, bucket, clock
ORDER BY iif(bucket = 0, times_full, 0) DESC, iif(bucket = 0, peak_used_pct, 0) DESC,
         system, qmgr, page_set, max(end_us)
