-- about: The storage manager in each statistics interval, with the region summary (115.7) written
--   beside it. That record has only a local time, so it is matched by the local clock.
-- uses: stat_interval
CREATE TEMP TABLE storage_interval AS
SELECT i.*, qsstgplf, qsstfplf, qsstfref, qsstexpf, qsstconf, qsstgplv, qsstfplv, qsstfrev, qsstexpv,
       qsstconv, qsstgetm, qsstfrem, qsstrcnz, qsstcrit, qsstcont, qsstabnd,
       max(qsrsesiza) / 1048576.0 AS region_mib,
       max(100.0 * (qsrseloal + qsrsehial) / qsrsesiza) AS region_used_pct,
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
