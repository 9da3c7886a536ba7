-- about: The size of each member's shared message data set (SMDS) at the horizon, and its buffers.
--   Both allow for lost members: a data set holds the large messages of all, and its buffers serve
--   the two busiest.
-- period: history
-- uses: plan_sharing sizing_smds sizing_rule
--
-- table: plan_smds One structure that has data sets, or large messages.
-- column: plan_row.*
-- column: qsg Its sharing group.
-- column: buffers_mib_now,buffers_mib [MiB] The storage of one member's buffers, today and as planned;
--   NULL without SMDS statistics.

CREATE TEMP TABLE plan_smds AS
WITH joined AS (
    SELECT p.system, p.qmgr, p.structure, subject, d.now, d.peak, first_us, last_us, first_offset,
           utc_offset, seconds, coalesce(smds_basis, basis) AS basis,
           iif(p.structure IS NULL, p.note, d.note) AS note, d.buffers AS buffers_now,
           buffers_wanted, d.buffer_bytes, coalesce(needed_mib / today_mib, 1) AS growth,
           coalesce(kept, 0) AS kept, coalesce(share, 1) * coalesce(smds_today, 0) AS smds_today,
           coalesce(share, 1) * coalesce(smds_needed, 0) AS smds_needed,
           coalesce(share, 1) * coalesce(smds_possible, 0) AS smds_possible
    FROM plan_sharing p LEFT JOIN sizing_smds d ON d.qsg IS p.qmgr AND d.structure = p.structure
    WHERE d.structure IS NOT NULL OR smds_needed > 0
),
sized AS (
    SELECT joined.*, max(coalesce(now, 0), ceiling(margin * max(smds_possible, growth * kept))) AS size,
           max(buffers_now, min(ceiling(margin * growth * buffers_wanted), most_smds_buffers)) AS buffers
    FROM joined CROSS JOIN sizing_rule
)
SELECT system, qmgr, 'smds' AS resource, subject, 'MiB' AS unit, now, peak,
       ceiling(max(smds_today, kept)) AS needed_today, ceiling(max(smds_needed, growth * kept)) AS needed,
       size AS recommended, notes(basis, 'one member puts all the large messages') AS basis,
       notes(iif(size > now OR structure IS NULL,
                 printf('DEFINE CLUSTER(NAME(%s.member.%s.SMDS) LINEAR MEGABYTES(%d %d)'
                        || ' SHAREOPTIONS(2 3)%s)',
                        coalesce(qmgr, 'QSG'), coalesce(structure, 'NEW'), size, ceiling(size / 10.0),
                        iif(size >= 4096, ' DATACLAS(EXTENDED)', '')), NULL),
             iif(buffers > buffers_now, printf('ALTER CFSTRUCT(%s) DSBUFS(%d)', structure, buffers),
                 NULL)) AS command,
       notes('for each member',
             iif(now IS NULL AND structure IS NOT NULL,
                 'no data set was seen: its size comes with the SMDS statistics of 115.2', NULL),
             CASE WHEN buffers > buffers_now
                  THEN printf('DSBUFS is %d, and should be %d', buffers_now, buffers)
                  WHEN buffers_now > 0 THEN printf('DSBUFS(%d) is enough', buffers_now) END,
             iif(size >= 4096 AND coalesce(now, 0) < 4096,
                 'past 4 GB it takes a data class with extended addressability', NULL), note) AS note,
       first_us, last_us, first_offset, utc_offset, seconds, qmgr AS qsg,
       buffers_now * buffer_bytes / 1048576.0 AS buffers_mib_now,
       buffers * buffer_bytes / 1048576.0 AS buffers_mib
FROM sized;
