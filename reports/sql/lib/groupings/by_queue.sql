-- about: The grouping in which each queue that passes the filters is a subject, whole.
-- uses: known_queue queue_owner
CREATE TEMP TABLE by_queue (
    subject_id INTEGER PRIMARY KEY, system TEXT, qmgr TEXT, queue TEXT, department TEXT,
    origin_id INTEGER, note TEXT
);

INSERT INTO by_queue
SELECT queue_key, system, qmgr, name, NULL, origin_id, note
FROM known_queue q
WHERE queue_wanted(name)
  AND EXISTS (SELECT 1 FROM queue_owner_share
              WHERE queue_key = q.queue_key AND uses_it AND app_wanted(application));

CREATE TEMP VIEW by_queue_part AS
SELECT subject_id, subject_id AS queue_key, NULL AS origin_id, NULL AS application,
       NULL AS department, 1 AS keeps_rest
FROM by_queue;
