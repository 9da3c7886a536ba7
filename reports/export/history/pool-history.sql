-- title: Buffer pool history
-- about: A sample for each pool at the end of each statistics interval.
-- uses: stat_interval
-- takes: every
-- column: bufferpool_buffers_total Buffers in the pool.
-- column: bufferpool_buffers_free Free buffers at the end of the interval.
-- column: bufferpool_buffers_free_percent Free buffers at the end of the interval, in percent.
-- column: bufferpool_buffers_free_lowest The fewest free buffers during the interval.
-- column: bufferpool_buffers_free_lowest_percent The fewest free buffers, in percent.
-- column: bufferpool_deferred_write_hits Times in the interval that 15% or less was free.
-- column: bufferpool_sync_write_hits Times in the interval that 5% or less was free.
-- column: bufferpool_no_buffer_waits Times in the interval that no buffer was free.
-- column: bufferpool_page_reads Pages read from page sets in the interval.
SELECT label('qmgr', i.qmgr) || label('system', i.system) || ',platform="ZOS",source="smf"'
           || label('bufferpool', qpstpool)
           || label('location', iif(qpstflag & 0x80000000, 'Above', 'Below'))
           || label('pageclass', iif(qpstflag & 0x40000000, 'Fixed4KB', '4KB')) AS labels,
       i.end_us / 1000 AS time_ms,
       qpstnbuf AS bufferpool_buffers_total,
       qpstcbs AS bufferpool_buffers_free,
       share_pct(qpstcbs, qpstnbuf) AS bufferpool_buffers_free_percent,
       qpstcbsl AS bufferpool_buffers_free_lowest,
       share_pct(qpstcbsl, qpstnbuf) AS bufferpool_buffers_free_lowest_percent,
       qpstdwt AS bufferpool_deferred_write_hits,
       qpstdmc AS bufferpool_sync_write_hits,
       qpstsos AS bufferpool_no_buffer_waits,
       qpstrio AS bufferpool_page_reads
FROM temp.stat_interval i
CROSS JOIN qpst USING (record_id)
WHERE qpstnbuf > 0
