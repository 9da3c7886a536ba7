-- about: The two ends of each queue: who puts and who gets, and whose application that is. --queue
--   and --app do not apply, so that messages can be followed through queues that they leave out.
-- uses: queue_caller caller known_queue queue_owner task_rule application_map
--
-- table: flow_end One caller's work on one queue in the period.
-- column: queue_key,origin_id
-- column: identity_id The caller.
-- column: puts,gets,browses,put_bytes,get_bytes,apportioned As in queue_caller.
-- column: application The owner of this work, as in chargeback.
-- column: caller_application The application that the caller is part of, whoever owns the queue.

CREATE TEMP TABLE flow_end (
    queue_key INTEGER, origin_id INTEGER, identity_id INTEGER, puts, gets, browses, put_bytes,
    get_bytes, apportioned, application, caller_application, PRIMARY KEY (queue_key, identity_id)
) WITHOUT ROWID;

-- A caller is part of the application of the first rule that names it. Failing that, it goes with the
-- queue that it gets most from, or else puts most to. Failing that, it stands for itself.
INSERT INTO flow_end
WITH owned AS MATERIALIZED (
    SELECT queue_key, origin_id, identity_id, sum(puts) AS puts, sum(gets) AS gets,
           sum(browses) AS browses, sum(put_bytes) AS put_bytes, sum(get_bytes) AS get_bytes,
           max(apportioned) AS apportioned,
           (SELECT application FROM queue_owner o
            WHERE o.queue_id = c.queue_id AND o.identity_id IN (c.identity_id, 0)
            ORDER BY o.identity_id DESC) AS application
    FROM queue_caller c
    WHERE puts + gets + browses > 0
    GROUP BY queue_key, identity_id
),
home AS MATERIALIZED (
    SELECT identity_id,
           coalesce((SELECT application FROM task_rule r CROSS JOIN application_map USING (position)
                     WHERE r.identity_id = owned.identity_id AND r.queue IS NULL
                     ORDER BY yields, position),
                    nullif(at_max(iif(gets > 0, gets, -1 / (1 + puts)), queue_key, application),
                           '(unassigned)'),
                    (SELECT name FROM caller WHERE identity_id = owned.identity_id)) AS own_application
    FROM owned GROUP BY identity_id
)
SELECT owned.*, own_application FROM owned JOIN home USING (identity_id);

CREATE INDEX flow_end_caller ON flow_end (identity_id);
