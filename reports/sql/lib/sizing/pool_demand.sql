-- about: What each buffer pool would have held if it had never spilled to disk. A backlog that lasts
--   is taken from its queues' depths. Brief ones may or may not coincide, and the pool's own count of
--   spills shows how far they did. The rise in its page sets' use is a lower bound, and the pages that
--   it wrote give an upper one. Messages that a full queue refused come on top.
-- uses: pool_interval page_set_interval pool_queue
--
-- table: pool_demand One pool in one bucket.
-- column: origin_id,system,qmgr,bucket,clock
-- column: pool Its number.
-- column: now [4 KB buffers] Its size in the last interval.
-- column: last_record_id The record of that interval.
-- column: peak [4 KB buffers] The most in use at once.
-- column: idle [4 KB buffers] The least in use, which is what it holds with no backlog.
-- column: demand [4 KB buffers] The most that would have been in use if it had not spilled.
-- column: demand_us About when that was.
-- column: spilled 1 if it did spill.
-- column: from_depths 1 if its queues' depths were known then.
-- column: refuses 1 if demand allows for refused puts.

-- A pool that spilled in every interval is taken to hold nothing when idle.
CREATE TEMP TABLE _pool_demand_idle AS
SELECT origin_id, pool,
       coalesce(min(buffers - coalesce(end_free_buffers, free_buffers)) FILTER (WHERE NOT spilled), 0) AS idle,
       max(spilled) OR (origin_id, pool) IN (SELECT origin_id, pool FROM pool_refusal) AS is_strained
FROM pool_interval GROUP BY origin_id, pool;

CREATE UNIQUE INDEX _pool_demand_idle_key ON _pool_demand_idle (origin_id, pool);

-- The tops of brief peaks add half of what the pool shows of them, at most.
CREATE TEMP TABLE _pool_demand_use AS
SELECT origin_id, system, qmgr, pool, bucket, clock, record_id, coalesce(start_us, end_us) AS start_us,
       end_us, buffers, buffers - free_buffers AS used, buffers - end_free_buffers AS end_used, spilled,
       qpsttpw AS written, qpstdwt AS spills, idle,
       coalesce((SELECT max(pages + min(brief_pages, coalesce(buffers - free_buffers - idle, 0) / 2.0))
                 FROM pool_refusal r
                 WHERE r.origin_id = i.origin_id AND r.pool = i.pool AND hour_us < end_us - 1000000
                   AND hour_us > coalesce(start_us, end_us) - 3599000000), 0) AS refused
FROM pool_interval i CROSS JOIN _pool_demand_idle USING (origin_id, pool);

-- At the end of each interval: how far the use of a pool's page sets was above its least, and how
-- much of that was on disk alone.
CREATE TEMP TABLE _pool_demand_risen AS
SELECT origin_id, pool, end_us, sum(pages) AS pages, sum(pages) AS on_disk
FROM (SELECT origin_id, pool, end_us,
             used_pages - min(used_pages) OVER (PARTITION BY origin_id, page_set) AS pages
      FROM (SELECT 1 FROM _pool_demand_idle WHERE is_strained LIMIT 1) CROSS JOIN page_set_interval
      WHERE (origin_id, pool) IN (SELECT origin_id, pool FROM _pool_demand_idle WHERE is_strained))
GROUP BY origin_id, pool, end_us;

CREATE INDEX _pool_demand_risen_key ON _pool_demand_risen (origin_id, pool, end_us);

UPDATE _pool_demand_risen AS r SET on_disk = max(0, pages - max(0, end_used - idle))
FROM _pool_demand_use u
WHERE end_used IS NOT NULL AND r.origin_id = u.origin_id AND r.pool = u.pool
  AND r.end_us BETWEEN u.end_us - 1000000 AND u.end_us + 1000000;

-- Depths are known by the hour, so the intervals in which a pool spilled are taken an hour at a time.
-- Once a queue is full, its pool may seem calm with the backlog on disk. Each page of a backlog was in
-- a buffer, was on disk when the interval began, or was written in it. The largest of many brief
-- spills is taken as two to three times the mean one; up to five times, from 70 spills.
CREATE TEMP TABLE _pool_demand_spill AS
WITH strained AS (
    SELECT u.*, ended.pages AS risen, began.on_disk AS began_on_disk,
           used + (coalesce(began.on_disk, 0) + coalesce(ended.on_disk, 0)) / 2 AS before_spills,
           iif(spills > 0 AND written > 0, 1.0 * written / spills, NULL) AS mean_spill
    FROM _pool_demand_use u
    LEFT JOIN _pool_demand_risen began ON (began.origin_id, began.pool) = (u.origin_id, u.pool)
          AND began.end_us BETWEEN u.start_us - 1000000 AND u.start_us + 1000000
    LEFT JOIN _pool_demand_risen ended ON (ended.origin_id, ended.pool) = (u.origin_id, u.pool)
          AND ended.end_us BETWEEN u.end_us - 1000000 AND u.end_us + 1000000
    WHERE spilled OR refused > 0 OR ended.on_disk > 0
)
SELECT origin_id, pool, bucket, clock, min(start_us) AS start_us, max(end_us) AS end_us, idle,
       max(refused) AS refused, max(max(used, coalesce(risen + idle, 0))) AS at_least,
       iif(count(began_on_disk) = count(*), max(used + began_on_disk + written), NULL) AS at_most,
       max(written) > 0 AS wrote,
       max(before_spills + min(2 * mean_spill, written)) AS brief_low,
       max(before_spills + min(max(3, min(5, spills / 14.0)) * mean_spill, written)) AS brief_high
FROM strained
GROUP BY origin_id, pool, bucket, clock, start_us / 3600000000;

-- A backlog lasts if it is of two minutes' work or more. A wait of 0 was not measured.
CREATE TEMP TABLE _pool_demand_backlog AS
WITH spill AS MATERIALIZED (SELECT rowid AS spill_id, * FROM _pool_demand_spill),
-- If no message waited a minute, a depth far above the hour's puts was nearly all there before.
depth AS (
    SELECT spill_id, queue_id, is_presumed,
           pages_each * min(deepest - standing,
                            iif(max_wait_us < 60e6 AND deepest > 2 * puts, puts / 10, deepest)) AS pages,
           coalesce(max_wait_us NOT BETWEEN 1 AND 120e6, 1) OR puts - gets > puts / 30 AS lasts
    FROM spill CROSS JOIN pool_queue USING (origin_id, pool)
    CROSS JOIN queue_hour USING (queue_id)
    WHERE hour_us > start_us - 3599000000 AND hour_us < end_us - 1000000 AND deepest IS NOT NULL
    UNION ALL
    SELECT spill_id, queue_id, is_presumed, pages_each * (deepest - standing),
           coalesce(deepest - standing >= max(puts, gets) * iif(mean_wait_us < 30e6, 0.5,
                                                                120e6 / (i.end_us - i.start_us)), 1)
    FROM spill CROSS JOIN pool_queue USING (origin_id, pool)
    CROSS JOIN queue_interval i USING (queue_id)
    WHERE i.end_us > spill.start_us + 1000000 AND i.end_us < spill.end_us + 3600000000
      AND i.start_us < spill.end_us - 1000000 AND deepest IS NOT NULL
),
of_queue AS (
    SELECT spill_id, max(0, max(pages)) AS pages, max(0, max(pages * lasts)) AS lasting, is_presumed
    FROM depth GROUP BY spill_id, queue_id
),
of_pool AS (
    SELECT spill_id, sum(pages) AS pages, sum(lasting) AS lasting, max(is_presumed) AS is_presumed
    FROM of_queue GROUP BY spill_id
),
-- What a pool holds when it is idle counts too, unless it is lost in the backlog's own error.
summed AS (
    SELECT *, iif(idle > pages / 1000, idle, 0) AS besides FROM spill LEFT JOIN of_pool USING (spill_id)
),
judged AS (
    SELECT *, CASE WHEN pages IS NULL THEN 0
                   WHEN brief_high IS NULL THEN pages + besides
                   ELSE max(lasting + besides, iif(lasting > 0, 0, brief_low),
                            iif(is_presumed, brief_high, min(brief_high, pages + besides))) END AS held,
           -- There is no upper bound if MQ counted no writes at all.
           iif(max(wrote) OVER (PARTITION BY origin_id, pool), at_most, NULL) AS bound
    FROM summed
),
bounded AS (SELECT *, max(at_least, min(held, coalesce(bound, held))) + refused AS demand FROM judged)
SELECT origin_id, pool, bucket, clock, max(demand) AS backlog, at_max(demand, end_us, end_us) AS backlog_us,
       coalesce(max(pages > 0 OR is_presumed), 0) AS from_depths
FROM bounded GROUP BY origin_id, pool, bucket, clock;

CREATE TEMP TABLE pool_demand AS
WITH used AS (
    SELECT origin_id, system, qmgr, pool, bucket, clock, latest(end_us, buffers) AS now,
           latest(end_us, record_id) AS last_record_id, max(used) AS peak, idle, max(spilled) AS spilled,
           max(used + refused) AS offered, max(refused) > 0 AS refuses,
           at_max(used + refused, end_us, end_us) AS offered_us
    FROM _pool_demand_use
    GROUP BY origin_id, pool, bucket, clock
),
compared AS (
    SELECT *, spilled AND backlog > coalesce(offered, 0) AS is_hidden
    FROM used LEFT JOIN _pool_demand_backlog USING (origin_id, pool, bucket, clock)
)
SELECT origin_id, system, qmgr, bucket, clock, pool, now, last_record_id, peak, idle,
       ceiling(iif(is_hidden, backlog, offered) - 1e-4) AS demand,
       iif(is_hidden, backlog_us, offered_us) AS demand_us, spilled,
       coalesce(from_depths, 0) AS from_depths, refuses
FROM compared;
