-- about: CF structures, and their shared message data sets (SMDS), that filled or were slow.
-- uses: structure_interval known_queue sizing_structure sizing_smds
--
-- intervals: structure_measure
--
-- finding: structure-full; critical; total structure_full above 0 times
-- evidence: cf-structures times_full
-- headline: CF structure full
-- advice: Puts failed with reason 2192. Enlarge it with SETXCF START,ALTER and in the CFRM policy,
--   or offload sooner.
-- measure: QESTSFUL
-- source: ours
--
-- finding: structure-used; warning; structure_used above 85 %
-- evidence: cf-structures estimated_used_pct
-- headline: CF structure nearly full, by estimate
-- advice: Check with DISPLAY CFSTATUS, and raise SIZE in the CFRM policy.
-- measure: Estimated use of the size in `--structures`, less its fixed part
-- source: IBM
--
-- finding: structure-redrives; info; structure_redrives above 20 % of calls
-- evidence: cf-structures redrive_pct
-- headline: Many CF calls made twice
-- advice: A call is repeated when its 4 KB buffer is too small. Check message sizes in the queues
--   report, and consider offloading large messages.
-- measure: QESTRSEC and QESTRMEC
-- source: IBM
--
-- finding: smds-full; critical; total smds_full above 0 times
-- evidence: cf-structures smds_times_full
-- headline: Shared message data set full
-- advice: Let it grow with ALTER SMDS DSEXPAND(YES), or allocate it larger.
-- measure: QESDSMFL
-- source: ours
--
-- finding: smds-used; warning; smds_used at least 90 %
-- evidence: cf-structures smds_peak_used_pct
-- headline: Shared message data set nearly full
-- advice: Check with DISPLAY USAGE TYPE(SMDS) that it can still expand.
-- measure: QESDSMMU of QESDSMBD
-- source: ours
--
-- finding: smds-buffer-waits; warning; total smds_buffer_waits above 0 waits
-- evidence: cf-structures smds_pool_waits
-- headline: Tasks waited for an SMDS buffer
-- advice: Raise DSBUFS with ALTER SMDS.
-- measure: QESDBFWP
-- source: ours

CREATE TEMP TABLE _structure_advice AS
SELECT origin_id, structure, group_concat(advice, ' ') AS advice
FROM (SELECT qsg, structure, advice FROM sizing_structure WHERE now IS NOT NULL OR queues > 0
      UNION ALL
      SELECT qsg, structure, advice FROM sizing_smds) AS s
JOIN known_queue_group AS g ON g.qsg IS s.qsg
GROUP BY origin_id, structure;

CREATE TEMP VIEW structure_measure AS
SELECT system, qmgr, origin_id, start_us, end_us, utc_offset, bucket, clock,
       'structure ' || structure AS subject,
       times_full AS structure_full,
       used_pct AS structure_used,
       iif(single_calls + multi_calls >= 1000, share_pct(redrives, single_calls + multi_calls), NULL)
           AS structure_redrives,
       smds_times_full AS smds_full,
       smds_used_pct AS smds_used,
       smds_pool_waits AS smds_buffer_waits,
       iif(bucket = 0, (SELECT advice FROM _structure_advice
                        WHERE origin_id = i.origin_id AND structure = i.structure), NULL) AS remedy
FROM structure_interval AS i;
