-- about: The grouping (see by_queue) with one subject for each application and department on each
--   queue manager or sharing group.
-- uses: known_queue queue_owner
--
-- table: by_application_part One application's share of one queue.
-- column: subject_id,queue_key
-- column: origin_id Always NULL: the work of every queue manager counts.
-- column: application The only application whose work counts; NULL where it owns the whole queue.
-- column: department The application's department.
-- column: keeps_rest 1 if this part also takes the work that accounting ties to no task.
-- column: subject The application's name.
--
-- table: by_application One subject: an application and department.
-- column: subject_id,system,qmgr,note
-- column: queue The application's name. The flow tables call every subject's name "queue".
-- column: department Its department.
-- column: origin_id The queue manager by whose clock its times are shown.

CREATE TEMP TABLE by_application_part AS
SELECT dense_rank() OVER (ORDER BY system, qmgr, application, department) AS subject_id, queue_key,
       NULL AS origin_id, iif(split, application, NULL) AS application, department, keeps_rest,
       application AS subject
FROM known_queue JOIN queue_owner_share USING (queue_key)
WHERE queue_wanted(name) AND app_wanted(application);

CREATE INDEX by_application_part_key ON by_application_part (subject_id, queue_key);

CREATE TEMP VIEW by_application AS
SELECT subject_id, system, qmgr, subject AS queue, department, min(q.origin_id) AS origin_id,
       max(note) AS note
FROM by_application_part JOIN known_queue q USING (queue_key)
GROUP BY subject_id;
