-- about: The queues of the buffer pools that spilled to disk, and the messages that full queues kept
--   out of any pool. Queues are not filtered, since they all share the pool.
-- uses: pool_interval@summary page_set_interval@summary period_queue
--
-- table: pool_queue One private queue, of a pool that spilled or with refused puts.
-- column: queue_id,origin_id
-- column: pool Its buffer pool.
-- column: standing [messages] The depth that was there throughout, and so is on disk.
-- column: is_presumed 1 if only its page set's use shows that, so that its backlog is not known.
-- column: pages_each [4 KB pages] The mean room of a message.
--
-- table: pool_refusal One pool in one hour in which a full queue refused puts.
-- column: origin_id
-- column: pool Its number.
-- column: hour_us The start of the hour.
-- column: pages [4 KB pages] The room of all that has piled up since the queue filled.
-- column: brief_pages [4 KB pages] The room of those that were only the tops of brief peaks.

CREATE TEMP TABLE _pool_queue_placed AS
SELECT queue_id, queue.origin_id, pool, page_set, from_us, to_us,
       iif(queue.name GLOB 'SYSTEM.CLUSTER.TRANSMIT.*', 428, 0) AS header_bytes,
       (SELECT max(deepest) FROM queue_hour
        WHERE queue_id = queue.queue_id AND hour_us > from_us - 3600000000 AND hour_us < to_us) AS deepest
FROM period_queue CROSS JOIN queue USING (queue_id)
WHERE NOT queue.shared AND pool IS NOT NULL;

-- Puts also fail for other reasons, so they count only in an hour in which the queue was at its
-- deepest, and the hour before, into which that record may be spread. A queue that never held 100
-- messages is not looked at, which saves most of the work.
CREATE TEMP TABLE _pool_queue_refused AS
SELECT queue_id, hour_us, max(refused) AS refused, max(gets) AS gets, max(deepest) AS deepest,
       max(lasting) AS lasting, max(is_prompt) AS is_prompt
FROM (SELECT p.queue_id, h.hour_us - back_us AS hour_us, s.refused_puts AS refused, h.gets, h.deepest,
             h.wait_us / 3600e6 AS lasting, coalesce(h.max_wait_us < 60e6, 0) AS is_prompt
      FROM _pool_queue_placed p
      CROSS JOIN queue_hour h ON h.queue_id = p.queue_id AND h.hour_us > p.from_us - 3600000000
                             AND h.hour_us < p.to_us AND h.deepest >= 0.99 * p.deepest
      CROSS JOIN (SELECT 0 AS back_us UNION ALL SELECT 3600000000)
      CROSS JOIN queue_sums(p.queue_id, max(h.hour_us - back_us, p.from_us),
                            min(h.hour_us - back_us + 3600000000, p.to_us)) s
      WHERE p.deepest >= 100
      UNION ALL
      SELECT queue_id, (start_us + end_us) / 7200000000 * 3600000000, sum(refused_puts), sum(gets),
             max(i.deepest), max(lowest_depth), 0
      FROM _pool_queue_placed p CROSS JOIN queue_interval i USING (queue_id)
      WHERE end_us > from_us AND end_us <= to_us AND refused_puts > 0 AND i.deepest >= 100
      GROUP BY 1, 2)
WHERE refused >= 1
GROUP BY queue_id, hour_us;

-- Accounting gives only an hour's greatest depth, which may be from a record that began in the hour
-- before. Less what was got since, and carried through the net flow of the other hours, it bounds the
-- least. From 6 hours on, the least reading is taken, if the page set never held fewer pages. With
-- fewer hours, it must be most of what the page set always held, and the other queues the rest.
CREATE TEMP TABLE pool_queue AS
WITH wanted AS MATERIALIZED (
    SELECT * FROM _pool_queue_placed
    WHERE (origin_id, pool) IN (SELECT origin_id, pool FROM pool_interval_summary WHERE spilled)
       OR queue_id IN (SELECT queue_id FROM _pool_queue_refused)
),
emptiest AS MATERIALIZED (
    SELECT origin_id, page_set, min(used_pages) AS least_pages
    FROM (SELECT 1 FROM wanted LIMIT 1) CROSS JOIN page_set_interval_summary
    GROUP BY origin_id, page_set
),
counted AS (
    SELECT p.queue_id, puts, put_bytes, multi_page_puts AS multi, multi_page_put_bytes AS multi_bytes,
           max_put_bytes
    FROM wanted p CROSS JOIN queue_sums(p.queue_id, p.from_us, p.to_us)
    UNION ALL
    SELECT queue_id, puts, put_bytes, multi_page_puts, multi_page_put_bytes, max_put_bytes
    FROM wanted CROSS JOIN queue_interval USING (queue_id)
    WHERE end_us > from_us AND end_us <= to_us
),
sized AS (
    SELECT queue_id, origin_id, pool, page_set, header_bytes, from_us, to_us,
           ratio(put_bytes, puts) + header_bytes AS mean_bytes,
           max(max_put_bytes) - ratio(put_bytes, puts) AS reach,
           coalesce(message_pages(ratio(put_bytes, puts) + header_bytes), 1) AS of_mean,
           1 + coalesce(ratio(multi, puts) * (message_pages(ratio(multi_bytes, multi)) - 1), 0)
               AS of_classes
    FROM counted JOIN wanted USING (queue_id)
    GROUP BY queue_id
),
-- Sizes that differ little are taken as evenly spread.
weighed AS (
    SELECT *, CASE WHEN reach BETWEEN 1 AND mean_bytes / 3
                   THEN (SELECT avg(message_pages(mean_bytes + reach * column1))
                         FROM (VALUES (-0.8), (-0.4), (0), (0.4), (0.8)))
                   WHEN of_classes = 1 THEN of_mean
                   ELSE max(of_classes, (of_classes + of_mean) / 2) END AS pages_each
    FROM sized LEFT JOIN emptiest USING (origin_id, page_set)
),
measured AS MATERIALIZED (
    SELECT w.*, min(h.deepest) AS least_read, count(h.deepest) AS hours_read
    FROM weighed w
    LEFT JOIN queue_hour h ON h.queue_id = w.queue_id AND hour_us > from_us - 3600000000 AND hour_us < to_us
    GROUP BY w.queue_id
),
judged AS (
    SELECT *, hours_read < 6 AND least_read * pages_each > least_pages / 2
              AND total(least_read * pages_each) OVER (PARTITION BY origin_id, page_set)
                  BETWEEN 0.75 * least_pages AND 1.25 * least_pages AS is_presumed,
           (SELECT min(coalesce(lowest_depth, deepest - puts)) FROM queue_interval
            WHERE queue_id = m.queue_id AND end_us > from_us AND end_us <= to_us) AS least_stated
    FROM measured m
)
SELECT queue_id, origin_id, pool, pages_each,
       coalesce(is_presumed AND least_stated IS NULL, 0) AS is_presumed,
       max(0, coalesce(
           least_stated,
           (SELECT min(least_read, coalesce(least_pages, least_read),
                       max(max(deepest - gets - drained - net) + min(0, min(net)),
                           iif(hours_read >= 6 OR is_presumed, coalesce(least_pages, 0), 0)))
            FROM (SELECT deepest, gets,
                         max(0, lag(gets - iif(max_wait_us < 120e6, puts, 0), 1, 0) OVER by_hour) AS drained,
                         sum(puts - gets) OVER by_hour AS net
                  FROM queue_hour
                  WHERE queue_id = j.queue_id AND hour_us > from_us - 3600000000 AND hour_us < to_us
                  WINDOW by_hour AS (ORDER BY hour_us))),
           0)) AS standing
FROM judged j;

CREATE TEMP TABLE pool_refusal (
    origin_id INTEGER, pool INTEGER, hour_us INTEGER, pages, brief_pages,
    PRIMARY KEY (origin_id, pool, hour_us)
) WITHOUT ROWID;

-- They would have piled up only if the getter was ten minutes behind, or the queue stayed half full.
-- Otherwise they were the tops of brief peaks, each taken as half as high again at most.
INSERT INTO pool_refusal
WITH judged AS (
    SELECT *, NOT is_prompt AND (deepest - standing >= coalesce(gets, 0) / 6.0
                                 OR coalesce(lasting - standing > (deepest - standing) / 2.0, 0)) AS piles_up
    FROM _pool_queue_refused JOIN pool_queue USING (queue_id)
),
numbered AS (
    SELECT *, hour_us / 3600000000
              - row_number() OVER (PARTITION BY queue_id, piles_up ORDER BY hour_us) AS run
    FROM judged
),
waiting AS (
    SELECT origin_id, pool, hour_us, piles_up,
           pages_each * iif(piles_up,
                            sum(refused) OVER (PARTITION BY queue_id, piles_up, run ORDER BY hour_us),
                            min(refused, (deepest - standing) / 2.0)) AS pages
    FROM numbered
)
SELECT origin_id, pool, hour_us, sum(pages * piles_up), sum(pages * NOT piles_up)
FROM waiting WHERE pages > 0 GROUP BY origin_id, pool, hour_us;
