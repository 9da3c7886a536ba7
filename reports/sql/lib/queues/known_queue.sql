-- about: Each queue that has records or depth events in the period or near it, once. The database
--   has a row in its table queue for each queue manager that used a name; here that is called a
--   stored queue. A known queue may be several of those: a shared queue is one for its whole
--   sharing group, and dynamic queues are one with their model.
-- uses: period_queue event_origin queue_stream known_setting
--
-- table: known_queue_group The sharing group of one queue manager, whether in scope or not.
-- column: origin_id,qmgr
-- column: last_us When it last named its group; NULL if it never did.
-- column: qsg The group; NULL if it has none, or none is known.
-- column: assumed 1 if the group is only inferred from its shared queues.
--
-- table: known_queue_row One stored queue, and the known queue that it belongs to. A queue that
--   only gets streamed copies is not stored, and has a queue_id below 0 here.
-- column: queue_id,queue_key,origin_id
--
-- table: known_queue One queue.
-- column: queue_key,note
-- column: system,qmgr For a shared queue, NULL and its sharing group. The group is NULL if it is
--   not known.
-- column: name The queue's name; for dynamic queues their model, or their prefix and *.
-- column: shared 1 for a shared queue.
-- column: qsg The sharing group of its queue manager.
-- column: structure,page_set,pool Where its messages were kept when it was last used. Where no
--   record says, where its storage class puts them.
-- column: dynamic 1 if it stands for dynamic queues.
-- column: origin_id The queue manager by whose clock its times are shown.
-- column: members_known How many queue managers could use it: 1 for a private queue.
-- column: streams 1 if a definition gives it a STREAMQ.
--
-- table: known_queue_stream One queue that sends another a copy of each message.
-- column: queue_key The queue that gets the copies.
-- column: source_key The queue that they come from.
-- column: origin_id The queue manager that makes them; NULL for all, where both queues are shared.
-- column: in_force As in queue_stream.
--
-- table: known_queue_member One queue manager in scope that could have used a queue.
-- column: queue_key,origin_id
-- column: qmgr The queue manager's own name.
-- column: member_id A number for that name. One that moved between systems has one member_id, and
--   an origin_id for each system.

-- If a queue manager never named its group, it gets the group of a queue manager of the same name on
-- another system. Failing that, if exactly one group has the same shared queues in the same
-- structures, it is assumed to be in that group.
CREATE TEMP TABLE known_queue_group AS
WITH named AS (
    SELECT origin_id, qmgr, qsg, max(last_us) AS last_us
    FROM membership JOIN origin USING (origin_id)
    GROUP BY origin_id
),
-- Every name is read, but only where some queue managers name a group and others do not.
shared AS MATERIALIZED (
    SELECT origin_id, name, structure
    FROM (SELECT 1 FROM membership, origin
          WHERE origin.origin_id NOT IN (SELECT origin_id FROM membership) LIMIT 1)
    CROSS JOIN main.queue
    WHERE shared
),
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

CREATE TEMP TABLE _known_queue_name (origin_id INTEGER, name TEXT, PRIMARY KEY (origin_id, name))
WITHOUT ROWID;

-- A name is wanted with all its stored queues, since an older one may say where the queue lives.
INSERT OR IGNORE INTO _known_queue_name
SELECT origin_id, name FROM period_queue
UNION ALL
SELECT origin_id, name FROM (SELECT DISTINCT name FROM period_queue WHERE shared) CROSS JOIN scope
UNION ALL
SELECT scope.origin_id, object
FROM (SELECT DISTINCT object FROM event_origin
      CROSS JOIN event ON event.origin_id = event_origin_id AND type = 45
          AND time_us BETWEEN from_us - 604800000000 AND to_us + 604800000000)
CROSS JOIN scope
UNION ALL
SELECT origin_id, target FROM queue_stream WHERE target IS NOT NULL
UNION ALL
-- One of each queue manager, so that a total is not shown under the only one that had work.
SELECT origin_id, (SELECT min(name) FROM main.queue WHERE origin_id = scope.origin_id) FROM scope;

INSERT OR IGNORE INTO _known_queue_name
SELECT origin_id, model FROM _known_queue_name CROSS JOIN dynamic_queue USING (origin_id, name);

CREATE TEMP TABLE _known_queue_stored AS
WITH stored AS (
    SELECT queue_id, origin_id, name, shared, structure, page_set, pool
    FROM _known_queue_name CROSS JOIN main.queue USING (origin_id, name)
    UNION ALL
    SELECT -min(queue_id), origin_id, target,
           max(shared) OR target IN (SELECT name FROM period_queue WHERE shared),
           max(iif(shared, structure, NULL)), NULL, NULL
    FROM queue_stream AS s
    WHERE target IS NOT NULL
      AND NOT EXISTS (SELECT 1 FROM main.queue WHERE origin_id = s.origin_id AND name = target)
    GROUP BY origin_id, target
),
folded AS (
    SELECT queue_id, origin_id, shared, structure, page_set, pool, g.qsg, g.assumed, scope.to_us,
           iif(shared, NULL, scope.system) AS system, iif(shared, g.qsg, scope.qmgr) AS qmgr,
           coalesce((SELECT iif(count(*) = 1, min(model), NULL) FROM dynamic_queue d
                     WHERE d.origin_id = q.origin_id AND d.name = q.name), name) AS name
    FROM stored q
    CROSS JOIN temp.scope USING (origin_id)
    CROSS JOIN known_queue_group g USING (origin_id)
)
SELECT *, dense_rank() OVER (ORDER BY system, qmgr, name, shared) AS queue_key,
       -- The stored queue with the highest standing gives the page set, pool and structure: the one
       -- used last. Page set 0 with pool 0 may mean "none yet", so any other place beats it.
       iif(page_set > 0 OR pool > 0 OR structure IS NOT NULL, 1 << 61, 0)
       + iif(page_set IS NULL AND structure IS NULL, -1, max(
           coalesce((SELECT max(hour_us) FROM queue_hour
                     WHERE queue_id = folded.queue_id AND hour_us < to_us), 0),
           coalesce((SELECT max(end_us) FROM queue_interval
                     WHERE queue_id = folded.queue_id AND end_us <= to_us), 0))) AS standing
FROM folded;

CREATE TEMP TABLE known_queue_row (queue_id INTEGER PRIMARY KEY, queue_key INTEGER, origin_id INTEGER);
INSERT INTO known_queue_row SELECT queue_id, queue_key, origin_id FROM _known_queue_stored;
CREATE INDEX known_queue_row_key ON known_queue_row (queue_key, origin_id);

CREATE TEMP TABLE known_queue (
    queue_key INTEGER PRIMARY KEY,
    system TEXT,
    qmgr TEXT,
    name TEXT,
    shared INTEGER,
    qsg TEXT,
    structure TEXT,
    page_set INTEGER,
    pool INTEGER,
    dynamic INTEGER,
    origin_id INTEGER,
    members_known INTEGER,
    note TEXT,
    streams INTEGER
);

INSERT INTO known_queue
WITH member_count AS (
    -- A member that last named the group over 90 days before the period has left it.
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
           max(assumed) AS assumed, max(queue_id IN (SELECT queue_id FROM queue_stream)) AS streams
    FROM _known_queue_stored
    GROUP BY queue_key
)
SELECT queue_key, system, qmgr, name, shared, qsg, structure, page_set, pool, dynamic, origin_id,
       iif(shared, members, 1),
       CASE WHEN shared AND qsg IS NULL
            THEN 'its sharing group is not known, so all who use this name count as one group'
            WHEN shared AND assumed THEN 'one member is in this group only by its shared queues'
       END,
       streams
FROM joined LEFT JOIN member_count USING (qsg);

UPDATE known_queue AS q SET (page_set, pool) = (
    SELECT page_set, pool FROM known_storage_class
    WHERE origin_id = q.origin_id AND storage_class = (
        SELECT storage_class
        FROM (SELECT 1 AS for_call, * FROM call_queue_definition WHERE name = q.name
              UNION ALL
              SELECT 0, * FROM queue_definition WHERE name = q.name) AS d
        JOIN temp.scope ON origin_id = q.origin_id CROSS JOIN setting
        WHERE name_matches(d.qmgr, scope.qmgr) AND disposition NOT IN ('shared', 'group')
        ORDER BY for_call DESC,
                 iif(open_ended OR valid_from_us < to_us, valid_from_us, -valid_from_us) DESC, position))
WHERE page_set IS NULL AND NOT shared AND origin_id IN (SELECT origin_id FROM known_storage_class);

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

CREATE TEMP TABLE known_queue_stream (
    queue_key INTEGER, source_key INTEGER, origin_id INTEGER, in_force INTEGER
);

INSERT INTO known_queue_stream
SELECT target.queue_key, source.queue_key, iif(target.shared AND source.shared, NULL, origin_id),
       max(in_force)
FROM queue_stream AS stream
JOIN _known_queue_stored AS source USING (queue_id, origin_id)
JOIN _known_queue_stored AS target USING (origin_id)
WHERE target.name = stream.target AND target.queue_key <> source.queue_key
GROUP BY 1, 2, 3;

CREATE INDEX known_queue_stream_key ON known_queue_stream (queue_key);
