-- about: Class 3 CPU by kind of task and owner, obeying --queue and --app. A task's CPU in an hour
--   is split as its CPU on queues was. If 75% of that was on one owner's queues, that owner also
--   pays for 75% of the task's commits. CPU of a task that used no queue goes to the first matching
--   rule that needs no queue name.
-- uses: task_slice queue_owner task_rule
--
-- table: task_charge The work of one kind of task for one owner in one bucket.
-- column: origin_id,bucket,clock
-- column: identity_id The kind of task, in task_identity.
-- column: application,department The owner.
-- column: cpu_us [microseconds] CPU time in MQ.
-- column: messages [messages] Puts and gets.
-- column: shared 1 if any of the queues is shared.
-- column: apportioned 1 if the split of a whole hour was applied to a part of that hour.

CREATE TEMP TABLE _task_charge_on_queues AS
SELECT origin_id, hour_us, h.identity_id, coalesce(own.application, usual.application) AS application,
       iif(own.application IS NULL, usual.department, own.department) AS department,
       queue_wanted(q.name) AS wanted, total(cpu_us) AS cpu_us, total(h.puts + h.gets) AS messages,
       max(q.shared) AS shared
FROM (SELECT queue_id, origin_id, queue_key, from_us, to_us
      FROM known_queue_row JOIN temp.scope USING (origin_id)) k
CROSS JOIN (SELECT queue_key, name, shared FROM known_queue) q USING (queue_key)
CROSS JOIN queue_owner usual ON usual.queue_id = k.queue_id AND usual.identity_id = 0
CROSS JOIN queue_task_hour h ON h.queue_id = k.queue_id
LEFT JOIN queue_owner own ON own.queue_id = k.queue_id AND own.identity_id = h.identity_id
WHERE hour_us > from_us - 3600000000 AND hour_us < to_us
GROUP BY 1, 2, 3, 4, 5, 6;

CREATE INDEX _task_charge_on_queues_key ON _task_charge_on_queues (origin_id, hour_us, identity_id);

CREATE TEMP TABLE _task_charge_owner (identity_id INTEGER PRIMARY KEY, application, department);

INSERT INTO _task_charge_owner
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

CREATE TEMP TABLE task_charge AS
WITH share AS (
    SELECT origin_id, hour_us, identity_id, application, department, wanted, shared,
           iif(queue_cpu_us > 0, c.cpu_us / queue_cpu_us, 0) AS cpu_share,
           iif(t.messages > 0, c.messages / t.messages, 0) AS message_share,
           cpu_profile, messages_profile
    FROM _task_charge_on_queues c CROSS JOIN task_hour t USING (origin_id, hour_us, identity_id)
    UNION ALL
    SELECT origin_id, hour_us, identity_id, application, department, queue_wanted(''), 0,
           iif(queue_cpu_us > 0,
               1 - (SELECT total(cpu_us) FROM _task_charge_on_queues c
                    WHERE (c.origin_id, c.hour_us, c.identity_id)
                        = (t.origin_id, t.hour_us, t.identity_id)) / queue_cpu_us, 1),
           0, cpu_profile, NULL
    FROM temp.scope
    CROSS JOIN task_hour t USING (origin_id)
    CROSS JOIN _task_charge_owner USING (identity_id)
    WHERE hour_us > from_us - 3600000000 AND hour_us < to_us
)
SELECT origin_id, identity_id, application, department, bucket,
       iif(bucket = 0, 0, utc_offset) AS clock,
       total(cpu_share * profile_sum(cpu_profile, hour_us, from_us, to_us)) AS cpu_us,
       total(message_share * profile_sum(messages_profile, hour_us, from_us, to_us)) AS messages,
       max(shared) AS shared,
       max(cpu_share < 1 - 1e-9 AND to_us - from_us < 3600000000) AS apportioned
FROM share CROSS JOIN task_slice USING (origin_id, hour_us)
-- A share under a billionth is a rounding error, and counts as 0.
WHERE wanted AND app_wanted(application) AND (cpu_share > 1e-9 OR message_share > 0)
GROUP BY origin_id, identity_id, application, department, bucket, clock
HAVING cpu_us + messages > 0;
