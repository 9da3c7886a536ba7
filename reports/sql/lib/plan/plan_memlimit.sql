-- about: The plan's rows for MEMLIMIT, which must hold the pools and SMDS buffers that the plan advises.
-- period: history
-- uses: plan_pool plan_smds storage_interval pool_interval known_setting sizing_rule
--
-- table: plan_memlimit The 64-bit storage of one queue manager.
-- column: system,qmgr,first_us,last_us,first_offset,utc_offset,seconds,note
-- column: resource,subject,unit,now,peak,needed_today,needed,recommended,basis,command As in plan_row.
--   needed_today has today's buffers; plan_due adds the changes that are due at once.
--
-- table: memlimit_claim One row of the plan that takes more of one queue manager's 64-bit storage.
-- column: system,qmgr
-- column: resource,subject,holder_system,holder Those of that row, and its system and qmgr.
-- column: mib [MiB] How much more.

-- A buffer has a control block of 200 bytes above the bar, wherever its own 4,096 are.
CREATE TEMP TABLE _plan_memlimit_pool AS
WITH last AS (
    SELECT origin_id, pool, latest(end_us, record_id) AS record_id FROM pool_interval GROUP BY 1, 2
)
SELECT p.*, now * (200 + 4096 * (qpstflag >> 31 & 1 IS 1)) / 1048576.0 AS present_mib,
       coalesce(recommended, now) * (200 + 4096 * above_bar) / 1048576.0 AS planned_mib,
       qpstflag >> 30 & 1 IS 1 AS is_fixed
FROM plan_pool AS p JOIN last USING (origin_id, pool)
CROSS JOIN qpst ON qpst.record_id = last.record_id AND qpstpool = pool;

CREATE TEMP TABLE memlimit_claim AS
SELECT system, qmgr, resource, subject, system AS holder_system, qmgr AS holder,
       planned_mib - present_mib AS mib
FROM _plan_memlimit_pool WHERE planned_mib > present_mib
UNION ALL
SELECT scope.system, scope.qmgr, resource, subject, d.system, d.qmgr, buffers_mib - buffers_mib_now
FROM plan_smds AS d JOIN temp.scope ON scope.qsg IS d.qsg WHERE buffers_mib > buffers_mib_now;

CREATE TEMP TABLE _plan_memlimit_pools AS
SELECT origin_id, min(first_us) AS first_us, max(last_us) AS last_us,
       earliest(first_us, first_offset) AS first_offset, latest(last_us, utc_offset) AS utc_offset,
       max(seconds) AS seconds, total(present_mib) AS pools_now, total(planned_mib) AS pools_planned,
       total(coalesce(recommended, now) * is_fixed) / 256 AS fixed_mib
FROM _plan_memlimit_pool GROUP BY origin_id;

-- IBM allows 2 GiB for all that is not pools. Where 115.7 measures that part, needed follows it.
CREATE TEMP TABLE plan_memlimit AS
WITH region AS (
    SELECT origin_id, latest(end_us, memlimit_mib) AS memlimit_mib,
           max(memlimit_mib - free_64_bit_mib) FILTER (WHERE free_64_bit_mib BETWEEN 0 AND memlimit_mib)
               AS peak
    FROM storage_interval WHERE region_mib IS NOT NULL GROUP BY origin_id
),
joined AS (
    SELECT scope.system, scope.qmgr, p.*, peak, margin, memlimit_mib, region.origin_id IS NOT NULL AS is_recorded,
           iif(region.origin_id IS NULL OR s.is_newer, s.value, memlimit_mib) AS now,
           (SELECT total(buffers_mib_now) FROM plan_smds WHERE qsg IS scope.qsg) AS smds_now,
           (SELECT total(buffers_mib) FROM plan_smds WHERE qsg IS scope.qsg) AS smds_planned
    FROM _plan_memlimit_pools AS p JOIN temp.scope USING (origin_id) LEFT JOIN region USING (origin_id)
    LEFT JOIN known_setting AS s ON s.origin_id = p.origin_id AND s.name = 'MEMLIMIT'
    CROSS JOIN sizing_rule
),
parted AS (
    SELECT *, coalesce(max(0, peak - pools_now - smds_now), 2048) AS rest,
           pools_planned + smds_planned AS buffers, is_recorded AND now IS NULL AS no_limit
    FROM joined
),
sized AS (
    SELECT *, round(rest + buffers) AS needed,
           buffers + iif(peak IS NULL, rest, max(2048, margin * rest)) AS wanted
    FROM parted
),
advised AS (
    SELECT *, iif(now >= min(wanted, margin * needed), now, 1024 * ceiling(wanted / 1024)) AS recommended
    FROM sized
)
SELECT system, qmgr, first_us, last_us, first_offset, utc_offset, seconds,
       notes(iif(peak IS NULL, 'an estimate by IBM''s rule of thumb', 'an estimate'),
             (SELECT 'only the selected queues give the growth: set it from the plan without --queue or --app'
              FROM setting WHERE queues_given),
             CASE WHEN no_limit THEN 'it has NOLIMIT, so check only that the system has this storage'
                  WHEN now IS NULL THEN 'MEMLIMIT is not known: it needs 115.7, from START TRACE(STAT)'
                                        || ' CLASS(3), or MEMLIMIT in --settings'
                  WHEN is_recorded AND now IS NOT memlimit_mib
                  THEN 'now is from --settings; SMF last gave '
                       || iif(memlimit_mib IS NULL, 'NOLIMIT', printf('%,d', memlimit_mib)) END) AS note,
       'memlimit' AS resource, 'storage' AS subject, 'MiB' AS unit, now, round(peak) AS peak,
       round(rest + pools_now + smds_now) AS needed_today, needed, recommended,
       notes(printf('%,d MiB above the bar for the advised pools, %,d for SMDS buffers and %,d for the rest',
                    round(pools_planned), round(smds_planned), round(rest)),
             iif(fixed_mib > 0, printf('%,d MiB are fixed in real storage', round(fixed_mib)), NULL))
           AS basis,
       iif(no_limit OR recommended IS now, NULL,
           printf('EXEC PGM=CSQYASCP,REGION=0M,MEMLIMIT=%dG', recommended / 1024)) AS command
FROM advised;
