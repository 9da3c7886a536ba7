-- about: Rows of the site's own files that match nothing, and so have no effect.
-- uses: known_queue application_map structure_limit structure_interval pool_interval
--   page_set_interval
--
-- subjects: unmatched_measure
--
-- finding: rows-unmatched; info; unmatched_rows above 0 rows
-- headline: Rows of a file match nothing
-- advice: They have no effect. Correct the names, or load the records that they are for.
-- measure: Rows of `--queues`, `--apps`, `--structures`, `--settings` or `--thresholds`
--   that match no queue manager, queue, caller or other subject
-- source: ours

-- With a filter, what is left out would seem to be missing.
CREATE TEMP TABLE _site_file_period AS
SELECT time_text(min(max(first_us, from_us)), max(utc_offset)) AS start,
       time_text(max(min(last_us, to_us)), max(utc_offset)) AS "end",
       offset_text(max(utc_offset)) AS utc_offset
FROM scope JOIN extent USING (origin_id) CROSS JOIN setting
WHERE every_s IS NULL AND system_wanted('') AND qmgr_wanted('') AND queue_wanted('')
  AND app_wanted('') AND first_us < to_us AND last_us >= from_us
HAVING count(*) > 0;

CREATE TEMP TABLE _site_file_row (file TEXT, name TEXT, hint TEXT);

CREATE TEMP VIEW _site_file_owner AS SELECT qmgr AS name FROM origin UNION SELECT qsg FROM membership;

CREATE TEMP TABLE _site_file_definition AS
SELECT qmgr, name FROM _site_file_period CROSS JOIN call_queue_definition WHERE type <> 'deleted'
UNION
SELECT qmgr, name FROM _site_file_period CROSS JOIN queue_definition WHERE type <> 'deleted';

-- The period's queues come first, since a search stops at the first that matches.
CREATE TEMP VIEW _site_file_queue AS
SELECT name FROM known_queue
UNION ALL
SELECT name FROM _site_file_definition WHERE NOT instr(name, '*')
UNION ALL
SELECT name FROM main.queue;

-- A definition of one queue that has no records is for the report unused-queues.
INSERT INTO _site_file_row
SELECT 'queue definitions', 'queue manager ' || qmgr, NULL
FROM (SELECT DISTINCT qmgr FROM _site_file_definition) AS given
WHERE NOT EXISTS (SELECT 1 FROM _site_file_owner WHERE name_matches(given.qmgr, name))
UNION ALL
SELECT 'queue definitions', name, NULL
FROM (SELECT DISTINCT name FROM _site_file_definition WHERE instr(name, '*')) AS given
WHERE EXISTS (SELECT 1 FROM known_queue)
  AND NOT EXISTS (SELECT 1 FROM _site_file_queue WHERE name_matches(given.name, name));

INSERT INTO _site_file_row
SELECT 'settings', 'queue manager ' || qmgr, 'If that is a command prefix, give --source-qmgr.'
FROM _site_file_period
CROSS JOIN (SELECT qmgr FROM call_qmgr_setting UNION SELECT qmgr FROM qmgr_setting) AS given
WHERE NOT EXISTS (SELECT 1 FROM _site_file_owner WHERE name_matches(given.qmgr, name));

INSERT INTO _site_file_row
SELECT 'application map', replace(notes(queue, job, transaction_name, channel), '; ', ' with '), NULL
FROM _site_file_period CROSS JOIN application_map AS rule
WHERE queue IS NOT NULL AND EXISTS (SELECT 1 FROM known_queue)
      AND upper(queue) NOT IN (SELECT upper(name) FROM known_queue)
      AND NOT EXISTS (SELECT 1 FROM _site_file_queue WHERE name_matches(queue, name))
   OR coalesce(job, transaction_name, channel) IS NOT NULL AND EXISTS (SELECT 1 FROM task_identity)
      AND NOT EXISTS (SELECT 1 FROM task_identity AS task
                      WHERE name_matches(coalesce(rule.job, '*'), job)
                        AND name_matches(coalesce(rule.transaction_name, '*'), transaction_name)
                        AND name_matches(coalesce(rule.channel, '*'), channel))
ORDER BY position;

CREATE TEMP TABLE _site_file_structure AS
SELECT qmgr AS qsg, structure FROM _site_file_period CROSS JOIN structure_interval
UNION
SELECT coalesce(qsg, ''), structure FROM _site_file_period CROSS JOIN known_queue
WHERE structure IS NOT NULL;

INSERT INTO _site_file_row
SELECT DISTINCT 'structure sizes', structure || iif(qsg = '*', '', ' in ' || qsg),
       (SELECT printf('Write %s as %s, without its group''s name.', given.structure, structure)
        FROM _site_file_structure WHERE structure = substr(given.structure, 5))
FROM structure_limit AS given
WHERE NOT from_settings AND EXISTS (SELECT 1 FROM _site_file_structure)
  AND NOT EXISTS (SELECT 1 FROM _site_file_structure
                  WHERE name_matches(given.structure, structure) AND name_matches(given.qsg, qsg));

-- A structure with ENTSMAX was listed by MQ, so it is only unused.
INSERT INTO _site_file_row
SELECT 'settings', 'structure ' || object, NULL
FROM (SELECT kind, object, name FROM call_qmgr_setting UNION SELECT kind, object, name FROM qmgr_setting)
WHERE kind = 'structure' AND object <> 'CSQ_ADMIN' AND EXISTS (SELECT 1 FROM _site_file_structure)
  AND object NOT IN (SELECT structure FROM _site_file_structure)
GROUP BY object HAVING NOT max(name = 'ENTSMAX');

-- A subject with no digit or point may be a part of the queue manager, such as "log".
INSERT INTO _site_file_row
WITH part (name) AS MATERIALIZED (
    SELECT 'pool ' || pool FROM pool_interval
    UNION
    SELECT 'page set ' || page_set FROM page_set_interval
    UNION
    SELECT 'structure ' || structure FROM _site_file_structure
)
SELECT 'thresholds',
       id || ' for ' || replace(notes(nullif(qmgr, '*'), nullif(subject, '*')), '; ', ' '), NULL
FROM _site_file_period CROSS JOIN (SELECT id, qmgr, subject FROM call_threshold
            UNION ALL SELECT id, qmgr, subject FROM call_acceptance) AS given
WHERE NOT EXISTS (SELECT 1 FROM _site_file_owner WHERE name_matches(qmgr, name))
   OR (subject GLOB '*[0-9.]*' OR subject LIKE 'structure %')
      AND NOT EXISTS (SELECT 1 FROM part WHERE name_matches(subject, name))
      AND upper(subject) NOT IN (SELECT upper(name) FROM known_queue)
      AND NOT EXISTS (SELECT 1 FROM _site_file_queue WHERE name_matches(subject, name));

CREATE TEMP VIEW unmatched_measure AS
SELECT NULL AS system, NULL AS qmgr, start, "end", utc_offset, NULL AS seconds, file AS subject,
       count(*) AS unmatched_rows,
       'Nothing matches ' || group_concat(name, ', ') FILTER (WHERE place <= 3)
       || iif(count(*) > 3, printf(' and %,d more.', count(*) - 3), '.')
       || coalesce(' ' || min(hint), '') AS detail
FROM _site_file_period
CROSS JOIN (SELECT *, row_number() OVER (PARTITION BY file ORDER BY rowid) AS place
            FROM _site_file_row)
GROUP BY file;
