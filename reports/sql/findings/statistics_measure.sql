-- about: What the findings test in each statistics interval. A count is added up over the period
--   before it is tested, and a level is tested interval by interval. A share of calls is tested only
--   where there are 1,000 or more.
-- uses: threshold pool_interval log_interval storage_interval page_set_interval structure_interval
--   chinit_interval sequence_break
CREATE TEMP VIEW statistics_measure (
    system, qmgr, origin_id, subject, pool, page_set, start_us, end_us, utc_offset, bucket, clock,
    measure, value, is_count
) AS
WITH kind (n) AS (VALUES (1), (2), (3), (4), (5), (6))
SELECT system, qmgr, origin_id, 'pool ' || pool, pool, NULL, start_us, end_us, utc_offset, bucket,
       clock, 'pool free', free_pct, 0
FROM pool_interval
WHERE free_pct <= (SELECT max(high) FROM threshold WHERE measure = 'pool free')
UNION ALL
SELECT system, qmgr, origin_id, 'pool ' || pool, pool, NULL, start_us, end_us, utc_offset, bucket,
       clock,
       CASE n WHEN 1 THEN 'pool no buffers' WHEN 2 THEN 'pool sync writes'
              WHEN 3 THEN 'pool deferred writes' WHEN 4 THEN 'pool steal contention' END,
       CASE n WHEN 1 THEN qpstsos WHEN 2 THEN qpstdmc WHEN 3 THEN qpstdwt
              WHEN 4 THEN iif(qpststl >= 1000, 100.0 * qpststla / qpststl, NULL) END, n <= 3
FROM pool_interval CROSS JOIN kind
WHERE qpstsos + qpstdmc + qpstdwt + qpststla > 0
UNION ALL
SELECT system, qmgr, origin_id, 'log', NULL, NULL, start_us, end_us, utc_offset, bucket, clock,
       CASE n WHEN 1 THEN 'log buffer waits' WHEN 2 THEN 'log archive reads'
              WHEN 3 THEN 'log active reads' WHEN 4 THEN 'log reads delayed'
              WHEN 5 THEN 'log writer busy' END,
       CASE n WHEN 1 THEN qjstwtb WHEN 2 THEN qjstrarh WHEN 3 THEN qjstract
              WHEN 4 THEN 100.0 * qjstwur / (qjstrbuf + qjstract + qjstrarh)
              WHEN 5 THEN 100 * busy_seconds / peak_seconds END, n <= 3
FROM log_interval CROSS JOIN kind
UNION ALL
-- By the hour, since a short interval with one checkpoint in it says nothing of their rate.
SELECT system, qmgr, origin_id, 'log', NULL, NULL, min(start_us), max(end_us), utc_offset, bucket,
       clock, 'log checkpoints', 3600 * rate(qjstllcp, seconds), 0
FROM log_interval
GROUP BY origin_id, bucket, utc_offset, (start_us + end_us) / 2 / 3600000000
HAVING sum(qjstllcp) > 2
UNION ALL
SELECT system, qmgr, origin_id, 'storage', NULL, NULL, start_us, end_us, utc_offset, bucket, clock,
       CASE n WHEN 1 THEN 'storage short' WHEN 2 THEN 'storage contractions'
              WHEN 3 THEN 'storage abends' WHEN 4 THEN 'storage failed requests'
              WHEN 5 THEN 'storage region' END,
       CASE n WHEN 1 THEN qsstcrit WHEN 2 THEN qsstcont WHEN 3 THEN qsstabnd WHEN 4 THEN qsstrcnz
              WHEN 5 THEN region_used_pct END, n <= 4
FROM storage_interval CROSS JOIN kind
UNION ALL
SELECT system, qmgr, origin_id, 'messages', NULL, NULL, start_us, end_us, utc_offset, bucket, clock,
       'gets from disk', 100.0 * qistgetd / qistmget, 0
FROM stat_interval CROSS JOIN qist USING (record_id)
WHERE type = 115 AND subtype = 2 AND qistmget >= 1000
UNION ALL
SELECT system, qmgr, origin_id, 'page set ' || page_set, NULL, page_set, start_us, end_us,
       utc_offset, bucket, clock,
       CASE n WHEN 1 THEN 'page set full' WHEN 2 THEN 'page set expansions'
              WHEN 3 THEN 'page set used' END,
       CASE n WHEN 1 THEN qis1full WHEN 2 THEN expansions WHEN 3 THEN used_pct END, n <= 2
FROM page_set_interval CROSS JOIN kind
WHERE qis1full > 0 OR expansions > 0
   OR used_pct >= (SELECT min(low) FROM threshold WHERE measure = 'page set used')
UNION ALL
SELECT system, qmgr, origin_id, 'structure ' || structure, NULL, NULL, start_us, end_us, utc_offset,
       bucket, clock,
       CASE n WHEN 1 THEN 'structure full' WHEN 2 THEN 'smds full' WHEN 3 THEN 'smds buffer waits'
              WHEN 4 THEN 'smds used' WHEN 5 THEN 'structure used'
              WHEN 6 THEN 'structure redrives' END,
       CASE n WHEN 1 THEN times_full WHEN 2 THEN smds_times_full WHEN 3 THEN smds_pool_waits
              WHEN 4 THEN smds_used_pct WHEN 5 THEN 100 * used_mib / size_mib
              WHEN 6 THEN iif(single_calls + multi_calls >= 1000,
                              100.0 * redrives / (single_calls + multi_calls), NULL) END, n <= 3
FROM structure_interval CROSS JOIN kind
UNION ALL
SELECT system, qmgr, origin_id, 'channel initiator', NULL, NULL, start_us, end_us, utc_offset,
       bucket, clock, 'channels', max(100.0 * qcctnocc / qcctmxcc, 100.0 * qcctnoac / qcctmxac), 0
FROM stat_interval CROSS JOIN qcct USING (record_id)
WHERE type = 115 AND subtype = 231
UNION ALL
SELECT system, qmgr, origin_id, 'channel initiator', NULL, NULL, start_us, end_us, utc_offset,
       bucket, clock, iif(task_type IN ('adapter', 'ssl'), 'last ', '') || task_type || ' busy',
       iif(task_type IN ('adapter', 'ssl'), latest(task, qcteltm), max(qcteltm))
           / peak_seconds / 1e4, 0
FROM chinit_interval
GROUP BY record_id, task_type
UNION ALL
SELECT system, qmgr, origin_id, 'queue manager', NULL, NULL, time_us, time_us, zone.utc_offset,
       bucket_of(time_us, zone.utc_offset), iif(every_s IS NULL, 0, zone.utc_offset),
       CASE n WHEN 1 THEN 'records missing' WHEN 2 THEN 'restarts' END,
       CASE n WHEN 1 THEN missing WHEN 2 THEN restarts END, 1
FROM sequence_break CROSS JOIN scope USING (origin_id) CROSS JOIN zone USING (origin_id)
CROSS JOIN setting CROSS JOIN kind
WHERE time_us >= zone.from_us AND time_us < zone.to_us;
