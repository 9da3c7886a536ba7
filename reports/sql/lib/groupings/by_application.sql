-- about: The grouping in which each application and department on each queue manager is a subject.
-- uses: known_queue queue_owner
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
