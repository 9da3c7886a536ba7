-- about: The grouping (see by_queue) of queues whose getters stop together in an outage. It follows
--   --by, except that queues are always whole, and that "total" gives one subject for each queue
--   manager.
-- uses: by_subject sized_queue
--
-- takes: by
-- table: by_outage_part One queue that had puts, and on which they build up when a subject stops.
-- column: subject_id,queue_key,first_us,last_us,first_offset,utc_offset,seconds
-- column: asked_id The subject's id in by_subject.
-- column: origin_id,application,department Always NULL: all the work on the queue counts.
-- column: keeps_rest Always 1, for the same reason.
-- column: maxdepth,avg_bytes,header_bytes,sizes_vary,best_get_rate,source As in sized_queue.
-- column: resolution_seconds,sample_note,members_missing,never_behind Likewise.
-- column: passing_depth [messages] Its greatest depth in the period.
--
-- table: by_outage One subject.
-- column: subject_id,system,qmgr
-- column: queue The subject's name.
-- column: origin_id The queue manager by whose clock its times are shown.
--
-- table: outage_cost What one message of a queue takes in one store. This and outage_store are for
--   a site's report that was written for mqcap 1.0.0. New reports use sized_store.
-- column: subject_id,queue_key
-- column: kind,holder,name As in sized_store.
-- column: cost The 4 KB pages, or MiB of a structure, that a message of mean size takes.
-- column: passing_depth [messages] As in by_outage_part.
-- column: store_id The store's row in outage_store.
--
-- table: outage_store One store, as one subject finds it.
-- column: store_id Its key. Each subject has its own row for a store that several subjects use.
-- column: kind "page set", "pool" or "structure".
-- column: name As in outage_cost.
-- column: used The most that it held, less the greatest depths of the subject's queues.
-- column: room Its size less used; NULL if the size is not known.
-- column: expands 1 for a page set that can expand.

CREATE TEMP TABLE by_outage_part AS
SELECT CAST(iif("by" = 'total', manager_id, s.subject_id) AS INTEGER) AS subject_id,
       s.subject_id AS asked_id, queue_key, NULL AS origin_id, NULL AS application,
       NULL AS department, 1 AS keeps_rest, q.maxdepth, best_get_rate, avg_bytes, header_bytes,
       first_us, last_us, seconds, first_offset, utc_offset, source, members_missing,
       resolution_seconds, sample_note, sizes_vary, never_behind,
       coalesce(deepest, 0) AS passing_depth
FROM sized_queue q
CROSS JOIN by_subject_queue s USING (queue_key)
CROSS JOIN setting
WHERE is_fed AND drains_it;

CREATE INDEX by_outage_part_key ON by_outage_part (subject_id, queue_key);
CREATE INDEX by_outage_part_asked ON by_outage_part (asked_id);

CREATE TEMP TABLE by_outage AS
WITH asked AS MATERIALIZED (SELECT * FROM by_subject)
SELECT p.subject_id, iif("by" = 'total', q.system, asked.system) AS system,
       iif("by" = 'total', q.qmgr, asked.qmgr) AS qmgr, asked.queue, min(q.origin_id) AS origin_id
FROM asked
CROSS JOIN by_outage_part p ON asked_id = asked.subject_id
CROSS JOIN sized_queue q USING (queue_key)
CROSS JOIN setting
GROUP BY p.subject_id;

CREATE INDEX by_outage_key ON by_outage (subject_id);

CREATE TEMP VIEW outage_cost AS
SELECT subject_id, queue_key, kind, holder, name,
       iif(room = 1, message_pages(coalesce(avg_bytes, 0) + header_bytes),
           structure_mib(room = 0, (room = 2) * message_elements(coalesce(avg_bytes, 0) + header_bytes)))
           AS cost,
       passing_depth, subject_id << 24 | store_id AS store_id
FROM by_outage_part JOIN sized_queue_store USING (queue_key) JOIN sized_store USING (store_id)
WHERE kind <> 'smds';

CREATE TEMP VIEW outage_store AS
WITH store AS (
    SELECT c.store_id, iif(room = 1, s.kind, 'structure') AS kind, s.name, size, most_used,
           iif(room = 1, 1, structure_mib(room = 0, room = 2)) AS unit, largest_size > size AS expands,
           total(cost * passing_depth) AS own
    FROM outage_cost c JOIN sized_store s ON s.store_id = c.store_id & 16777215
    GROUP BY c.store_id
)
SELECT store_id, kind, name, max(0, unit * most_used - own) AS used,
       max(0, unit * size - coalesce(max(0, unit * most_used - own), 0)) AS room, expands
FROM store;
