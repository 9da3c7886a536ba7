-- about: The application rules whose job, transaction and channel fit each kind of task in the
--   period. Where a rule names a task's channel, one that knows it only by the channel initiator's
--   job name yields to all the others.
-- uses: application_map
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
