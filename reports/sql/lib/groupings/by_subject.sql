-- about: The grouping (see by_queue) that --by asks for: a subject is a queue, an application, a CF
--   structure, or the total of all queue managers in scope. A private queue counts under the
--   structure that its definition names.
-- uses: known_queue queue_owner queue_limit
--
-- takes: by
-- table: by_subject_part One queue of a subject, or one application's share of that queue.
-- column: subject_id,queue_key,system,qmgr,note
-- column: origin_id Always NULL: the work of every queue manager counts.
-- column: application The only application whose work counts; NULL for the whole queue.
-- column: department That application's department.
-- column: keeps_rest 1 if this part also takes the work that accounting ties to no task.
-- column: subject The subject's name.
-- column: uses_it,drains_it As in queue_owner_share. A whole queue always has drains_it 1.
-- column: clock_origin_id The queue manager by whose clock the queue's times are shown.
--
-- table: by_subject One subject.
-- column: subject_id,note
-- column: system,qmgr NULL where the subject's queues have more than one.
-- column: queue The subject's name: a queue, an application, a structure, "(none)" or "(total)".
-- column: department Always NULL here.
-- column: origin_id The queue manager by whose clock its times are shown.
--
-- table: by_subject_queue One queue that a subject uses.
-- column: subject_id,queue_key
-- column: drains_it 1 if messages would build up on the queue when the subject stopped.

CREATE TEMP TABLE by_subject_part AS
WITH owned AS (
    SELECT q.*, s.application, s.department, keeps_rest, uses_it, drains_it, "by",
           coalesce(q.structure, l.structure) AS any_structure,
           -- A queue is taken apart only if its owners belong to different subjects, or to none.
           split AND ("by" = 'app' OR EXISTS (SELECT 1 FROM queue_owner_share
                                              WHERE queue_key = q.queue_key
                                                AND NOT app_wanted(application))) AS apart,
           -- Otherwise one of its owners' rows stands for all.
           NOT split OR s.rowid = (SELECT rowid FROM queue_owner_share WHERE queue_key = q.queue_key
                                   ORDER BY NOT uses_it, rowid) AS is_first
    FROM setting
    CROSS JOIN queue_limit_last l
    CROSS JOIN known_queue q USING (queue_key)
    CROSS JOIN queue_owner_share s USING (queue_key)
    WHERE queue_wanted(name)
),
named AS (
    SELECT *, "by" = 'structure' AND any_structure IS NOT NULL AND qsg IS NOT NULL AS of_group,
           CASE "by" WHEN 'queue' THEN name WHEN 'app' THEN application
                     WHEN 'structure' THEN coalesce(any_structure, '(none)') ELSE '(total)' END
               AS subject
    FROM owned
    WHERE app_wanted(application) AND (apart OR is_first)
),
placed AS (
    SELECT *, iif(of_group, NULL, system) AS subject_system, iif(of_group, qsg, qmgr) AS subject_qmgr
    FROM named
)
-- SQLite cannot use an index to join a column that has no type to one that has.
SELECT CAST(CASE "by" WHEN 'queue' THEN queue_key WHEN 'total' THEN 1
                 ELSE dense_rank() OVER (ORDER BY subject_system, subject_qmgr, subject) END
            AS INTEGER) AS subject_id,
       queue_key, NULL AS origin_id, iif(apart, application, NULL) AS application, department,
       keeps_rest, subject_system AS system, subject_qmgr AS qmgr, subject, uses_it,
       drains_it OR NOT apart AS drains_it, origin_id AS clock_origin_id, note
FROM placed;

CREATE INDEX by_subject_part_key ON by_subject_part (subject_id, queue_key);

CREATE TEMP VIEW by_subject AS
SELECT subject_id,
       iif(min(coalesce(system, '')) = max(system), max(system), NULL) AS system,
       iif(min(coalesce(qmgr, '')) = max(qmgr), max(qmgr), NULL) AS qmgr,
       subject AS queue, NULL AS department, min(clock_origin_id) AS origin_id, max(note) AS note
FROM by_subject_part
GROUP BY subject_id;

CREATE TEMP TABLE by_subject_queue (
    subject_id INTEGER, queue_key INTEGER, drains_it INTEGER, PRIMARY KEY (subject_id, queue_key)
) WITHOUT ROWID;

INSERT INTO by_subject_queue
SELECT subject_id, queue_key, max(drains_it) FROM by_subject_part WHERE uses_it
GROUP BY subject_id, queue_key;

CREATE INDEX by_subject_queue_key ON by_subject_queue (queue_key);
