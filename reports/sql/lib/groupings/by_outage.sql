-- about: The grouping (see by_queue) of queues whose getters stop together in an outage. It follows
--   --by, except that queues are always whole, and that "total" gives one subject for each queue
--   manager. A "store" is what several queues fill together: a page set, a buffer pool, or the
--   entries or the elements of a CF structure. Amounts in a store are 4 KB pages, or MiB for a
--   structure.
-- uses: by_subject queue_demand page_set_interval pool_interval structure_interval structure_limit
--   known_queue queue_flow
--
-- takes: by
-- table: by_outage_part One queue that had puts, and on which they build up when a subject stops.
-- column: subject_id,queue_key,first_us,last_us,first_offset,utc_offset,seconds
-- column: asked_id The subject's id in by_subject.
-- column: origin_id,application,department Always NULL: all the work on the queue counts.
-- column: keeps_rest Always 1, for the same reason.
-- column: maxdepth,avg_bytes,header_bytes,sizes_vary As in queue_demand.
-- column: best_get_rate,source,resolution_seconds,sample_note As in queue_flow.
-- column: members_missing The members of its sharing group from which there is no data.
-- column: never_behind 1 if no message waited a minute, so that the getter's full speed was not
--   seen.
-- column: passing_depth [messages] Its greatest depth in the period; 0 if nothing was got from it.
--
-- table: by_outage One subject.
-- column: subject_id,system,qmgr
-- column: queue The subject's name.
-- column: origin_id The queue manager by whose clock its times are shown.
--
-- table: outage_cost What one message of a queue takes in one store.
-- column: subject_id,queue_key
-- column: kind "page set", "pool", "entries" or "elements".
-- column: holder Who has the store: an origin_id, or for a structure the sharing group.
-- column: name The number of the page set or pool, or the name of the structure.
-- column: cost The amount that a message of mean size takes.
-- column: passing_depth [messages] As in by_outage_part.
-- column: store_id The store's row in outage_store.
--
-- table: outage_store One store, as one subject finds it.
-- column: store_id Its key. Each subject has its own row for a store that several subjects use.
-- column: kind "page set", "pool" or "structure".
-- column: name As in outage_cost.
-- column: used The most that other queues held in it; NULL without statistics.
-- column: room Its size less used; NULL if the size is not known. A pool's size ends at its 15%
--   line.
-- column: expands 1 for a page set that can expand.

CREATE TEMP TABLE by_outage_part AS
SELECT CAST(iif("by" = 'total', dense_rank() OVER (ORDER BY q.system, q.qmgr), s.subject_id)
            AS INTEGER) AS subject_id,
       s.subject_id AS asked_id, queue_key, NULL AS origin_id, NULL AS application,
       NULL AS department, 1 AS keeps_rest, d.maxdepth, f.best_get_rate, d.avg_bytes, header_bytes,
       d.first_us, d.last_us, d.seconds, d.first_offset, d.utc_offset, f.source,
       f.members_known - f.members_seen AS members_missing, f.resolution_seconds, f.sample_note,
       sizes_vary, coalesce(f.max_wait_us, f.oldest_us, 0) < 60e6 AS never_behind,
       iif(f.gets > 0, f.deepest, 0) AS passing_depth
FROM queue_demand d
CROSS JOIN by_subject_queue s USING (queue_key)
CROSS JOIN known_queue q USING (queue_key)
CROSS JOIN queue_flow_run f ON f.subject_id = queue_key
CROSS JOIN setting
WHERE d.puts > 0 AND drains_it;

CREATE INDEX by_outage_part_key ON by_outage_part (subject_id, queue_key);
CREATE INDEX by_outage_part_asked ON by_outage_part (asked_id);

CREATE TEMP TABLE by_outage AS
WITH asked AS MATERIALIZED (SELECT * FROM by_subject)
SELECT p.subject_id, iif("by" = 'total', q.system, asked.system) AS system,
       iif("by" = 'total', q.qmgr, asked.qmgr) AS qmgr, asked.queue, min(q.origin_id) AS origin_id
FROM asked
CROSS JOIN by_outage_part p ON asked_id = asked.subject_id
CROSS JOIN known_queue q USING (queue_key)
CROSS JOIN setting
GROUP BY p.subject_id;

-- A structure is two stores, its entries and its elements; both are measured here in MiB.
CREATE TEMP TABLE outage_cost AS
WITH sized AS MATERIALIZED (
    SELECT subject_id, queue_key, q.origin_id, shared, system, qmgr, structure, page_set, pool,
           coalesce(avg_bytes, 0) + header_bytes AS bytes, passing_depth
    FROM by_outage_part JOIN known_queue q USING (queue_key)
),
used AS (
    SELECT *, 'page set' AS kind, origin_id AS holder, page_set AS name, message_pages(bytes) AS cost
    FROM sized WHERE NOT shared AND system IS NOT NULL
    UNION ALL
    SELECT *, 'pool', origin_id, pool, message_pages(bytes)
    FROM sized WHERE NOT shared AND system IS NOT NULL
    UNION ALL
    SELECT *, 'entries', qmgr, structure, structure_mib(1, 0) FROM sized WHERE shared
    UNION ALL
    SELECT *, 'elements', qmgr, structure, structure_mib(0, message_elements(bytes))
    FROM sized WHERE shared
)
SELECT subject_id, queue_key, kind, holder, name, cost, passing_depth,
       CAST(dense_rank() OVER (ORDER BY subject_id, kind, holder, name) AS INTEGER) AS store_id
FROM used;

CREATE INDEX outage_cost_key ON outage_cost (subject_id, queue_key);

-- The least and the most that each store held. Queue managers with no known sharing group count as
-- one group, as their shared queues do.
CREATE TEMP TABLE _outage_use AS
SELECT 'page set' AS kind, origin_id AS holder, page_set AS name, min(used_pages) AS least,
       max(used_pages) AS most, latest(end_us, pages) AS size,
       latest(end_us, qis1expm IN (1, 2)) AS expands
FROM page_set_interval WHERE pages > 0 GROUP BY origin_id, page_set
UNION ALL
SELECT 'pool', origin_id, pool, min(buffers - free_buffers), max(buffers - free_buffers),
       latest(end_us, buffers - (15 * buffers + 99) / 100), 0
FROM pool_interval GROUP BY origin_id, pool
UNION ALL
SELECT 'entries', qsg, structure, structure_mib(min(entries), 0), structure_mib(max(entries), 0),
       NULL, 0
FROM structure_interval JOIN known_queue_group USING (origin_id) GROUP BY qsg, structure
UNION ALL
SELECT 'elements', qsg, structure, structure_mib(0, min(elements)), structure_mib(0, max(elements)),
       NULL, 0
FROM structure_interval JOIN known_queue_group USING (origin_id) GROUP BY qsg, structure;

CREATE INDEX _outage_use_key ON _outage_use (kind, holder, name);

CREATE TEMP TABLE outage_store (
    store_id INTEGER PRIMARY KEY, kind TEXT, name, used REAL, room REAL, expands INTEGER
);

-- The replay starts with the subject's queues empty. So what they held themselves is taken off the
-- store's recorded use, or it would count twice.
INSERT INTO outage_store
WITH store AS (
    SELECT store_id, kind, holder, name, total(cost * passing_depth) AS own,
           kind IN ('entries', 'elements') AS is_structure
    FROM outage_cost GROUP BY store_id
),
measured AS (
    SELECT store_id, iif(is_structure, 'structure', s.kind) AS kind, s.name, expands,
           max(least, most - own) AS used,
           iif(is_structure,
               (SELECT size_mib FROM structure_limit l
                WHERE name_matches(l.qsg, coalesce(s.holder, '')) AND name_matches(l.structure, s.name)
                ORDER BY precedence LIMIT 1),
               iif(most IS NULL, NULL, size)) AS size
    FROM store s
    LEFT JOIN _outage_use u ON u.kind = s.kind AND u.holder IS s.holder AND u.name = s.name
)
SELECT store_id, kind, name, used, max(0, size - coalesce(used, 0)), expands FROM measured;
