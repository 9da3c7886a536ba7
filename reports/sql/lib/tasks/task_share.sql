-- about: Who pays for each hour of each kind of task. A task's CPU in an hour
--   is split as its CPU on queues was. If 75% of that was on one owner's queues, that owner
--   also pays for 75% of the task's commits. CPU of a task that used no queue goes to the first
--   matching rule that needs no queue name.
-- uses: known_queue queue_owner task_rule application_map
--
-- table: task_payer One owner.
-- column: payer_id A number for it, in the order of the names.
-- column: application,department The owner.
--
-- table: task_share One owner's part of one row of task_hour.
-- column: identity_id,hour_us As in task_hour.
-- column: payer_id The owner, in task_payer.
-- column: wanted 1 if the work passes --queue.
-- column: on_queues 1 for work on queues; 0 for the rest of the task's CPU.
-- column: cpu_share,message_share Its part of the row's CPU and of its messages, from 0 to 1.
-- column: shared 1 if any of the queues is shared.

CREATE TEMP TABLE _task_share_owner (identity_id INTEGER PRIMARY KEY, application, department);

INSERT INTO _task_share_owner
SELECT identity_id, coalesce(application, '(unassigned)'), department
FROM (SELECT min(position) AS any_queue FROM application_map
      WHERE coalesce(job, transaction_name, channel) IS NULL AND name_matches(queue, ''))
CROSS JOIN temp.scope
CROSS JOIN task_identity i USING (origin_id)
LEFT JOIN application_map
  ON position = coalesce((SELECT position FROM task_rule r
                          WHERE r.identity_id = i.identity_id
                            AND (r.queue IS NULL OR name_matches(r.queue, ''))
                            AND (any_queue IS NULL OR position < any_queue AND NOT yields)
                          ORDER BY yields, position LIMIT 1), any_queue);

CREATE TEMP TABLE task_payer (payer_id INTEGER PRIMARY KEY, application TEXT, department TEXT);

INSERT INTO task_payer (application, department)
SELECT application, department FROM application_map UNION SELECT '(unassigned)', NULL;

CREATE INDEX task_payer_name ON task_payer (application, department);

CREATE TEMP TABLE task_share (
    identity_id INTEGER, hour_us INTEGER, payer_id INTEGER, wanted, on_queues, cpu_share,
    message_share, shared, PRIMARY KEY (identity_id, hour_us, payer_id, wanted, on_queues)
) WITHOUT ROWID;

-- What is the same for all of a queue's hours is looked up once, and only numbers are sorted.
INSERT INTO task_share
WITH owned AS MATERIALIZED (
    SELECT queue_id, k.origin_id, from_us, to_us, queue_wanted(name) AS wanted, shared,
           payer_id AS usual_id,
           EXISTS (SELECT 1 FROM queue_owner WHERE queue_id = k.queue_id AND identity_id > 0)
               AS by_task
    FROM known_queue_row k
    CROSS JOIN temp.scope ON scope.origin_id = k.origin_id
    CROSS JOIN known_queue USING (queue_key)
    CROSS JOIN queue_owner o USING (queue_id)
    CROSS JOIN task_payer p ON p.application = o.application AND p.department IS o.department
    WHERE identity_id = 0
),
used AS (
    SELECT origin_id, identity_id, hour_us, wanted, cpu_us, puts + gets AS messages, shared,
           coalesce(iif(by_task,
                        (SELECT payer_id FROM queue_owner o
                         CROSS JOIN task_payer p
                            ON p.application = o.application AND p.department IS o.department
                         WHERE o.queue_id = h.queue_id AND o.identity_id = h.identity_id), NULL),
                    usual_id) AS payer_id
    FROM owned CROSS JOIN queue_task_hour h USING (queue_id)
    WHERE hour_us > from_us - 3600000000 AND hour_us < to_us
    LIMIT -1
),
summed AS (
    SELECT identity_id, hour_us, payer_id, wanted, origin_id, total(cpu_us) AS cpu_us,
           total(messages) AS messages, max(shared) AS shared
    FROM used
    GROUP BY identity_id, hour_us, payer_id, wanted
)
SELECT identity_id, hour_us, payer_id, wanted, 1, iif(queue_cpu_us > 0, cpu_us / queue_cpu_us, 0),
       iif(task_hour.messages > 0, summed.messages / task_hour.messages, 0), shared
FROM summed CROSS JOIN task_hour USING (origin_id, hour_us, identity_id);

INSERT INTO task_share
WITH rest AS (
    SELECT identity_id, hour_us,
           1 - (SELECT total(cpu_share) FROM task_share s
                WHERE s.identity_id = t.identity_id AND s.hour_us = t.hour_us) AS cpu_share
    FROM temp.scope CROSS JOIN task_hour t USING (origin_id)
    WHERE hour_us > from_us - 3600000000 AND hour_us < to_us
    LIMIT -1
)
SELECT identity_id, hour_us, payer_id, queue_wanted(''), 0, cpu_share, 0, 0
FROM rest
CROSS JOIN _task_share_owner o USING (identity_id)
CROSS JOIN task_payer p ON p.application = o.application AND p.department IS o.department
WHERE cpu_share > 1e-9;
