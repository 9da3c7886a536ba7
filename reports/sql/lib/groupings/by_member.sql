-- about: The grouping in which each shared queue on each member of its group is a subject.
-- uses: by_queue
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
