-- about: What the sizing model starts from: the queues, and the stores that they fill. A store is a
--   page set, a buffer pool, or the entries, the elements or the shared message data sets (SMDS) of
--   a CF structure. The model is of the whole period, whatever the step.
-- uses: queue_demand@summary known_queue page_set_interval@summary pool_interval@summary
--   structure_interval@summary structure_limit sizing_rule known_setting
--
-- takes: growth
-- table: sized_queue One queue that was put to or held messages.
-- column: queue_key,system,qmgr,first_us,last_us,first_offset,utc_offset,seconds,note
-- column: name,dynamic,shared,structure,page_set,pool,origin_id As in known_queue.
-- column: manager_id A number for its queue manager; for a shared queue, for its sharing group.
-- column: growth The factor by which its arrivals are multiplied.
-- column: is_fed 1 if messages were put to it, or refused.
-- column: puts,maxdepth,header_bytes,sizes_vary,members_missing,never_behind As in queue_demand.
-- column: avg_bytes [bytes] The mean size of a put; failing that, of a get.
-- column: peak_messages [messages] What its peak rate would bring in --outage, with growth.
-- column: deepest,deepest_us,best_get_rate,source,resolution_seconds,sample_note As in queue_flow.
-- column: unplaced 1 for a queue on z/OS whose page set or structure is not known.
-- column: demand_note,drain_note As in queue_flow.
-- column: written_share That of its structure in smds_written, which sets it; otherwise 1.
--
-- table: sized_store One store. Its amounts are 4 KB pages, entries, elements, or for SMDS MiB.
-- column: store_id Its key, from 1.
-- column: kind "page set", "pool", "entries", "elements" or "smds".
-- column: holder Who has it: an origin_id, or for a structure the sharing group.
-- column: name The number of the page set or pool, or the name of the structure.
-- column: room Its unit, as enum room in reports/model/sizing/sizing.h numbers it.
-- column: size What it can hold now; NULL if that is not known. A pool's ends at its 15% line.
-- column: largest_size What MQ can expand it to by itself.
-- column: most_used The most that statistics saw in it; NULL without them.
-- column: size_mib [MiB] For a structure, the size that the site gave.
--
-- table: sized_store_use One store in one statistics interval.
-- column: store_id As in sized_store.
-- column: start_us,end_us The interval.
-- column: used What it held: a page set at the end, the others at their fullest.
--
-- table: sized_queue_store One store of one queue.
-- column: queue_key
-- column: store_id As in sized_store.

CREATE TEMP TABLE sized_queue (
    queue_key INTEGER PRIMARY KEY, system, qmgr, first_us, last_us, first_offset, utc_offset, seconds,
    note, name, dynamic, shared, structure, page_set, pool, origin_id, manager_id INTEGER, growth,
    is_fed, puts, maxdepth, header_bytes, sizes_vary, avg_bytes, peak_messages, deepest, deepest_us,
    best_get_rate, source, resolution_seconds, sample_note, members_missing, never_behind, unplaced,
    demand_note, drain_note, written_share
);

INSERT INTO sized_queue
WITH manager AS MATERIALIZED (
    SELECT row_number() OVER (ORDER BY system, qmgr) AS manager_id, system, qmgr
    FROM (SELECT DISTINCT system, qmgr FROM known_queue)
)
SELECT queue_key, q.system, q.qmgr, d.first_us, d.last_us, d.first_offset, d.utc_offset, d.seconds,
       q.note, q.name, q.dynamic, q.shared, structure, q.page_set, q.pool, q.origin_id, manager_id,
       1 + growth_pct / 100.0, is_fed, puts, d.maxdepth, header_bytes, sizes_vary,
       coalesce(avg_bytes, avg_get_bytes),
       d.peak_put_rate * d.outage_s, d.deepest, deepest_us, best_get_rate, source,
       d.resolution_seconds, d.sample_note, members_missing, never_behind,
       iif(q.shared, structure IS NULL, q.system IS NOT NULL AND q.page_set IS NULL), demand_note,
       drain_note, 1
FROM queue_demand_summary d
CROSS JOIN known_queue q USING (queue_key)
CROSS JOIN manager m ON m.system IS q.system AND m.qmgr IS q.qmgr
CROSS JOIN setting
WHERE is_fed OR d.deepest > 0;

-- Queue managers with no known sharing group count as one group, as their shared queues do.
CREATE TEMP TABLE _sized_use AS
SELECT 'page set' AS kind, origin_id AS holder, page_set AS name, start_us, end_us,
       used_pages AS used, pages AS size, qis1expm IN (1, 2) AS expands
FROM page_set_interval_summary WHERE pages > 0
UNION ALL
SELECT 'pool', origin_id, pool, start_us, end_us, buffers - free_buffers,
       buffers - (15 * buffers + 99) / 100, 0
FROM pool_interval_summary
UNION ALL
-- DISPLAY USAGE stands in where there are no statistics, as if it was given at the period's end.
SELECT s.kind, s.origin_id, CAST(s.object AS INTEGER), min(to_us, last_us) - 1, min(to_us, last_us),
       max(0, s.value - unused.value),
       iif(s.kind = 'pool', s.value - (15 * s.value + 99) / 100, s.value),
       coalesce(expand.value <> 'NONE', 0)
FROM known_setting AS s JOIN temp.scope USING (origin_id) JOIN extent USING (origin_id)
LEFT JOIN known_setting AS unused ON s.name = 'PAGES'
      AND (unused.origin_id, unused.name, unused.object) = (s.origin_id, 'UNUSED', s.object)
LEFT JOIN known_setting AS expand ON s.name = 'PAGES'
      AND (expand.origin_id, expand.name, expand.object) = (s.origin_id, 'EXPAND', s.object)
WHERE s.value > 0 AND CASE s.name
    WHEN 'PAGES' THEN (s.origin_id, CAST(s.object AS INTEGER))
                      NOT IN (SELECT origin_id, page_set FROM page_set_interval_summary WHERE pages > 0)
    WHEN 'BUFFERS' THEN s.origin_id NOT IN (SELECT origin_id FROM pool_interval_summary) END
UNION ALL
SELECT part, qsg, structure, start_us, end_us, iif(part = 'entries', entries, elements), NULL, 0
FROM structure_interval_summary JOIN known_queue_group USING (origin_id)
CROSS JOIN (SELECT 'entries' AS part UNION ALL SELECT 'elements')
WHERE structure <> 'CSQ_ADMIN';

-- Newer settings say how a page set expands, and whether it has. It never shrinks.
CREATE TEMP TABLE _sized_newer AS
SELECT 'page set' AS kind, origin_id AS holder, CAST(object AS INTEGER) AS name,
       max(value) FILTER (WHERE name = 'PAGES' AND value > 0) AS newer_size,
       max(value <> 'NONE') FILTER (WHERE name = 'EXPAND') AS newer_expands
FROM known_setting WHERE is_newer AND name IN ('PAGES', 'EXPAND')
GROUP BY origin_id, object;

CREATE TEMP VIEW _sized_place AS
SELECT queue_key, part AS kind, iif(shared, qmgr, origin_id) AS holder,
       CASE part WHEN 'page set' THEN page_set WHEN 'pool' THEN pool ELSE structure END AS name
FROM sized_queue
CROSS JOIN (SELECT column1 AS part, column2 AS of_shared
            FROM (VALUES ('page set', 0), ('pool', 0), ('entries', 1), ('elements', 1), ('smds', 1)))
WHERE shared = of_shared AND (shared OR system IS NOT NULL);

CREATE TEMP TABLE sized_store (
    store_id INTEGER PRIMARY KEY, kind, holder, name, room, size, largest_size, most_used, size_mib
);

INSERT INTO sized_store
WITH seen AS (
    SELECT kind, holder, name, max(used) AS most_used, latest(end_us, size) AS size,
           latest(end_us, expands) AS expands
    FROM _sized_use GROUP BY kind, holder, name
    UNION ALL
    SELECT DISTINCT kind, holder, name, NULL, NULL, NULL FROM _sized_place WHERE name IS NOT NULL
),
store AS (
    SELECT kind, holder, name, max(most_used) AS most_used,
           max(iif(newer_size > size, newer_size, size)) AS size,
           max(coalesce(newer_expands, expands)) AS expands,
           iif(kind IN ('entries', 'elements'),
               (SELECT size_mib FROM structure_limit l
                WHERE name_matches(l.qsg, coalesce(holder, '')) AND name_matches(l.structure, name)
                ORDER BY precedence LIMIT 1), NULL) AS size_mib
    FROM seen LEFT JOIN _sized_newer USING (kind, holder, name) GROUP BY kind, holder, name
),
measured AS (
    SELECT *, coalesce(size, max(size_mib - structure_fixed_mib, size_mib * least_usable)
                             / structure_mib(kind = 'entries', kind = 'elements')) AS capacity
    FROM store CROSS JOIN sizing_rule
)
SELECT NULL, kind, holder, name,
       CASE kind WHEN 'entries' THEN 0 WHEN 'elements' THEN 2 WHEN 'smds' THEN 3 ELSE 1 END,
       capacity, iif(expands, max(capacity, most_pages), capacity), most_used, size_mib
FROM measured;

CREATE INDEX _sized_store_key ON sized_store (kind, holder, name);

-- MQ does not sample a structure that is idle, so its least use may have been none.
CREATE TEMP VIEW sized_store_use AS
SELECT store_id, coalesce(start_us, end_us) AS start_us, end_us, coalesce(used, 0) AS used
FROM _sized_use u
CROSS JOIN sized_store s ON s.kind = +u.kind AND s.holder IS +u.holder AND s.name = +u.name
WHERE used IS NOT NULL OR u.kind IN ('entries', 'elements');

CREATE TEMP TABLE sized_queue_store (
    queue_key INTEGER, store_id INTEGER, PRIMARY KEY (queue_key, store_id)
) WITHOUT ROWID;

INSERT INTO sized_queue_store
SELECT queue_key, store_id
FROM _sized_place p
CROSS JOIN sized_store s ON s.kind = +p.kind AND s.holder IS +p.holder AND s.name = +p.name;
