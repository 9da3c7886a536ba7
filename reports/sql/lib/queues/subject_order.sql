-- about: The order of the subjects of subject_flow: busiest first in a summary, and by name in a
--   timeline. To read them in this order saves sorting a timeline's many rows.
-- uses: subject_flow known_queue
--
-- table: subject_order One subject.
-- column: place Its place in the order, from 1.
-- column: subject_id
-- column: page_set,pool,structure With --by queue, as in known_queue; otherwise NULL.

CREATE TEMP TABLE subject_order (
    place INTEGER PRIMARY KEY, subject_id INTEGER, page_set INTEGER, pool INTEGER, structure TEXT
);

INSERT INTO subject_order (subject_id, page_set, pool, structure)
SELECT subject_id, page_set, pool, structure
FROM (SELECT DISTINCT subject_id FROM subject_flow_run) s
CROSS JOIN setting
LEFT JOIN known_queue ON "by" = 'queue' AND queue_key = subject_id
ORDER BY (SELECT coalesce(puts, 0) + coalesce(gets, 0) FROM subject_flow_run
          WHERE subject_id = s.subject_id AND bucket = 0) DESC,
         subject_id;
