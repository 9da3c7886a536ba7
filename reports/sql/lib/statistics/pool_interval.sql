-- about: Each buffer pool that has buffers, in each statistics interval.
-- uses: stat_interval
CREATE TEMP VIEW pool_interval AS
SELECT i.*, qpstpool AS pool, qpstnbuf AS buffers,
       min(qpstcbsl, qpstnbuf) AS free_buffers,
       100.0 * min(qpstcbsl, qpstnbuf) / qpstnbuf AS free_pct,
       qpstdwt, qpstdmc, qpstsos, qpstimw, qpstrio, qpsttpw, qpstgetp, qpstgetn, qpststl, qpststla
FROM stat_interval AS i
CROSS JOIN qpst USING (record_id)
WHERE i.type = 115 AND i.subtype IN (2, 215) AND qpstnbuf > 0;
