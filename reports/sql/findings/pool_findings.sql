-- about: Buffer pools that ran short of free buffers.
-- uses: pool_interval sizing_pool
--
-- intervals: pool_measure
--
-- finding: pool-free-critical; critical; pool_free at most 5 %
-- evidence: buffer-pools lowest_free_pct
-- headline: Buffer pool almost full
-- advice: At 5% free, applications wait for disk writes. Enlarge the pool, or move its deep queues
--   to a pool of their own.
-- measure: Fewest free buffers (QPSTCBSL of QPSTNBUF)
-- source: MQ
--
-- finding: pool-free-low; warning; pool_free at most 15 %
-- evidence: buffer-pools lowest_free_pct
-- headline: Buffer pool short of free buffers
-- advice: At 15% free, MQ starts to write messages to disk. Enlarge the pool, unless it is meant
--   for long-lived messages.
-- measure: Fewest free buffers (QPSTCBSL of QPSTNBUF)
-- source: MQ
--
-- finding: pool-free-watch; info; pool_free at most 20 %
-- evidence: buffer-pools lowest_free_pct
-- headline: Buffer pool near the 15% line
-- advice: Nothing has spilled yet. The trend report shows whether its use is growing.
-- measure: Fewest free buffers (QPSTCBSL of QPSTNBUF)
-- source: IBM
--
-- finding: pool-no-buffers; critical; total pool_no_buffers above 0 waits
-- evidence: buffer-pools no_buffer_waits
-- headline: Tasks found no free buffer
-- advice: The queue manager can end when this happens. Enlarge the pool now, and keep the change in
--   CSQINP1.
-- measure: QPSTSOS
-- source: IBM
--
-- finding: pool-sync-writes; critical; total pool_sync_writes above 0 times
-- evidence: buffer-pools sync_write_hits
-- headline: Page writes became synchronous
-- advice: Puts and gets waited for the page set. Enlarge the pool, and find out why messages stayed
--   on its queues.
-- measure: QPSTDMC
-- source: IBM
--
-- finding: pool-deferred-writes; warning; total pool_deferred_writes above 0 times
-- evidence: buffer-pools deferred_write_hits
-- headline: Buffer pool spilled to its page sets
-- advice: This is normal only for batch or long-lived messages. Otherwise enlarge the pool.
-- measure: QPSTDWT
-- source: IBM
--
-- finding: pool-steal-contention; info; pool_steal_contention above 20 % of steals
-- evidence: buffer-pools steals
-- headline: Contention while taking buffers
-- advice: Spread the pool's busy queues over more pools, or enlarge it so that buffers are reused
--   less often.
-- measure: QPSTSTLA of QPSTSTL
-- source: IBM

CREATE TEMP VIEW pool_measure AS
SELECT system, qmgr, origin_id, start_us, end_us, utc_offset, bucket, clock,
       'pool ' || pool AS subject, pool,
       free_pct AS pool_free,
       qpstsos AS pool_no_buffers,
       qpstdmc AS pool_sync_writes,
       qpstdwt AS pool_deferred_writes,
       iif(qpststl >= 1000, share_pct(qpststla, qpststl), NULL) AS pool_steal_contention,
       iif(bucket = 0, (SELECT advice FROM sizing_pool WHERE origin_id = i.origin_id AND pool = i.pool),
           NULL) AS remedy
FROM pool_interval AS i;
