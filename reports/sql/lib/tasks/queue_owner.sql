-- about: Which application owns the work on each queue. Most queues have one owner, found by the
--   queue's name. But a rule that names a job, a transaction or a channel may come first in the
--   map. Then the queue is split: with the rules "job BATCH* is Billing" and "queue PAY.* is
--   Payments", the work of BATCH1 on PAY.IN is Billing's, and all other work on it is Payments'.
-- uses: known_queue task_rule application_map
--
-- table: queue_owner The owner of one kind of task's work on one stored queue.
-- column: queue_id
-- column: identity_id The kind of task, in task_identity. Every queue has a row with 0, for the
--   owner by the queue's name alone. It has other rows only if a rule that names tasks comes first.
-- column: application,department The owner; the application is "(unassigned)" if no rule matches.
-- column: gets [messages] What those tasks got from the queue in the period's hours; 0 for identity
--   0.
--
-- table: queue_owner_share One owner of one known queue.
-- column: queue_key
-- column: application,department The owner.
-- column: keeps_rest 1 for the owner by name, who also takes the work that accounting ties to no
--   task.
-- column: split 1 if the queue has more than one owner.
-- column: uses_it 0 for an owner by name whose queue was used only by the tasks of other owners.
-- column: drains_it 1 if messages would build up when this owner stopped: it got some, or nobody
--   did.

CREATE TEMP TABLE _queue_owner_rule (queue_key INTEGER PRIMARY KEY, by_name, by_task);

-- The first rule for each queue that names no tasks, and the first that does.
INSERT INTO _queue_owner_rule
SELECT queue_key,
       (SELECT min(position) FROM application_map r
        WHERE coalesce(job, transaction_name, channel) IS NULL AND name_matches(r.queue, q.name)),
       (SELECT min(position) FROM application_map r
        WHERE coalesce(job, transaction_name, channel) IS NOT NULL
          AND (r.queue IS NULL OR name_matches(r.queue, q.name)))
FROM known_queue q;

CREATE TEMP TABLE queue_owner (
    queue_id INTEGER,
    identity_id INTEGER,
    application TEXT,
    department TEXT,
    gets REAL,
    PRIMARY KEY (queue_id, identity_id)
) WITHOUT ROWID;

INSERT INTO queue_owner
WITH task AS (
    SELECT queue_id, identity_id, name, by_name, sum(gets) AS gets
    FROM known_queue_row
    CROSS JOIN _queue_owner_rule USING (queue_key)
    CROSS JOIN (SELECT queue_key, name FROM known_queue) USING (queue_key)
    CROSS JOIN temp.scope USING (origin_id)
    CROSS JOIN queue_task_hour USING (queue_id)
    WHERE by_task < coalesce(by_name, by_task + 1)
      AND hour_us > from_us - 3600000000 AND hour_us < to_us
    GROUP BY queue_id, identity_id
),
ruled AS MATERIALIZED (
    SELECT queue_id, 0 AS identity_id, 0 AS gets, by_name AS position
    FROM known_queue_row CROSS JOIN _queue_owner_rule USING (queue_key)
    UNION ALL
    SELECT queue_id, identity_id, gets,
           coalesce((SELECT position FROM task_rule r
                     WHERE identity_id = task.identity_id
                       AND (r.queue IS NULL OR name_matches(r.queue, name))
                       AND (by_name IS NULL OR position < by_name AND NOT yields)
                     ORDER BY yields, position LIMIT 1), by_name)
    FROM task
)
SELECT queue_id, identity_id, coalesce(application, '(unassigned)'), department, gets
FROM ruled LEFT JOIN application_map USING (position);

CREATE TEMP TABLE queue_owner_share AS
SELECT queue_key, application, department, min(identity_id) = 0 AS keeps_rest,
       count(*) OVER queue > 1 AS split,
       max(identity_id) > 0 OR max(max(identity_id)) OVER queue = 0 AS uses_it,
       total(gets) > 0 OR total(total(gets)) OVER queue = 0 AS drains_it
FROM queue_owner JOIN known_queue_row USING (queue_id)
GROUP BY queue_key, application, department
WINDOW queue AS (PARTITION BY queue_key);

CREATE INDEX queue_owner_share_key ON queue_owner_share (queue_key);
