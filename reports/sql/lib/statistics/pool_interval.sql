-- about: The buffer pools (115.215, or 115.2 before MQ 8). Pools with no buffers are left out.
-- uses: stat_interval
--
-- table: pool_interval One pool in one statistics interval.
-- column: stat_interval.*
-- column: pool The pool's number.
-- column: buffers [4 KB buffers] Its size.
-- column: free_buffers [4 KB buffers] The fewest that were free.
-- column: free_pct [%] Those as a share of the pool.
-- column: end_free_buffers [4 KB buffers] Those that were free at the end; NULL if MQ did not say.
-- column: spilled 1 if it reached the 15% line, where MQ writes messages to disk.
-- column: qpstdwt,qpstdmc Times that the 15% line, and the 5% line, were reached.
-- column: qpstsos Times that a task found no buffer free.
-- column: qpstimw Writes that a task waited for.
-- column: qpstrio,qpsttpw [4 KB pages] Read from page sets, and written to them.
-- column: qpstgetp,qpstgetn Requests for pages that held data, and for empty pages.
-- column: qpststl Times that a buffer was taken for a page that was not in the pool.
-- column: qpststla Those of them that met contention.

CREATE TEMP VIEW pool_interval AS
SELECT i.*, qpstpool AS pool, qpstnbuf AS buffers,
       min(qpstcbsl, qpstnbuf) AS free_buffers,
       share_pct(min(qpstcbsl, qpstnbuf), qpstnbuf) AS free_pct,
       iif(qpstcbs BETWEEN qpstcbsl AND qpstnbuf, qpstcbs, NULL) AS end_free_buffers,
       coalesce(qpstdwt > 0 OR qpstdmc > 0 OR qpstsos > 0 OR 100 * qpstcbsl <= 15 * qpstnbuf, 0) AS spilled,
       qpstdwt, qpstdmc, qpstsos, qpstimw, qpstrio, qpsttpw, qpstgetp, qpstgetn, qpststl, qpststla
FROM stat_interval AS i
CROSS JOIN qpst USING (record_id)
WHERE i.type = 115 AND i.subtype IN (2, 215) AND qpstnbuf > 0;
