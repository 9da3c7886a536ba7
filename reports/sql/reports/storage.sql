-- title: Storage
-- about: Whether a queue manager ran short of storage, and how full its region became. Pools and
--   segments come and go in normal running; the last four counters should be 0.
-- question: Is a queue manager short of anything?
-- rank: 120
-- needs: 115.1
-- enable: START TRACE(STAT) DEST(SMF) CLASS(1,2,3)
-- uses: storage_interval
-- takes: every
-- filters: shift
-- brief: getmains failed_requests short_on_storage contractions abends peak_region_used_pct
-- block: Fixed pools: Created=fixed_pools_created Deallocated=fixed_pools_freed
-- block: Fixed segments: Freed=fixed_segments_freed Expanded=fixed_segments_expanded
--   Contracted=fixed_segments_contracted
-- block: Varbl pools: Created=variable_pools_created Deallocated=variable_pools_freed
-- block: Varbl segments: Freed=variable_segments_freed Expanded=variable_segments_expanded
--   Contracted=variable_segments_contracted
-- block: Requests: Getmains=getmains Freemains=freemains Non-zero_RCs=failed_requests
-- block: Shortages: SOS=short_on_storage Contractions=contractions Abends=abends
-- block: Region: Peak_%=peak_region_used_pct Free_31_MiB=lowest_free_31_bit_mib
--   Free_64_MiB=lowest_free_64_bit_mib
-- column: fixed_pools_created Pools of fixed-size elements made.
-- column: fixed_pools_freed Those pools deallocated.
-- column: fixed_segments_freed Their segments freed.
-- column: fixed_segments_expanded Segments added to them.
-- column: fixed_segments_contracted Segments taken from them.
-- column: variable_pools_created Pools of variable-size elements made.
-- column: variable_pools_freed Those pools deallocated.
-- column: variable_segments_freed Their segments freed.
-- column: variable_segments_expanded Segments added to them.
-- column: variable_segments_contracted Segments taken from them.
-- column: getmains Requests to z/OS for storage.
-- column: freemains Storage given back to z/OS.
-- column: failed_requests Requests that ended with a non-zero return code.
-- column: short_on_storage Times that MQ declared itself critically short of storage.
-- column: contractions Times that a shortage made it contract its pools.
-- column: abends Abends for lack of storage.
-- column: first_shortage_at The end of the first interval with any of those four.
-- column: region_mib [MiB] The 31-bit private region.
-- column: peak_region_used_pct [%] The most of it that was allocated at an interval's end.
-- column: peak_region_at That interval's end.
-- column: lowest_free_31_bit_mib [MiB] The least that MQ reckoned free there.
-- column: memlimit_mib [MiB] MEMLIMIT; empty where there is no limit.
-- column: lowest_free_64_bit_mib [MiB] The least that MQ reckoned free under MEMLIMIT.
SELECT system, qmgr,
       row_start(bucket, min(start_us), earliest(end_us, utc_offset)) AS start,
       row_end(bucket, max(end_us), latest(end_us, utc_offset)) AS "end",
       offset_text(latest(end_us, utc_offset)) AS utc_offset, sum(seconds) AS seconds,
       sum(qsstgplf) AS fixed_pools_created, sum(qsstfplf) AS fixed_pools_freed,
       sum(qsstfref) AS fixed_segments_freed, sum(qsstexpf) AS fixed_segments_expanded,
       sum(qsstconf) AS fixed_segments_contracted,
       sum(qsstgplv) AS variable_pools_created, sum(qsstfplv) AS variable_pools_freed,
       sum(qsstfrev) AS variable_segments_freed, sum(qsstexpv) AS variable_segments_expanded,
       sum(qsstconv) AS variable_segments_contracted,
       sum(qsstgetm) AS getmains, sum(qsstfrem) AS freemains, sum(qsstrcnz) AS failed_requests,
       sum(qsstcrit) AS short_on_storage, sum(qsstcont) AS contractions, sum(qsstabnd) AS abends,
       earliest(end_us, ended) FILTER (WHERE qsstrcnz + qsstcrit + qsstcont + qsstabnd > 0)
           AS first_shortage_at,
       latest(end_us, region_mib) FILTER (WHERE region_mib IS NOT NULL) AS region_mib,
       max(region_used_pct) AS peak_region_used_pct,
       at_max(region_used_pct, end_us, ended) AS peak_region_at,
       min(free_31_bit_mib) AS lowest_free_31_bit_mib,
       latest(end_us, memlimit_mib) FILTER (WHERE region_mib IS NOT NULL) AS memlimit_mib,
       min(free_64_bit_mib) AS lowest_free_64_bit_mib,
       iif(count(region_mib) = 0, 'region use needs 115.7; let SMF keep that subtype, and if there is still none, start statistics class 3', NULL) AS note
FROM storage_interval
GROUP BY origin_id, bucket, clock
ORDER BY iif(bucket = 0, sum(qsstrcnz + qsstcrit + qsstcont + qsstabnd), 0) DESC,
         iif(bucket = 0, peak_region_used_pct, 0) DESC, system, qmgr, max(end_us)
