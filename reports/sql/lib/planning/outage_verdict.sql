-- about: For each subject of an outage, the limit that it meets first, and the sizes that would be
--   enough.
-- uses: outage_replay by_outage known_queue
--
-- table: outage_verdict One subject of by_outage.
-- column: by_outage.*
-- column: first_us,last_us,first_offset,utc_offset,seconds,note
-- column: backlog [messages] The most that arrive in any stretch as long as --outage.
-- column: worst_us When that stretch starts.
-- column: first_limit "maxdepth", "page set" or "structure"; "none" if no known limit is met; NULL
--   if no limit is known.
-- column: limit_name The queue, page set or structure that fills first.
-- column: limit_s [s] The least time in which it fills.
-- column: limit_from_us When an outage would have to start to fill it that soon.
-- column: expands 1 if that limit is a page set that can expand.
-- column: dynamic 1 if that limit is the MAXDEPTH of a model queue.
-- column: queues How many queues the subject has.
-- column: limited How many of them have a known MAXDEPTH.
-- column: maxdepth [messages] The least of those.
-- column: needed_maxdepth [messages] The greatest backlog of any one queue.
-- column: drain_s [s] The time that the slowest queue needs to clear its backlog; NULL if any is
--   unknown.
-- column: without_getter How many of its queues have no known get rate.
-- column: best_get_rate [messages/s] The sum of its queues' best get rates.
-- column: extrapolated 1 if the mean rate stands in for time that is not covered.
-- column: incomplete 1 if that was needed, but there was no mean rate.
-- column: sampled 1 if the worst stretch is only partly covered.
-- column: sample_note,sizes_vary,never_behind,members_missing,resolution_seconds The greatest of
--   its queues' values in by_outage_part.
-- column: unsized 1 if the message size of some queue is not known.
-- column: source Its queues' sources, with commas between.
-- column: commands MQSC that raises each MAXDEPTH that is too low.
-- column: spill_s [s] The least time until a buffer pool reaches its 15% line.
-- column: needed_pages [4 KB pages] The page set size that is enough, added up over its page sets.
-- column: needed_structure_mib [MiB] The same for its structures.
-- column: needed_sizes Those sizes in words, one for each page set and structure.
-- column: page_set_unknown,structure_unknown,pool_unknown 1 if the size of such a store is not
--   known.
-- column: structure_use_unknown 1 if a structure has a size but no statistics, and so is taken as
--   empty.
-- column: room_messages [messages] How many fit in the page set or structure with the least room.
--
-- table: outage_drawn One of the three worst subjects of a queue manager, which the page draws.
-- column: outage_verdict.*
-- column: place 1 for the worst.
-- column: from_us When the drawn outage starts: limit_from_us, or worst_us if no limit is met.

CREATE INDEX outage_of_queue_key ON outage_of_queue (subject_id, queue_key);
CREATE INDEX by_outage_key ON by_outage (subject_id);
CREATE INDEX outage_of_store_key ON outage_of_store (store_id);

CREATE TEMP TABLE outage_verdict AS
WITH queue AS MATERIALIZED (
    SELECT r.*, p.*, name, shared, dynamic, q.note, ceiling(backlog - 1e-4) AS needed_maxdepth,
           CASE WHEN shared THEN iif(dynamic, '', ' QSGDISP(SHARED)')
                WHEN s.qmgr <> q.qmgr THEN printf(' CMDSCOPE(%s)', q.qmgr) END AS whereabouts
    FROM by_outage s
    CROSS JOIN by_outage_part p USING (subject_id)
    CROSS JOIN outage_of_queue r USING (subject_id, queue_key)
    CROSS JOIN known_queue q USING (queue_key)
    ORDER BY p.subject_id, name, q.qmgr
),
-- What a store would hold if every queue kept its MAXDEPTH.
capped AS MATERIALIZED (
    SELECT subject_id, store_id, sum(cost * min(backlog, coalesce(maxdepth, backlog))) AS capped,
           min(cost) AS cost
    FROM queue CROSS JOIN outage_cost USING (subject_id, queue_key)
    GROUP BY subject_id, store_id
),
store AS MATERIALIZED (
    SELECT * FROM capped CROSS JOIN outage_of_store USING (subject_id, store_id)
    CROSS JOIN outage_store USING (store_id)
),
first_limit AS (
    SELECT subject_id, min(limit_s) AS limit_s, kind, name, limit_from_us, expands, dynamic
    FROM (SELECT subject_id, limit_s, 'maxdepth' AS kind, name, limit_from_us, 0 AS expands, dynamic
          FROM queue
          UNION ALL
          SELECT subject_id, limit_s, kind, name, limit_from_us, expands, 0 FROM store
          WHERE kind <> 'pool')
    WHERE limit_s IS NOT NULL
    GROUP BY subject_id
),
queues AS (
    SELECT subject_id, count(*) AS queues, min(first_us) AS first_us, max(last_us) AS last_us,
           earliest(first_us, first_offset) AS first_offset,
           latest(last_us, utc_offset) AS utc_offset, max(seconds) AS seconds,
           count(maxdepth) AS limited, min(maxdepth) AS maxdepth,
           max(needed_maxdepth) AS needed_maxdepth,
           iif(count(drain_s) = count(*), max(drain_s), NULL) AS drain_s,
           count(*) - count(best_get_rate) AS without_getter, sum(best_get_rate) AS best_get_rate,
           max(extrapolated) AS extrapolated, max(incomplete) AS incomplete, max(sampled) AS sampled,
           max(members_missing) AS members_missing, max(sample_note) AS sample_note,
           max(sizes_vary) AS sizes_vary, max(never_behind) AS never_behind,
           max(avg_bytes IS NULL) AS unsized, max(resolution_seconds) AS resolution_seconds,
           group_concat(DISTINCT source) AS source, max(note) AS note,
           group_concat(iif(needed_maxdepth > maxdepth AND name NOT GLOB '*[*]',
                            printf('ALTER %s(%Q)%s MAXDEPTH(%d)', iif(dynamic, 'QMODEL', 'QLOCAL'),
                                   name, whereabouts, min(needed_maxdepth, 999999999)), NULL),
                        '; ') AS commands
    FROM queue
    GROUP BY subject_id
),
sizes AS (
    SELECT subject_id, kind, name, max(needed + coalesce(used, 0)) AS size, min(room) AS room,
           count(used) = 0 AS use_unknown, min(room / cost) AS room_messages,
           min(iif(capped > room, limit_s, NULL)) AS limit_s
    FROM store
    GROUP BY subject_id, kind, name
),
stores AS (
    SELECT subject_id, min(iif(kind = 'pool', limit_s, NULL)) AS spill_s,
           ceiling(sum(iif(kind = 'page set', size, NULL)) - 1e-4) AS needed_pages,
           sum(iif(kind = 'structure', size, NULL)) AS needed_structure_mib,
           max(kind <> 'pool' AND room IS NOT NULL) AS any_known,
           max(kind = 'page set' AND room IS NULL) AS page_set_unknown,
           max(kind = 'structure' AND room IS NULL) AS structure_unknown,
           max(kind = 'pool' AND room IS NULL) AS pool_unknown,
           max(kind = 'structure' AND use_unknown AND room IS NOT NULL) AS structure_use_unknown,
           min(iif(kind = 'pool', NULL, room_messages)) AS room_messages,
           group_concat(CASE WHEN name IS NULL THEN NULL
                             WHEN kind = 'page set'
                             THEN printf('page set %d: %d pages', name, ceiling(size - 1e-4))
                             WHEN kind = 'structure'
                             THEN printf('structure %s: %d MiB', name, ceiling(size)) END, '; ')
               AS needed_sizes
    FROM sizes
    GROUP BY subject_id
)
SELECT s.*, ceiling(backlog - 1e-4) AS backlog, worst_us,
       coalesce(l.kind, iif(limited > 0 OR any_known, 'none', NULL)) AS first_limit,
       l.name AS limit_name, l.limit_s, limit_from_us, l.expands,
       queues, first_us, last_us, first_offset, utc_offset, seconds, limited, maxdepth,
       needed_maxdepth, drain_s, without_getter, best_get_rate, extrapolated, incomplete, sampled,
       sample_note, sizes_vary, never_behind,
       members_missing, dynamic, unsized, resolution_seconds, source, note, commands,
       spill_s, needed_pages, needed_structure_mib, page_set_unknown, structure_unknown,
       pool_unknown, structure_use_unknown, room_messages, needed_sizes
FROM queues
CROSS JOIN by_outage s USING (subject_id)
CROSS JOIN outage_replay USING (subject_id)
LEFT JOIN stores USING (subject_id)
LEFT JOIN first_limit l USING (subject_id);

CREATE TEMP TABLE outage_drawn AS
SELECT outage_verdict.*, place, coalesce(limit_from_us, worst_us) AS from_us
FROM (SELECT rowid AS id, row_number() OVER (PARTITION BY system, qmgr
                                             ORDER BY limit_s NULLS LAST, backlog DESC, queue) AS place
      FROM outage_verdict WHERE worst_us IS NOT NULL)
CROSS JOIN outage_verdict ON outage_verdict.rowid = id
WHERE place <= 3;
