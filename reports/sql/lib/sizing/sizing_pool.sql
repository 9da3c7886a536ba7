-- about: The size that each buffer pool needs for the work that was recorded. An outage may spill
--   to disk; it stops nothing. A pool that has spilled hides its demand, so that is then taken from
--   the backlog: its queues' depths, or the rise in its page sets' use, whichever is more. Messages
--   that a full queue refused count too. The pages that it wrote to disk limit that estimate.
-- uses: pool_interval page_set_interval storage_interval pool_queue sizing_rule
--
-- table: sizing_pool One pool in one bucket.
-- column: origin_id,system,qmgr,bucket,clock,note
-- column: pool Its number.
-- column: now [4 KB buffers] Its size in the last interval.
-- column: peak [4 KB buffers] The most in use at once.
-- column: demand [4 KB buffers] The most that would have been in use if it had not spilled.
-- column: demand_us About when that was.
-- column: spilled 1 if it did spill.
-- column: is_lower_bound 1 if it did, and no depths are known.
-- column: spare [4 KB buffers] How many more fit the free storage on its side of the bar.
-- column: needed [4 KB buffers] The least size at which that does not spill.
-- column: wanted [4 KB buffers] The size at which that leaves 30% free.
-- column: recommended [4 KB buffers] wanted, as far as MQ's ceiling and the free storage allow;
--   not below now.
-- column: too_large 1 if they cut it short.
-- column: above_bar 1 if the pool is above the 2 GB bar.
-- column: advice What to do, as a sentence; NULL if it is large enough.

CREATE TEMP TABLE _sizing_pool_use AS
SELECT origin_id, system, qmgr, pool, bucket, clock, record_id, coalesce(start_us, end_us) AS start_us,
       end_us, buffers, buffers - free_buffers AS used, spilled, qpsttpw AS written, qpstdwt AS spills,
       coalesce((SELECT max(pages) FROM pool_refusal r
                 WHERE r.origin_id = i.origin_id AND r.pool = i.pool AND hour_us < end_us - 1000000
                   AND hour_us > coalesce(start_us, end_us) - 3599000000), 0) AS refused
FROM pool_interval i;

-- Depths are known by the hour, so the intervals in which a pool spilled are taken an hour at a time.
-- Once a queue is full, its pool may seem calm with the backlog on disk.
CREATE TEMP TABLE _sizing_pool_spill AS
SELECT origin_id, pool, bucket, clock, min(start_us) AS start_us, max(end_us) AS end_us,
       max(refused) AS refused
FROM _sizing_pool_use WHERE spilled OR refused > 0
GROUP BY origin_id, pool, bucket, clock, start_us / 3600000000;

-- How far the use of a pool's page sets was above its least, at the end of each interval.
CREATE TEMP TABLE _sizing_pool_risen AS
SELECT origin_id, pool, bucket, clock, end_us, sum(pages) AS pages
FROM (SELECT origin_id, pool, bucket, clock, end_us,
             used_pages - min(used_pages) OVER (PARTITION BY origin_id, page_set) AS pages
      FROM (SELECT 1 FROM _sizing_pool_spill LIMIT 1) CROSS JOIN page_set_interval
      WHERE (origin_id, pool) IN (SELECT origin_id, pool FROM _sizing_pool_spill))
GROUP BY origin_id, pool, bucket, clock, end_us;

CREATE INDEX _sizing_pool_risen_key ON _sizing_pool_risen (origin_id, pool, end_us);

-- Each page of a backlog was in a buffer, was there when the interval began, or was written in it.
-- There is no such bound if a start is unknown, or if MQ counted no writes.
CREATE TEMP TABLE _sizing_pool_bound AS
SELECT origin_id, pool, bucket, clock, max(pages) AS at_most
FROM (SELECT origin_id, pool, bucket, clock, written, used + refused + written + (
                 SELECT max(pages) FROM _sizing_pool_risen r
                 WHERE r.origin_id = u.origin_id AND r.pool = u.pool
                   AND r.end_us BETWEEN u.start_us - 1000000 AND u.start_us + 1000000) AS pages
      FROM _sizing_pool_use u WHERE spilled OR refused > 0)
GROUP BY origin_id, pool, bucket, clock
HAVING count(pages) = count(*) AND sum(written) > 0;

CREATE TEMP TABLE _sizing_pool_backlog AS
WITH spill AS MATERIALIZED (SELECT rowid AS spill_id, * FROM _sizing_pool_spill),
-- If no message waited a minute, a depth far above the hour's puts was nearly all there before.
depth AS (
    SELECT spill_id, queue_id, pages_each, most_pages, gets / 30 AS two_minutes,
           min(deepest - standing, iif(max_wait_us < 60e6 AND deepest > 2 * puts, puts / 10, deepest))
               AS messages
    FROM spill CROSS JOIN pool_queue USING (origin_id, pool)
    CROSS JOIN queue_hour USING (queue_id)
    WHERE hour_us > start_us - 3599000000 AND hour_us < end_us - 1000000
    UNION ALL
    SELECT spill_id, queue_id, pages_each, most_pages, gets * 120e6 / (i.end_us - i.start_us),
           deepest - standing
    FROM spill CROSS JOIN pool_queue USING (origin_id, pool)
    CROSS JOIN queue_interval i USING (queue_id)
    WHERE i.end_us > spill.start_us + 1000000 AND i.end_us < spill.end_us + 3600000000
      AND i.start_us < spill.end_us - 1000000
),
-- A short backlog may have more than its share of long messages: up to 1,000 pages more.
of_queue AS (
    SELECT spill_id, max(messages) * pages_each AS pages,
           min(max(messages) * min(pages_each, most_pages - pages_each), 1000) AS more,
           iif(max(messages) < max(two_minutes), max(messages) * pages_each, 0) AS brief
    FROM depth WHERE messages > 0
    GROUP BY spill_id, queue_id
)
SELECT origin_id, pool, bucket, clock, max(pages) AS pages, at_max(pages, end_us, end_us) AS pages_us,
       max(from_depths) AS from_depths, coalesce(max(pages) FILTER (WHERE NOT from_depths), 0) AS risen
FROM (SELECT origin_id, pool, bucket, clock, end_us,
             -- Brief backlogs seldom coincide, so all but the largest count half.
             max(sum(pages) - (sum(brief) - max(brief)) / 2, max(pages + more)) + refused AS pages,
             1 AS from_depths
      FROM of_queue JOIN spill USING (spill_id) GROUP BY spill_id
      UNION ALL
      -- Where a queue's backlog is not known, the largest spill is taken as four times the mean one.
      SELECT origin_id, pool, bucket, clock, end_us,
             spill_fill * buffers + min(1, 4.0 / spills) * written, 1
      FROM _sizing_pool_use CROSS JOIN sizing_rule
      WHERE spills > 0 AND (origin_id, pool) IN (SELECT origin_id, pool FROM pool_queue WHERE is_presumed)
      UNION ALL
      SELECT origin_id, pool, bucket, clock, end_us, pages, 0 FROM _sizing_pool_risen)
GROUP BY origin_id, pool, bucket, clock;

CREATE TEMP TABLE sizing_pool AS
WITH used AS (
    SELECT origin_id, system, qmgr, pool, bucket, clock, latest(end_us, buffers) AS now,
           latest(end_us, record_id) AS last_record_id, max(used) AS peak, max(spilled) AS spilled,
           ceiling(max(used + refused) - 1e-4) AS offered, max(refused) > 0 AS refuses,
           at_max(used + refused, end_us, end_us) AS offered_us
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
               max(coalesce(offered, 0),
                   min(ceiling(pages - 1e-4) + iif(idle > pages / 1000, idle, 0),
                       coalesce(ceiling(max(at_most, risen + coalesce(idle, 0))), 1e18))),
               offered) AS demand,
           iif(spilled AND pages > offered, pages_us, offered_us) AS demand_us,
           coalesce((SELECT qpstflag >> 31 & 1 FROM qpst
                     WHERE record_id = last_record_id AND qpstpool = pool), 0) AS above_bar
    FROM used
    LEFT JOIN _sizing_pool_backlog USING (origin_id, pool, bucket, clock)
    LEFT JOIN _sizing_pool_bound USING (origin_id, pool, bucket, clock)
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
             iif(refuses, 'puts that a full queue refused count as demand', NULL),
             printf('it wants %,d buffers, but ', wanted) || obstacle || ': spread the load') AS note,
       pool, now, peak, demand, demand_us, spilled,
       spilled AND NOT coalesce(from_depths, 0) AS is_lower_bound, spare, needed, wanted, recommended,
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
                        recommended, iif(spilled AND NOT coalesce(from_depths, 0), ' or more', ''))
       END AS advice
FROM judged;

CREATE INDEX _sizing_pool_key ON sizing_pool (origin_id, pool, bucket, clock);
