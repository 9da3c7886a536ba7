-- about: The size that each buffer pool needs for the work that was recorded. An outage may spill
--   to disk; it stops nothing. A pool that has spilled hides its demand, so that is then taken from
--   the backlog: its queues' depths, or the rise in its page sets' use, whichever is more. Queues
--   are not filtered, since they all share the pool.
-- uses: pool_interval page_set_interval storage_interval period_queue sizing_rule
--
-- table: sizing_pool One pool in one bucket.
-- column: origin_id,system,qmgr,bucket,clock,note
-- column: pool Its number.
-- column: now [4 KB buffers] Its size in the last interval.
-- column: peak [4 KB buffers] The most in use at once.
-- column: demand [4 KB buffers] The most that would have been in use if it had not spilled.
-- column: needed [4 KB buffers] The least size at which that does not spill.
-- column: wanted [4 KB buffers] The size at which that leaves 30% free.
-- column: recommended [4 KB buffers] wanted, as far as MQ's ceiling and the free storage allow;
--   not below now.
-- column: too_large 1 if they cut it short.
-- column: above_bar 1 if the pool is above the 2 GB bar.
-- column: advice What to do, as a sentence; NULL if it is large enough.

CREATE TEMP TABLE _sizing_pool_use AS
SELECT origin_id, system, qmgr, pool, bucket, clock, record_id, coalesce(start_us, end_us) AS start_us,
       end_us, buffers, buffers - free_buffers AS used,
       coalesce(qpstdwt > 0 OR qpstdmc > 0 OR qpstsos > 0 OR free_pct <= 15, 0) AS spilled
FROM pool_interval;

-- Depths are known by the hour, so the intervals in which a pool spilled are taken an hour at a time.
CREATE TEMP TABLE _sizing_pool_spill AS
SELECT origin_id, pool, bucket, clock, min(start_us) AS start_us, max(end_us) AS end_us
FROM _sizing_pool_use WHERE spilled
GROUP BY origin_id, pool, bucket, clock, start_us / 3600000000;

-- The queues of those pools. A depth that was there throughout is on disk, and is left out.
CREATE TEMP TABLE _sizing_pool_queue AS
WITH placed AS MATERIALIZED (
    SELECT queue_id, queue.origin_id, pool, scope.from_us, scope.to_us,
           iif(queue.name GLOB 'SYSTEM.CLUSTER.TRANSMIT.*', 428, 0) AS header_bytes
    FROM (SELECT 1 FROM _sizing_pool_spill LIMIT 1)
    CROSS JOIN period_queue CROSS JOIN queue USING (queue_id)
    CROSS JOIN temp.scope ON scope.origin_id = queue.origin_id
    WHERE NOT queue.shared
      AND (queue.origin_id, pool) IN (SELECT origin_id, pool FROM _sizing_pool_spill)
),
counted AS (
    SELECT p.queue_id, puts, put_bytes, multi_page_puts AS multi, multi_page_put_bytes AS multi_bytes,
           (SELECT min(deepest - puts) FROM queue_hour
            WHERE queue_id = p.queue_id AND hour_us > p.from_us - 3600000000 AND hour_us < p.to_us)
               AS standing
    FROM placed p CROSS JOIN queue_sums(p.queue_id, p.from_us, p.to_us)
    UNION ALL
    SELECT queue_id, puts, put_bytes, multi_page_puts, multi_page_put_bytes, deepest - puts
    FROM placed CROSS JOIN queue_interval USING (queue_id)
    WHERE end_us > from_us AND end_us <= to_us
)
SELECT queue_id, origin_id, pool, header_bytes, max(0, coalesce(min(standing), 0)) AS standing,
       max(coalesce(message_pages(ratio(put_bytes, puts) + header_bytes), 1),
           coalesce(1 + ratio(multi, puts) * (message_pages(ratio(multi_bytes, multi)) - 1), 1))
           AS pages_each
FROM counted JOIN placed USING (queue_id)
GROUP BY queue_id;

CREATE TEMP TABLE _sizing_pool_backlog AS
WITH spill AS MATERIALIZED (SELECT rowid AS spill_id, * FROM _sizing_pool_spill),
depth AS (
    SELECT spill_id, queue_id, deepest - standing AS messages, pages_each, header_bytes, puts, put_bytes
    FROM spill CROSS JOIN _sizing_pool_queue USING (origin_id, pool)
    CROSS JOIN queue_hour USING (queue_id)
    WHERE hour_us > start_us - 3599000000 AND hour_us < end_us - 1000000
    UNION ALL
    SELECT spill_id, queue_id, deepest - standing, pages_each, header_bytes, puts, put_bytes
    FROM spill CROSS JOIN _sizing_pool_queue USING (origin_id, pool)
    CROSS JOIN queue_interval i USING (queue_id)
    WHERE i.end_us > spill.start_us + 1000000 AND i.end_us < spill.end_us + 3600000000
      AND i.start_us < spill.end_us - 1000000
),
of_queue AS (
    SELECT spill_id,
           max(messages) * max(pages_each,
                               coalesce(message_pages(ratio(put_bytes, puts) + header_bytes), 1)) AS pages
    FROM depth WHERE messages > 0
    GROUP BY spill_id, queue_id
),
risen AS (
    SELECT origin_id, pool, bucket, clock, end_us,
           used_pages - min(used_pages) OVER (PARTITION BY origin_id, page_set) AS pages
    FROM (SELECT 1 FROM spill LIMIT 1) CROSS JOIN page_set_interval
    WHERE (origin_id, pool) IN (SELECT origin_id, pool FROM spill)
)
SELECT origin_id, pool, bucket, clock, max(pages) AS pages, max(from_depths) AS from_depths
FROM (SELECT origin_id, pool, bucket, clock, sum(pages) AS pages, 1 AS from_depths
      FROM of_queue JOIN spill USING (spill_id) GROUP BY spill_id
      UNION ALL
      SELECT origin_id, pool, bucket, clock, sum(pages), 0
      FROM risen GROUP BY origin_id, pool, bucket, clock, end_us)
GROUP BY origin_id, pool, bucket, clock;

CREATE TEMP TABLE sizing_pool AS
WITH used AS (
    SELECT origin_id, system, qmgr, pool, bucket, clock, latest(end_us, buffers) AS now,
           latest(end_us, record_id) AS last_record_id, max(used) AS peak, max(spilled) AS spilled
    FROM _sizing_pool_use
    GROUP BY origin_id, pool, bucket, clock
),
idle AS MATERIALIZED (
    SELECT origin_id, pool, min(used) AS idle FROM _sizing_pool_use WHERE NOT spilled
    GROUP BY origin_id, pool
),
free AS MATERIALIZED (
    SELECT origin_id, latest(end_us, free_31_bit_mib) AS below_mib,
           latest(end_us, free_64_bit_mib) AS above_mib
    FROM storage_interval WHERE region_mib IS NOT NULL
    GROUP BY origin_id
),
-- What a pool holds when it is idle counts too, unless it is lost in the backlog's own error.
demanded AS (
    SELECT used.*, from_depths, below_mib, above_mib,
           iif(spilled AND pages > 0,
               max(coalesce(peak, 0), ceiling(pages - 1e-4) + iif(idle > pages / 1000, idle, 0)), peak)
               AS demand,
           coalesce((SELECT qpstflag >> 31 & 1 FROM qpst
                     WHERE record_id = last_record_id AND qpstpool = pool), 0) AS above_bar
    FROM used
    LEFT JOIN _sizing_pool_backlog USING (origin_id, pool, bucket, clock)
    LEFT JOIN idle USING (origin_id, pool)
    LEFT JOIN free USING (origin_id)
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
             printf('it wants %,d buffers, but ', wanted) || obstacle || ': spread the load') AS note,
       pool, now, peak, demand, needed, wanted, recommended, obstacle IS NOT NULL AS too_large,
       above_bar,
       CASE WHEN obstacle IS NOT NULL
            THEN printf('To leave 30%% free it wants %,d buffers, but %s: %s, or spread the load over'
                        || ' more %s.', wanted, obstacle,
                        iif(above_bar, 'raise MEMLIMIT', 'move it with LOCATION(ABOVE)'),
                        iif(size >= most, 'pools', 'queue managers'))
                 || iif(recommended > now, printf(' Until then: ALTER BUFFPOOL(%d) BUFFERS(%d).', pool,
                                                  recommended), '')
            WHEN recommended > now
            THEN printf('To leave 30%% free: ALTER BUFFPOOL(%d) BUFFERS(%d)%s.', pool, recommended,
                        iif(spilled AND NOT coalesce(from_depths, 0), ' or more', ''))
       END AS advice
FROM judged;

CREATE INDEX _sizing_pool_key ON sizing_pool (origin_id, pool, bucket, clock);
