-- about: Who pays for each hour of each kind of task, obeying --queue and --app. A task's CPU in an
--   hour is split as its CPU on queues was. If 75% of that was on one owner's queues, that owner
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

-- What is the same for all of a queue's hours is looked up once, and only numbers are sorted.
CREATE TEMP TABLE _task_share_on_queues (
    identity_id INTEGER, hour_us INTEGER, payer_id INTEGER, wanted, cpu_us, messages, shared,
    PRIMARY KEY (identity_id, hour_us, payer_id, wanted)
) WITHOUT ROWID;

INSERT INTO _task_share_on_queues
WITH owned AS MATERIALIZED (
    SELECT queue_id, from_us, to_us, queue_wanted(name) AS wanted, shared, payer_id AS usual_id,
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
    SELECT identity_id, hour_us, wanted, cpu_us, puts + gets AS messages, shared,
           coalesce(iif(by_task,
                        (SELECT payer_id FROM queue_owner o
                         CROSS JOIN task_payer p
                            ON p.application = o.application AND p.department IS o.department
                         WHERE o.queue_id = h.queue_id AND o.identity_id = h.identity_id), NULL),
                    usual_id) AS payer_id
    FROM owned CROSS JOIN queue_task_hour h USING (queue_id)
    WHERE hour_us > from_us - 3600000000 AND hour_us < to_us
    LIMIT -1
)
SELECT identity_id, hour_us, payer_id, wanted, total(cpu_us), total(messages), max(shared)
FROM used
GROUP BY identity_id, hour_us, payer_id, wanted;

CREATE TEMP TABLE task_share (
    identity_id INTEGER, hour_us INTEGER, payer_id INTEGER, on_queues, cpu_share, message_share,
    shared, PRIMARY KEY (identity_id, hour_us, payer_id, on_queues)
) WITHOUT ROWID;

-- A share under a billionth is only what rounding leaves of none.
INSERT INTO task_share
WITH hour AS NOT MATERIALIZED (
    SELECT identity_id, hour_us, queue_cpu_us, messages
    FROM temp.scope CROSS JOIN task_hour USING (origin_id)
    WHERE hour_us > from_us - 3600000000 AND hour_us < to_us
),
wanted_payer AS (SELECT payer_id FROM task_payer WHERE app_wanted(application))
SELECT identity_id, hour_us, payer_id, 1,
       iif(queue_cpu_us > 0, cpu_us / queue_cpu_us, 0) AS cpu_share,
       iif(hour.messages > 0, q.messages / hour.messages, 0) AS message_share, shared
FROM hour CROSS JOIN _task_share_on_queues q USING (identity_id, hour_us)
WHERE wanted AND +payer_id IN wanted_payer AND (cpu_share > 1e-9 OR message_share > 0)
UNION ALL
SELECT identity_id, hour_us, payer_id, 0, rest, 0, 0
FROM (SELECT identity_id, hour_us,
             iif(queue_cpu_us > 0,
                 1 - (SELECT total(cpu_us) FROM _task_share_on_queues q
                      WHERE q.identity_id = hour.identity_id AND q.hour_us = hour.hour_us)
                     / queue_cpu_us, 1) AS rest
      FROM hour WHERE queue_wanted('') AND rest > 1e-9)
CROSS JOIN _task_share_owner o USING (identity_id)
CROSS JOIN task_payer p ON p.application = o.application AND p.department IS o.department
WHERE app_wanted(o.application);
