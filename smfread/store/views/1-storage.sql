-- Views of the storage statistics.

-- The storage manager in each interval.
CREATE VIEW storage_statistics AS SELECT
    records.*,
    qsst.qsstgplf AS fixed_pools_created,
    qsst.qsstfplf AS fixed_pools_freed,
    qsst.qsstfref AS fixed_segments_freed,
    qsst.qsstexpf AS fixed_expansions,
    qsst.qsstconf AS fixed_contractions,
    qsst.qsstgplv AS variable_pools_created,
    qsst.qsstfplv AS variable_pools_freed,
    qsst.qsstfrev AS variable_segments_freed,
    qsst.qsstexpv AS variable_expansions,
    qsst.qsstconv AS variable_contractions,
    qsst.qsstgetm AS getmains,
    qsst.qsstfrem AS freemains,
    qsst.qsstrcnz AS failed_requests,
    qsst.qsstcont AS shortage_contractions,
    qsst.qsstcrit AS short_on_storage,
    qsst.qsstabnd AS abends
FROM qsst JOIN records USING (record_id);

-- The queue manager's storage pools.
CREATE VIEW storage_pool_statistics AS SELECT
    records.*,
    qsph.qsphname AS pool,
    qsph.qsphstor * unit_bytes AS size_bytes, -- [bytes] The pool's size
    qsph.qsphostor * unit_bytes AS previous_bytes, -- [bytes] Its size in the record before
    qsph.qsphxstor * unit_bytes AS expansion_bytes, -- [bytes] The step by which it grows
    qsph.qsphbsize AS block_bytes,
    iif(qsph.qsphflags & 0x20, qsph.qsphdspnm, NULL)
        AS data_space, -- Its data space, if it is in one
    (qsph.qsphflags & 0x80) <> 0 AS is_fixed, -- 1 if it is a fixed pool
    (qsph.qsphflags & 0x40) <> 0 AS is_global, -- 1 if it is in common storage
    (qsph.qsphflags & 0x08) <> 0 AS above_bar -- 1 if it is in 64-bit storage
FROM (SELECT *, iif(qsphflags & 0x88 = 0x80, 4096, 1) AS unit_bytes FROM qsph) AS qsph
JOIN records USING (record_id);

-- Storage held by GETMAIN, by the place in MQ that asked.
CREATE VIEW getmain_statistics AS SELECT
    records.*,
    qsgm.qsgmcsect AS module,
    qsgm.qsgmoffset AS module_offset,
    qsgm.qsgmcount AS requests,
    qsgm.qsgmlvtot AS total_bytes,
    qsgm.qsgmlvmin AS min_bytes,
    qsgm.qsgmlvmax AS max_bytes
FROM qsgm JOIN records USING (record_id);

-- The queue manager's region.
CREATE VIEW region_statistics AS SELECT
    records.*,
    qsrs.qsrssiza AS size_24_bytes,
    qsrs.qsrsloal AS user_24_bytes,
    qsrs.qsrshial AS system_24_bytes,
    qsrs.qsrsesiza AS size_31_bytes,
    qsrs.qsrseloal AS user_31_bytes,
    qsrs.qsrsehial AS system_31_bytes,
    qsrs.qsrsaval AS free_31_bytes,
    nullif(qsrs.qsrsmemlim, 0xFFFFFFFF000) AS memlimit_mib, -- [MiB] MEMLIMIT; NULL for no limit
    iif(typeof(qsrs.qsrsaval64) = 'integer', qsrs.qsrsaval64, NULL)
        AS free_64_bytes, -- [bytes] Free 64-bit storage; NULL where MQ gives a negative number
    qsrs.qsrsfmct AS real_pages
FROM qsrs JOIN records USING (record_id);
