-- about: Which application rules fit each kind of task in the period, by job, transaction and
--   channel. Every channel's task has the channel initiator's job name. So where one rule names a
--   task's channel, a rule that names only its job is tried last, whatever its place in the map.
-- uses: application_map
--
-- table: task_rule One rule that fits one kind of task. Try them in the order of yields, then
--   position.
-- column: identity_id The kind of task, in task_identity.
-- column: yields 1 for a rule that is tried last.
-- column: position The rule's place in application_map.
-- column: queue The rule's pattern for queues, which is still to be tested; NULL for any queue.

CREATE TEMP TABLE task_rule (
    identity_id INTEGER,
    yields INTEGER,
    position INTEGER,
    queue TEXT,
    PRIMARY KEY (identity_id, yields, position)
) WITHOUT ROWID;

INSERT INTO task_rule
SELECT identity_id,
       r.channel IS NULL AND r.transaction_name IS NULL
       AND max(r.channel IS NOT NULL) OVER (PARTITION BY identity_id),
       position, r.queue
FROM application_map r
CROSS JOIN task_identity i
WHERE coalesce(r.job, r.transaction_name, r.channel) IS NOT NULL
  AND identity_id IN (SELECT identity_id FROM temp.scope CROSS JOIN task_hour USING (origin_id)
                      WHERE hour_us > from_us - 3600000000 AND hour_us < to_us)
  AND (r.job IS NULL OR name_matches(r.job, i.job))
  AND (r.transaction_name IS NULL
       OR i.transaction_name <> '' AND name_matches(r.transaction_name, i.transaction_name))
  AND (r.channel IS NULL OR i.channel <> '' AND name_matches(r.channel, i.channel));
