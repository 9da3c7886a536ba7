-- title: Buffer pool headroom
-- about: How near each pool came to the 15% line, where MQ starts writing messages to disk, and to
--   the 5% line, where applications wait for those writes. The suggested size is mqcap's own rule.
-- question: Is a queue manager short of anything?
-- rank: 10
-- needs: 115.215 115.2
-- enable: START TRACE(STAT) DEST(SMF) CLASS(1)
-- uses: pool_interval sizing_pool
-- subject: pool
-- takes: every
-- filters: shift
-- brief-also: deferred_write_hits sync_write_hits no_buffer_waits steals page_reads
-- brief: pool buffers lowest_free_pct lowest_at headroom_buffers suggested_buffers status
-- spare: headroom_buffers steals lowest_at page_reads status
-- chart: Free buffers by pool, at their fewest; lines lowest_free_pct; low; mark 15 15%: writing to
--   disk starts; mark 5 5%: applications wait
-- column: pool The buffer pool's number. Pools with no buffers are left out.
-- column: buffers [4 KB buffers] Its size in the last interval.
-- column: lowest_free_pct [%] The fewest free buffers as a share of the pool.
-- column: lowest_at The end of the first interval that went that low.
-- column: headroom_buffers [4 KB buffers] The fewest free buffers, less 15% of the pool;
--   negative where fewer than that were free.
-- column: deferred_write_hits Times that the 15% line was reached.
-- column: sync_write_hits Times that the 5% line was reached.
-- column: no_buffer_waits Times that a task found no buffer free.
-- column: page_reads [pages] Read back from page sets.
-- column: suggested_buffers [4 KB buffers] Enough to leave 30% free at the fullest, as far as
--   MQ and the free storage allow, and never fewer than now.
-- column: status critical at 5% free or less, or with sync_write_hits or no_buffer_waits; warning
--   at 15% or less, or with deferred_write_hits; otherwise ok.
-- column: peak_used_buffers [4 KB buffers] The most in use at once.
-- column: page_reads_per_second [pages/s] The mean rate of page_reads.
-- column: pages_written [pages] Written to page sets, checkpoints included.
-- column: page_requests [pages] Requests for pages that already held data.
-- column: new_page_requests [pages] Requests for empty pages.
-- column: hit_pct [%] The share of page_requests that needed no read.
-- column: steals Times that a buffer was taken for a page that was not in the pool.
-- column: demand_buffers [4 KB buffers] The most that would have been in use if the pool had not
--   spilled: its backlog in pages.
WITH total AS (
    SELECT origin_id, pool, bucket, clock, min(start_us) AS first_us, max(end_us) AS last_us,
           earliest(end_us, utc_offset) AS first_offset, latest(end_us, utc_offset) AS last_offset,
           sum(seconds) AS seconds,
           latest(end_us, buffers) AS buffers,
           min(free_pct) AS lowest_free_pct,
           at_min(free_pct, end_us, ended) AS lowest_at,
           at_min(free_pct, end_us, free_buffers) AS free_then,
           at_min(free_pct, end_us, buffers) AS buffers_then,
           max(buffers - free_buffers) AS peak_used_buffers,
           sum(qpstdwt) AS deferred_write_hits, sum(qpstdmc) AS sync_write_hits,
           sum(qpstsos) AS no_buffer_waits,
           sum(qpstrio) AS page_reads, rate(qpstrio, seconds) AS page_reads_per_second,
           sum(qpsttpw) AS pages_written, sum(qpstgetp) AS page_requests,
           sum(qpstgetn) AS new_page_requests, sum(qpststl) AS steals
    FROM pool_interval
    GROUP BY origin_id, pool, bucket, clock
)
SELECT system, qmgr, pool,
       row_start(bucket, first_us, first_offset) AS start,
       row_end(bucket, last_us, last_offset) AS "end",
       offset_text(last_offset) AS utc_offset, seconds,
       buffers, lowest_free_pct, lowest_at,
       free_then - (15 * buffers_then + 99) / 100 AS headroom_buffers,
       deferred_write_hits, sync_write_hits, no_buffer_waits, page_reads,
       iif(has_shift(), NULL, recommended) AS suggested_buffers,
       CASE WHEN lowest_free_pct <= 5 OR sync_write_hits > 0 OR no_buffer_waits > 0 THEN 'critical'
            WHEN lowest_free_pct <= 15 OR deferred_write_hits > 0 THEN 'warning'
            WHEN lowest_free_pct IS NOT NULL THEN 'ok' END AS status,
       peak_used_buffers, page_reads_per_second, pages_written, page_requests, new_page_requests,
       max(0, 100 - 100.0 * page_reads / page_requests) AS hit_pct, steals,
       notes(partial_note(bucket, last_offset, seconds),
             iif(has_shift(), 'no size is suggested from a shift', sizing_pool.note),
             iif(buffers_then <> buffers,
                 'it had ' || buffers_then || ' buffers at the low point', NULL),
             iif(lowest_free_pct IS NULL, 'MQ recorded no low point', NULL)) AS note,
       iif(has_shift(), NULL, demand) AS demand_buffers
FROM total CROSS JOIN sizing_pool USING (origin_id, pool, bucket, clock)
ORDER BY iif(bucket = 0, CASE status WHEN 'critical' THEN 1 WHEN 'warning' THEN 2 ELSE 3 END, 0),
         iif(bucket = 0, lowest_free_pct, 0) NULLS LAST, system, qmgr, pool, last_us
