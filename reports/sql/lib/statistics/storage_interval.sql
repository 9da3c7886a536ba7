-- about: The storage manager (115.1), with the region summary (115.7) that MQ wrote within 5 s of
--   it. That record has only a local time, so the two are matched by the local clock.
-- uses: stat_interval
--
-- table: storage_interval One queue manager's storage in one statistics interval.
-- column: stat_interval.*
-- column: qsstgplf,qsstfplf Pools of fixed-size elements that were made, and deallocated.
-- column: qsstfref,qsstexpf,qsstconf Their segments that were freed, added and taken away.
-- column: qsstgplv,qsstfplv,qsstfrev,qsstexpv,qsstconv The same five for pools of variable-size
--   elements.
-- column: qsstgetm,qsstfrem Requests to z/OS for storage, and storage given back.
-- column: qsstrcnz Requests that ended with a non-zero return code.
-- column: qsstcrit Times that MQ was critically short of storage.
-- column: qsstcont Times that a shortage made it contract its pools.
-- column: qsstabnd Abends for lack of storage.
-- column: region_mib [MiB] The 31-bit private region. This and the rest are NULL without 115.7.
-- column: region_used_pct [%] How much of the region was allocated.
-- column: free_31_bit_mib [MiB] What MQ reckoned free in it.
-- column: memlimit_mib,free_64_bit_mib [MiB] MEMLIMIT, and what was free under it; NULL for
--   NOLIMIT.

CREATE TEMP TABLE storage_interval AS
SELECT i.*, qsstgplf, qsstfplf, qsstfref, qsstexpf, qsstconf, qsstgplv, qsstfplv, qsstfrev, qsstexpv,
       qsstconv, qsstgetm, qsstfrem, qsstrcnz, qsstcrit, qsstcont, qsstabnd,
       max(qsrsesiza) / 1048576.0 AS region_mib,
       max(share_pct(qsrseloal + qsrsehial, qsrsesiza)) AS region_used_pct,
       min(qsrsaval) / 1048576.0 AS free_31_bit_mib,
       -- NOLIMIT is written as a MEMLIMIT of nearly 2^44 MiB.
       max(qsrsmemlim) FILTER (WHERE qsrsmemlim < 1 << 43) AS memlimit_mib,
       min(qsrsaval64) FILTER (WHERE qsrsmemlim < 1 << 43) / 1048576.0 AS free_64_bit_mib
FROM stat_interval AS i
CROSS JOIN qsst USING (record_id)
CROSS JOIN record AS own ON own.record_id = i.record_id
LEFT JOIN record AS region
       ON region.type = 115 AND region.interval_us IS NULL AND region.subtype = 7
      AND region.origin_id = i.origin_id
      AND region.local_us BETWEEN own.local_us - 5000000 AND own.local_us + 5000000
LEFT JOIN qsrs ON qsrs.record_id = region.record_id
WHERE i.type = 115 AND i.subtype = 1
GROUP BY i.record_id;
