-- about: The stored queues that have accounting or statistics in the period or near it. Start from
--   this table and not from queue, which keeps every name that was ever seen.
--
-- table: period_queue One row of the table queue, of a queue manager in scope.
-- column: queue_id,origin_id
-- column: name,shared As in queue.
-- column: from_us,to_us The period, as in scope.

CREATE TEMP TABLE period_queue (
    queue_id INTEGER PRIMARY KEY, origin_id INTEGER, name TEXT, shared INTEGER, from_us INTEGER,
    to_us INTEGER
);

-- Each step seeks the next queue that has a row, so a name whose rows were pruned costs nothing.
-- An interval that ends within a day before the period, or a week after it, may reach into it.
INSERT INTO period_queue
WITH RECURSIVE accounted (id) AS (
    SELECT min(queue_id) FROM queue_hour
    UNION ALL
    SELECT (SELECT min(queue_id) FROM queue_hour WHERE queue_id > id) FROM accounted
    WHERE id IS NOT NULL
),
stated (id) AS (
    SELECT min(queue_id) FROM queue_interval
    UNION ALL
    SELECT (SELECT min(queue_id) FROM queue_interval WHERE queue_id > id) FROM stated
    WHERE id IS NOT NULL
),
near AS MATERIALIZED (
    SELECT min(from_us) - 90000000000 AS after_us, max(to_us) + 604800000000 AS until_us FROM scope
),
seen AS (
    SELECT id FROM near CROSS JOIN accounted
    WHERE EXISTS (SELECT 1 FROM queue_hour
                  WHERE queue_id = id AND hour_us BETWEEN after_us AND until_us)
    UNION
    SELECT id FROM near CROSS JOIN stated
    WHERE EXISTS (SELECT 1 FROM queue_interval
                  WHERE queue_id = id AND end_us BETWEEN after_us AND until_us)
)
SELECT queue_id, origin_id, name, shared, from_us, to_us
FROM seen CROSS JOIN main.queue ON queue_id = id CROSS JOIN scope USING (origin_id);
