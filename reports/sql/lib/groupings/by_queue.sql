-- about: The grouping in which each queue that passes --queue and --app is one subject. A grouping
--   is two tables that the flow model reads: NAME has the subjects, and NAME_part the queues, or
--   shares of queues, that make up each one.
-- uses: known_queue queue_owner
--
-- table: by_queue One subject: a whole queue.
-- column: subject_id The same as the queue's queue_key.
-- column: system,qmgr,note
-- column: queue The queue's name.
-- column: department Always NULL here.
-- column: origin_id The queue manager by whose clock its times are shown.
--
-- table: by_queue_part One queue of a subject. Here each subject has exactly one.
-- column: subject_id,queue_key
-- column: origin_id The only queue manager whose work counts. Always NULL here, which means all of
--   them.
-- column: application,department The only owner whose work counts. Always NULL here, which means
--   all of them.
-- column: keeps_rest 1 if this part also takes the work that accounting ties to no task. Always 1
--   here.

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
