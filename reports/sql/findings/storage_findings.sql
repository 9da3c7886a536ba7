-- about: A queue manager that ran short of storage.
-- uses: storage_interval
--
-- intervals: storage_measure
--
-- finding: storage-short; critical; total storage_short above 0 times
-- evidence: storage short_on_storage
-- headline: Queue manager short on storage
-- advice: Look for CSQY220I and CSQY221I in its job log. Move buffer pools above the bar with
--   LOCATION(ABOVE), and raise REGION or MEMLIMIT.
-- measure: QSSTCRIT
-- source: IBM
--
-- finding: storage-contractions; critical; total storage_contractions above 0 times
-- evidence: storage contractions
-- headline: Storage pools contracted to relieve a shortage
-- advice: Move buffer pools above the bar with LOCATION(ABOVE), and raise REGION or MEMLIMIT.
-- measure: QSSTCONT
-- source: IBM
--
-- finding: storage-abends; critical; total storage_abends above 0 abends
-- evidence: storage abends
-- headline: Abends for lack of storage
-- advice: Keep the dumps, and raise REGION or MEMLIMIT before the next peak.
-- measure: QSSTABND
-- source: ours
--
-- finding: storage-failed-requests; warning; total storage_failed_requests above 0 requests
-- evidence: storage failed_requests
-- headline: Requests for storage failed
-- advice: Compare the region figures in the storage report with REGION and MEMLIMIT, and look for
--   CSQY220I in the job log.
-- measure: QSSTRCNZ
-- source: ours
--
-- finding: storage-region; warning; storage_region at least 90 %
-- evidence: storage peak_region_used_pct
-- headline: 31-bit region nearly full
-- advice: Move buffer pools above the bar with ALTER BUFFPOOL(n) LOCATION(ABOVE).
-- measure: 31-bit region allocated
-- source: ours

CREATE TEMP VIEW storage_measure AS
SELECT system, qmgr, origin_id, start_us, end_us, utc_offset, bucket, clock,
       'storage' AS subject,
       qsstcrit AS storage_short,
       qsstcont AS storage_contractions,
       qsstabnd AS storage_abends,
       qsstrcnz AS storage_failed_requests,
       region_used_pct AS storage_region
FROM storage_interval;
