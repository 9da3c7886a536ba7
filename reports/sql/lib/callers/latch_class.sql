-- about: What each class of latch guards, from the slides of IBM's Washington Systems Center.
--
-- table: latch_class One of the 32 classes.
-- column: class Its place in WTASLWET, from 1.
-- column: name Its number and what it guards, such as "21: the log buffers".

CREATE TEMP TABLE latch_class (class INTEGER PRIMARY KEY, name TEXT);

INSERT INTO latch_class
WITH RECURSIVE number (class) AS (SELECT 1 UNION ALL SELECT class + 1 FROM number WHERE class < 32),
published (class, guards) AS (
    VALUES (8, 'an index of a queue'),
           (11, 'calls on one queue, against each other'),
           (12, 'a buffer pool'),
           (15, 'the first open or last close of a shared queue'),
           (16, 'a page set or its buffer pool'),
           (19, 'one buffer page'),
           (21, 'the log buffers'),
           (23, 'the bootstrap data set'),
           (24, 'waiting getters, against each other'),
           (25, 'a lock, or the making of accounting data'),
           (30, 'task switches and security checks'),
           (31, 'often a scan of a queue with no index'),
           (32, 'getting and freeing storage')
)
SELECT class, class || ': ' || coalesce(guards, 'its meaning is not known')
FROM number LEFT JOIN published USING (class);
