-- about: The grouping (see by_queue) with one subject for each shared queue on each member of its
--   sharing group.
-- uses: by_queue known_queue
--
-- table: by_member One subject: one member's use of one shared queue.
-- column: subject_id,queue_key
-- column: system,qmgr,origin_id The member, not the group.
-- column: queue The queue's name.
-- column: department,note Always NULL here.
--
-- table: by_member_part The one queue of a subject.
-- column: subject_id,queue_key
-- column: origin_id The member whose work counts.
-- column: application,department Always NULL: the work of every owner counts.
-- column: keeps_rest Always 1: the work that accounting ties to no task counts too.

CREATE TEMP TABLE by_member (
    subject_id INTEGER PRIMARY KEY, system TEXT, qmgr TEXT, queue TEXT, department TEXT,
    origin_id INTEGER, note TEXT, queue_key INTEGER
);

INSERT INTO by_member
SELECT NULL, scope.system, scope.qmgr, q.queue, NULL, m.origin_id, NULL, queue_key
FROM by_queue q
JOIN known_queue_member m ON m.queue_key = q.subject_id
JOIN temp.scope ON scope.origin_id = m.origin_id
WHERE queue_key IN (SELECT queue_key FROM known_queue WHERE shared)
ORDER BY queue_key, scope.qmgr, scope.system;

CREATE TEMP VIEW by_member_part AS
SELECT subject_id, queue_key, origin_id, NULL AS application, NULL AS department, 1 AS keeps_rest
FROM by_member;
