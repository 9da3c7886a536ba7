-- about: The grouping of queues whose getters stop together: as --by says, but always of whole
--   queues, and with a total for each queue manager. outage_store has what they fill together, with
--   the least room that each had in the period, and outage_cost what one message takes there.
-- uses: by_subject queue_demand page_set_interval pool_interval structure_interval structure_limit
CREATE TEMP TABLE by_outage_part AS
SELECT iif("by" = 'total', dense_rank() OVER (ORDER BY q.system, q.qmgr), s.subject_id) AS subject_id,
       s.subject_id AS asked_id, queue_key, NULL AS origin_id, NULL AS application,
       NULL AS department, 1 AS keeps_rest, maxdepth, f.best_get_rate, d.avg_bytes, header_bytes,
       d.first_us, d.last_us, d.seconds, d.first_offset, d.utc_offset, f.source,
       f.members_seen, f.members_known - f.members_seen AS members_missing, f.resolution_seconds
FROM queue_demand d
CROSS JOIN by_subject_queue s USING (queue_key)
CROSS JOIN known_queue q USING (queue_key)
CROSS JOIN queue_flow f ON f.subject_id = queue_key
CROSS JOIN setting
WHERE d.puts > 0 AND drains_it;

CREATE INDEX by_outage_part_key ON by_outage_part (subject_id, queue_key);

CREATE TEMP TABLE by_outage AS
WITH asked AS MATERIALIZED (SELECT * FROM by_subject)
SELECT p.subject_id, iif("by" = 'total', q.system, asked.system) AS system,
       iif("by" = 'total', q.qmgr, asked.qmgr) AS qmgr, asked.queue, min(q.origin_id) AS origin_id
FROM by_outage_part p
JOIN known_queue q USING (queue_key)
JOIN asked ON asked.subject_id = asked_id
CROSS JOIN setting
GROUP BY p.subject_id;

-- A structure is two stores, its entries and its elements; both are measured here in MiB.
CREATE TEMP TABLE outage_cost AS
WITH sized AS (
    SELECT DISTINCT queue_key, q.origin_id, shared, q.system, q.qmgr, structure, page_set, pool,
           coalesce(avg_bytes, 0) + header_bytes AS bytes
    FROM by_outage_part JOIN known_queue q USING (queue_key)
),
used AS (
    SELECT queue_key, 'page set' AS kind, origin_id AS holder, page_set AS name,
           message_pages(bytes) AS cost
    FROM sized WHERE NOT shared AND system IS NOT NULL
    UNION ALL
    SELECT queue_key, 'pool', origin_id, pool, message_pages(bytes) FROM sized WHERE pool IS NOT NULL
    UNION ALL
    SELECT queue_key, 'entries', qmgr, structure, structure_mib(1, 0) FROM sized WHERE shared
    UNION ALL
    SELECT queue_key, 'elements', qmgr, structure, structure_mib(0, message_elements(bytes))
    FROM sized WHERE shared
)
SELECT *, dense_rank() OVER (ORDER BY kind, holder, name) AS store_id FROM used;

CREATE INDEX outage_cost_key ON outage_cost (queue_key);

CREATE TEMP TABLE outage_store (
    store_id INTEGER PRIMARY KEY, kind TEXT, name, used REAL, room REAL, expands INTEGER
);

INSERT INTO outage_store
WITH store AS (SELECT DISTINCT store_id, kind, holder, name FROM outage_cost),
measured AS (
    SELECT 'page set' AS kind, origin_id AS holder, page_set AS name, max(used_pages) AS used,
           latest(end_us, pages) - max(used_pages) AS room, latest(end_us, qis1expm IN (1, 2)) AS expands
    FROM page_set_interval WHERE pages > 0 GROUP BY origin_id, page_set
    UNION ALL
    SELECT 'pool', origin_id, pool, NULL, min(free_buffers - (15 * buffers + 99) / 100), 0
    FROM pool_interval GROUP BY origin_id, pool
),
-- A group that is not known stands for all the queue managers that name none.
filled AS (
    SELECT qsg, structure, structure_mib(max(entries), 0) AS entries_mib,
           structure_mib(0, max(elements)) AS elements_mib
    FROM structure_interval JOIN known_queue_group USING (origin_id)
    GROUP BY qsg, structure
),
structure AS (
    SELECT store_id, kind, name, iif(kind = 'entries', entries_mib, elements_mib) AS used,
           (SELECT size_mib FROM structure_limit l
            WHERE name_matches(l.qsg, coalesce(holder, '')) AND name_matches(l.structure, name)
            ORDER BY precedence LIMIT 1) AS size_mib
    FROM store LEFT JOIN filled ON qsg IS holder AND structure = name
    WHERE kind IN ('entries', 'elements')
)
SELECT store_id, kind, name, used, max(0, room), expands
FROM store LEFT JOIN measured USING (kind, holder, name)
WHERE kind IN ('page set', 'pool')
UNION ALL
SELECT store_id, 'structure', name, used, max(0, size_mib - coalesce(used, 0)), 0 FROM structure;
