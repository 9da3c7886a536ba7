-- title: Coupling facility structures
-- about: Calls to each structure and the most that it held, for the whole sharing group where that
--   is known. SMF does not give a structure's size: --structures or --settings does. The MiB in use are estimates.
-- question: Is a queue manager short of anything?
-- rank: 170
-- needs: 115.2
-- enable: START TRACE(STAT) DEST(SMF) CLASS(1), on the members of a queue sharing group
-- needs-also: a member of a queue sharing group
-- uses: structure_interval structure_limit
-- subject: structure
-- takes: every
-- filters: shift
-- brief-also: estimated_used_pct smds_peak_used_pct smds_pool_waits smds_times_full
-- brief: structure calls_per_second mean_single_us redrive_pct times_full max_entries max_elements
--   estimated_used_pct
-- spare: max_elements max_entries calls_per_second mean_single_us
-- column: structure The structure, without its group's name.
-- column: members The queue managers whose records name it.
-- column: single_calls Calls on one list entry.
-- column: mean_single_us [microseconds] Their mean time.
-- column: multi_calls Calls on several entries.
-- column: mean_multi_us [microseconds] Their mean time.
-- column: calls_per_second [/s] Both kinds: the sum of the members' mean rates.
-- column: redrives Calls that had to be made again.
-- column: redrive_pct [%] Those as a share of all calls.
-- column: times_full Times that a call found the structure full.
-- column: max_entries The most entries in use that any member saw.
-- column: max_entries_at The end of that interval.
-- column: max_elements The most elements in use that any member saw.
-- column: max_elements_at The end of that interval.
-- column: estimated_used_mib [MiB] The size that those need, without the structure's fixed overhead.
-- column: size_mib [MiB] Its size, from --structures or --settings.
-- column: estimated_used_pct [%] estimated_used_mib as a share of size_mib less that overhead.
-- column: smds_peak_used_pct [%] The fullest that any member's shared message data set became.
-- column: smds_peak_at The end of that interval.
-- column: smds_times_full Times that such a data set had no room.
-- column: smds_pool_waits Times that a task waited for one of their buffers to come free.
-- column: smds_reads_saved_pct [%] The share of their reads that a buffer served.
WITH timed AS (
    SELECT *, sum(seconds) OVER (PARTITION BY origin_id, structure, bucket, clock) AS member_seconds
    FROM structure_interval
)
SELECT system, qmgr, structure,
       row_start(bucket, min(start_us), earliest(end_us, utc_offset)) AS start,
       row_end(bucket, max(end_us), latest(end_us, utc_offset)) AS "end",
       offset_text(latest(end_us, utc_offset)) AS utc_offset, max(member_seconds) AS seconds,
       count(DISTINCT origin_id) AS members,
       sum(single_calls) AS single_calls, ratio(single_us, single_calls) AS mean_single_us,
       sum(multi_calls) AS multi_calls, ratio(multi_us, multi_calls) AS mean_multi_us,
       sum((single_calls + multi_calls) / member_seconds)
           FILTER (WHERE seconds > 0 AND member_seconds >= 10) AS calls_per_second,
       sum(redrives) AS redrives,
       share_pct(sum(redrives), sum(single_calls + multi_calls)) AS redrive_pct,
       sum(times_full) AS times_full,
       max(entries) AS max_entries, at_max(entries, end_us, ended) AS max_entries_at,
       max(elements) AS max_elements, at_max(elements, end_us, ended) AS max_elements_at,
       max(used_mib) AS estimated_used_mib, max(size_mib) AS size_mib,
       max(used_pct) AS estimated_used_pct,
       max(smds_used_pct) AS smds_peak_used_pct,
       at_max(nullif(smds_used_pct, 0), end_us, ended) AS smds_peak_at,
       sum(smds_times_full) AS smds_times_full, sum(smds_pool_waits) AS smds_pool_waits,
       share_pct(ratio(smds_reads_saved, smds_reads), 1) AS smds_reads_saved_pct,
       notes(partial_note(bucket, latest(end_us, utc_offset), max(member_seconds)),
             iif(system IS NOT NULL, 'no record names the sharing group: this member only', NULL),
             iif(count(entries) = 0, 'MQ did not sample its use', NULL),
             iif(max(size_mib) IS NULL,
                 (SELECT printf('no size: in --structures, write %s as %s', structure, timed.structure)
                  FROM structure_limit WHERE substr(structure, 5) = timed.structure), NULL),
             iif(max(used_mib / size_mib) > 1.25, 'it held more than the size given has room for',
                 NULL)) AS note
FROM timed
GROUP BY system, qmgr, structure, bucket, clock
ORDER BY iif(bucket = 0, sum(times_full) + total(smds_times_full), 0) DESC,
         iif(bucket = 0, estimated_used_pct, 0) DESC, iif(bucket = 0, max_elements, 0) DESC,
         system, qmgr, structure, max(end_us)
