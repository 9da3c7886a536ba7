-- about: The CF structures and their shared message data sets, SMDS (115.2).
-- uses: stat_interval structure_limit sizing_rule
--
-- table: structure_interval One member's use of one structure in one statistics interval.
-- column: start_us,end_us,ended,seconds,utc_offset,bucket,clock As in stat_interval.
-- column: origin_id The member.
-- column: system,qmgr NULL and the sharing group, where the group is known; otherwise the member.
-- column: structure The structure's name.
-- column: single_calls,multi_calls Calls to the CF for one entry (IXLLSTE), and for several
--   (IXLLSTM).
-- column: single_us,multi_us [microseconds] The total time of each.
-- column: redrives Calls that had to be made again.
-- column: times_full Times that the structure was full.
-- column: entries,elements The most that were in use; NULL if MQ did not sample them.
-- column: used_mib [MiB] An estimate of the room that those took.
-- column: size_mib [MiB] The size that the site gave for the structure.
-- column: used_pct [%] used_mib as a share of that size less its fixed part.
-- column: smds_used_pct [%] The most of this member's data set that was in use.
-- column: smds_times_full Times that the data set was full.
-- column: smds_pool_waits Times that a task waited for a free SMDS buffer.
-- column: smds_reads,smds_reads_saved Requests to read the data set, and those a buffer served.

CREATE TEMP TABLE _structure_interval AS
WITH named AS (
    -- A queue manager outside any group lists an administration structure that it never uses.
    SELECT record_id, qeststr AS structure
    FROM stat_interval
    CROSS JOIN scope USING (origin_id)
    CROSS JOIN qest_structure USING (record_id)
    WHERE type = 115 AND subtype = 2 AND qeststr <> ''
      AND (qsg IS NOT NULL OR qeststr <> 'CSQ_ADMIN' OR qestcsec + qestcmec + qestmnus > 0)
    UNION
    SELECT record_id, qesdstr
    FROM stat_interval
    CROSS JOIN qesd USING (record_id)
    WHERE type = 115 AND subtype = 2 AND qesdstr <> ''
)
SELECT i.origin_id, iif(scope.qsg IS NULL, i.system, NULL) AS system,
       coalesce(scope.qsg, i.qmgr) AS qmgr, named.structure,
       start_us, end_us, ended, seconds, i.utc_offset, bucket, clock,
       coalesce(qestcsec, 0) AS single_calls, qestsstc AS single_us,
       coalesce(qestcmec, 0) AS multi_calls, qestmstc AS multi_us,
       coalesce(qestrsec + qestrmec, 0) AS redrives, coalesce(qestsful, 0) AS times_full,
       -- A structure in use is never quite empty, so high-water marks of 0 mean "not sampled".
       iif(qestmnus + qestmlus > 0, qestmnus, NULL) AS entries,
       iif(qestmnus + qestmlus > 0, qestmlus, NULL) AS elements,
       iif(qestmnus + qestmlus > 0 AND named.structure <> 'CSQ_ADMIN',
           structure_mib(qestmnus, qestmlus), NULL) AS used_mib,
       (SELECT size_mib FROM structure_limit AS size
        WHERE name_matches(size.qsg, coalesce(scope.qsg, i.qmgr))
          AND name_matches(size.structure, named.structure)
        ORDER BY precedence LIMIT 1) AS size_mib,
       share_pct(qesdsmmu, qesdsmbd) AS smds_used_pct, qesdsmfl AS smds_times_full,
       qesdbfwp AS smds_pool_waits, qesdbfrs AS smds_reads_saved, qesdbfrr AS smds_reads
FROM named
CROSS JOIN stat_interval AS i USING (record_id)
CROSS JOIN scope USING (origin_id)
LEFT JOIN qest_structure AS qest ON qest.record_id = i.record_id AND qeststr = named.structure
LEFT JOIN qesd ON qesd.record_id = i.record_id AND qesdstr = named.structure;

CREATE TEMP VIEW structure_interval AS
SELECT i.*, min(100, 100 * used_mib / max(size_mib - structure_fixed_mib, size_mib * least_usable))
                AS used_pct
FROM _structure_interval AS i CROSS JOIN sizing_rule;
