-- about: Every queue of the queue managers in scope, once, with its stored rows (known_queue_row)
--   and the queue managers that could have used it (known_queue_member). Dynamic queues are folded
--   into their model, and a shared queue is one queue for its whole sharing group.

-- A queue manager that never named its group belongs with its namesake on another system, or else
-- is taken to be in the only group that has the same shared queues in the same structures.
CREATE TEMP TABLE known_queue_group AS
WITH named AS (
    SELECT origin_id, qmgr, qsg, max(last_us) AS last_us
    FROM membership JOIN origin USING (origin_id)
    GROUP BY origin_id
),
shared AS MATERIALIZED (SELECT origin_id, name, structure FROM main.queue WHERE shared),
likely AS (
    SELECT own.origin_id, min(named.qsg) AS qsg
    FROM shared AS own
    JOIN shared AS other USING (name, structure)
    JOIN named ON named.origin_id = other.origin_id
    WHERE own.origin_id NOT IN (SELECT origin_id FROM membership)
    GROUP BY own.origin_id
    HAVING count(DISTINCT named.qsg) = 1
)
SELECT origin_id, origin.qmgr, named.last_us,
       coalesce(named.qsg,
                (SELECT qsg FROM named WHERE qmgr = origin.qmgr ORDER BY last_us DESC LIMIT 1),
                likely.qsg) AS qsg,
       likely.qsg IS NOT NULL AND origin.qmgr NOT IN (SELECT qmgr FROM named) AS assumed
FROM origin LEFT JOIN named USING (origin_id) LEFT JOIN likely USING (origin_id);

CREATE TEMP TABLE known_queue_stored AS
WITH folded AS (
    SELECT queue_id, origin_id, shared, structure, page_set, pool, g.qsg, g.assumed, scope.to_us,
           iif(shared, NULL, scope.system) AS system, iif(shared, g.qsg, scope.qmgr) AS qmgr,
           coalesce((SELECT iif(count(*) = 1, min(model), NULL) FROM dynamic_queue d
                     WHERE d.origin_id = q.origin_id AND d.name = q.name), name) AS name
    FROM temp.scope
    CROSS JOIN main.queue q USING (origin_id)
    JOIN known_queue_group g USING (origin_id)
)
SELECT *, dense_rank() OVER (ORDER BY system, qmgr, name, shared) AS queue_key,
       -- Where a queue was last used says where it lives. Page set 0 may mean "none yet".
       iif(page_set > 0 OR pool > 0 OR structure IS NOT NULL, 1 << 61, 0)
       + iif(page_set IS NULL AND structure IS NULL, -1, max(
           coalesce((SELECT max(hour_us) FROM queue_hour
                     WHERE queue_id = folded.queue_id AND hour_us < to_us), 0),
           coalesce((SELECT max(end_us) FROM queue_interval
                     WHERE queue_id = folded.queue_id AND end_us <= to_us), 0))) AS standing
FROM folded;

CREATE TEMP TABLE known_queue_row (queue_id INTEGER PRIMARY KEY, queue_key INTEGER, origin_id INTEGER);
INSERT INTO known_queue_row SELECT queue_id, queue_key, origin_id FROM known_queue_stored;
CREATE INDEX known_queue_row_key ON known_queue_row (queue_key, origin_id);

CREATE TEMP TABLE known_queue (
    queue_key INTEGER PRIMARY KEY,
    system TEXT,
    qmgr TEXT,         -- for a shared queue its group, NULL where that is not known
    name TEXT,
    shared INTEGER,
    qsg TEXT,
    structure TEXT,
    page_set INTEGER,
    pool INTEGER,
    dynamic INTEGER,
    origin_id INTEGER, -- whose clock its times are shown by
    members_known INTEGER,
    note TEXT
);

INSERT INTO known_queue
WITH member_count AS (
    -- One that has been silent for 90 days has left.
    SELECT qsg, count(DISTINCT qmgr) AS members
    FROM known_queue_group
    WHERE coalesce(last_us >= (SELECT min(from_us) FROM temp.scope) - 90 * 86400000000, 1)
    GROUP BY qsg
),
joined AS (
    SELECT queue_key, system, qmgr, name, shared, qsg,
           at_max(standing, queue_id, structure) AS structure,
           at_max(standing, queue_id, page_set) AS page_set,
           at_max(standing, queue_id, pool) AS pool,
           name GLOB '*[*]' OR max((origin_id, name) IN (SELECT origin_id, model FROM dynamic_queue))
               AS dynamic,
           min(origin_id) AS origin_id,
           max(assumed) AS assumed
    FROM known_queue_stored
    GROUP BY queue_key
)
SELECT queue_key, system, qmgr, name, shared, qsg, structure, page_set, pool, dynamic, origin_id,
       iif(shared, members, 1),
       CASE WHEN shared AND qsg IS NULL
            THEN 'its sharing group is not known, so all who use this name count as one group'
            WHEN shared AND assumed THEN 'one member is in this group only by its shared queues'
       END
FROM joined LEFT JOIN member_count USING (qsg);

-- The origins of a queue manager that has moved between systems have one member_id.
CREATE TEMP TABLE known_queue_member (
    queue_key INTEGER,
    member_id INTEGER,
    origin_id INTEGER,
    qmgr TEXT,
    PRIMARY KEY (queue_key, member_id, origin_id)
) WITHOUT ROWID;

INSERT INTO known_queue_member
WITH member AS MATERIALIZED (
    SELECT origin_id, g.qmgr, g.qsg, dense_rank() OVER (ORDER BY g.qmgr) AS member_id
    FROM temp.scope JOIN known_queue_group g USING (origin_id)
)
SELECT queue_key, member_id, origin_id, qmgr FROM known_queue_row JOIN member USING (origin_id)
UNION
SELECT queue_key, member_id, member.origin_id, member.qmgr
FROM known_queue JOIN member USING (qsg)
WHERE shared;
