-- about: The application rules whose job, transaction and channel fit each kind of task. Where a
--   rule names a task's channel, one that knows it only by the channel initiator's job name yields
--   to all the others.
-- uses: application_map
CREATE TEMP VIEW task_rule AS
SELECT identity_id, position,
       r.job IS NOT NULL AND r.channel IS NULL AND i.channel <> ''
       AND EXISTS (SELECT 1 FROM application_map c
                   WHERE c.channel IS NOT NULL AND name_matches(c.channel, i.channel)
                     AND (c.job IS NULL OR name_matches(c.job, i.job))) AS yields
FROM task_identity i CROSS JOIN application_map r
WHERE (r.job IS NULL OR name_matches(r.job, i.job))
  AND (r.transaction_name IS NULL
       OR i.transaction_name <> '' AND name_matches(r.transaction_name, i.transaction_name))
  AND (r.channel IS NULL OR i.channel <> '' AND name_matches(r.channel, i.channel));
