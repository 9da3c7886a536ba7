-- about: The size that each buffer pool needs for the work that was recorded. An outage may spill
--   to disk; it stops nothing.
-- uses: pool_demand storage_interval sizing_rule
--
-- table: sizing_pool One pool in one bucket.
-- column: origin_id,system,qmgr,bucket,clock,note
-- column: pool,now,peak,idle,demand,demand_us,spilled,refuses As in pool_demand.
-- column: is_lower_bound 1 if it spilled, and no depths are known.
-- column: spare [4 KB buffers] How many more fit the free storage on its side of the bar.
-- column: needed [4 KB buffers] The least size at which demand does not spill.
-- column: wanted [4 KB buffers] The size at which it leaves 30% free.
-- column: recommended [4 KB buffers] wanted, as far as MQ's ceiling and the free storage allow;
--   not below now.
-- column: too_large 1 if they cut it short.
-- column: above_bar 1 if the pool is above the 2 GB bar.
-- column: advice What to do, as a sentence; NULL if it is large enough.

CREATE TEMP TABLE sizing_pool AS
WITH free AS MATERIALIZED (
    SELECT origin_id, latest(end_us, free_31_bit_mib) AS below_mib,
           latest(end_us, free_64_bit_mib) AS above_mib
    FROM storage_interval WHERE region_mib IS NOT NULL
    GROUP BY origin_id
),
demanded AS (
    SELECT pool_demand.*, below_mib, above_mib,
           coalesce((SELECT qpstflag >> 31 & 1 FROM qpst
                     WHERE record_id = last_record_id AND qpstpool = pool), 0) AS above_bar
    FROM pool_demand LEFT JOIN free USING (origin_id)
),
asked AS (
    SELECT *, ceiling(demand / spill_fill - 1e-6) AS needed, ceiling(demand / pool_fill - 1e-6) AS wanted,
           iif(above_bar, most_buffers_above, most_buffers_below) AS most,
           CAST(iif(above_bar, above_mib, below_mib) * 1048576 / buffer_bytes AS INTEGER) AS spare
    FROM demanded CROSS JOIN sizing_rule
),
-- The pools on one side of the bar share its free storage, the one that asks least first.
granted AS (
    SELECT *, max(now, min(wanted, most, now + coalesce(
                  spare - total(max(0, min(wanted, most) - now)) OVER earlier, most))) AS size
    FROM asked
    WINDOW earlier AS (PARTITION BY origin_id, bucket, clock, above_bar ORDER BY wanted - now, pool
                       ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING)
),
judged AS (
    SELECT *, CAST(size AS INTEGER) AS recommended,
           CASE WHEN NOT coalesce(wanted > size, 0) THEN NULL
                WHEN size >= most AND above_bar THEN 'no pool can be that large'
                WHEN size >= most THEN 'a pool below the bar cannot pass 500,000'
                WHEN above_bar THEN 'MEMLIMIT leaves no room for that'
                ELSE 'the region has no room for that' END AS obstacle
    FROM granted
)
SELECT origin_id, system, qmgr, bucket, clock,
       notes(CASE WHEN NOT spilled THEN NULL
                  WHEN from_depths THEN 'it spilled to disk, so its size is taken from the backlog'
                  WHEN demand > peak
                  THEN 'it spilled to disk; the size that its page sets'' use shows is a lower bound'
                  ELSE 'it spilled to disk, so suggested_buffers is a lower bound' END,
             iif(refuses, 'puts that a full queue refused count as demand', NULL),
             printf('it wants %,d buffers, but ', wanted) || obstacle || ': spread the load') AS note,
       pool, now, peak, idle, demand, demand_us, spilled, refuses,
       spilled AND NOT from_depths AS is_lower_bound, spare, needed, wanted, recommended,
       obstacle IS NOT NULL AS too_large, above_bar,
       CASE WHEN obstacle IS NOT NULL
            THEN printf('To leave 30%% free it wants %,d buffers, but %s: %s, or spread the load over'
                        || ' more %s.', wanted, obstacle,
                        iif(above_bar, 'raise MEMLIMIT', 'move it with LOCATION(ABOVE)'),
                        iif(size >= most, 'pools', 'queue managers'))
                 || iif(recommended > now, printf(' Until then: ALTER BUFFPOOL(%d) BUFFERS(%d).', pool,
                                                  recommended), '')
            WHEN recommended > now
            THEN printf('To leave 30%% free, before growth: ALTER BUFFPOOL(%d) BUFFERS(%d)%s.', pool,
                        recommended, iif(spilled AND NOT from_depths, ' or more', ''))
       END AS advice
FROM judged;

CREATE INDEX _sizing_pool_key ON sizing_pool (origin_id, pool, bucket, clock);
