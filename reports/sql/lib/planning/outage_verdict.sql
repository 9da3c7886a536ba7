-- about: For each subject of an outage, the limit that it meets first, and the sizes that would be
--   enough.
-- uses: outage_replay by_outage sized_queue sizing_replay sizing_queue sizing_page_set
--   sizing_structure sizing_smds sizing_store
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
-- column: expands 1 if that limit is a page set that MQ can expand by enough.
-- column: dynamic 1 if that limit is the MAXDEPTH of a model queue.
-- column: queues How many queues the subject has.
-- column: limited How many of them have a known MAXDEPTH.
-- column: maxdepth [messages] The least of those.
-- column: needed_maxdepth,recommended_maxdepth [messages] needed and recommended in
--   sizing_queue, for its queue that needs most.
-- column: needed_from_us,needed_from_depth,sizing_note More of that queue's row.
-- column: start_depth [messages] What waits on its queues when the drawn outage starts.
-- column: drain_s [s] The time that the slowest queue needs to clear its backlog; NULL if any is
--   unknown.
-- column: without_getter How many of its queues have no known get rate.
-- column: best_get_rate [messages/s] The sum of its queues' best get rates.
-- column: extrapolated 1 if the mean rate stands in for time that is not covered.
-- column: incomplete 1 if that was needed, but there was no mean rate.
-- column: sampled 1 if the worst stretch is only partly covered.
-- column: sample_note,sizes_vary,never_behind,members_missing,resolution_seconds The greatest of
--   its queues' values in by_outage_part.
-- column: demand_note,drain_note Those of its queue that needs most, among those that have one.
-- column: unsized 1 if the message size of some queue is not known.
-- column: source Its queues' sources, with commas between.
-- column: commands MQSC that raises each MAXDEPTH that is too low.
-- column: spill_s [s] The least time until a buffer pool reaches its 15% line.
-- column: needed_pages,recommended_pages [4 KB pages] Those of its page sets in sizing_page_set,
--   added up.
-- column: needed_structure_mib,recommended_structure_mib [MiB] Likewise from sizing_structure.
-- column: needed_sizes The needed sizes in words, one for each page set, structure and SMDS.
-- column: storage_advice That of each of those stores that is smaller than needed.
-- column: left_out That of one of those stores in sizing_store.
-- column: unplaced How many of its queues have no known page set or structure.
-- column: page_set_unknown,structure_unknown,pool_unknown 1 if the size of such a store is not
--   known.
-- column: structure_use_unknown 1 if a structure has a size but no statistics, and so is taken as
--   empty.
-- column: room_messages [messages] For one queue, how many more fit once the drawn outage starts.
--
-- table: outage_drawn One of the three worst subjects of a queue manager, which the page draws.
-- column: outage_verdict.*
-- column: place 1 for the worst.
-- column: from_us When the drawn outage starts: limit_from_us, or worst_us if no limit is met.

-- What the sizing model says of each store. A structure goes by the store of its entries.
CREATE TEMP TABLE _outage_size (
    store_id INTEGER PRIMARY KEY, pages, recommended_pages, mib, recommended_mib, words, advice
);

INSERT INTO _outage_size
SELECT store_id, needed, recommended, NULL, NULL,
       iif(needed IS NULL, NULL, printf('page set %d: %d pages', page_set, needed)),
       iif(needed > now, advice, NULL)
FROM sizing_page_set
UNION ALL
SELECT store_id, NULL, NULL, needed, recommended,
       iif(needed IS NULL, NULL, printf('structure %s: %d MiB', structure, ceiling(needed))),
       iif(needed > now, advice, NULL)
FROM sizing_structure JOIN sized_store ON kind = 'entries' AND holder IS qsg AND name = structure
UNION ALL
SELECT store_id, NULL, NULL, NULL, NULL, printf('SMDS of %s: %d MiB', structure, ceiling(needed)),
       iif(needed > now, advice, NULL)
FROM sizing_smds JOIN sized_store ON kind = 'smds' AND holder IS qsg AND name = structure;

CREATE TEMP TABLE outage_verdict AS
WITH queue AS (
    SELECT p.subject_id, q.*, drain_s, extrapolated, incomplete, sampled, z.needed, recommended,
           z.needed_from_us, z.needed_from_depth, z.note AS sizing_note, s.queue IS q.name AS is_alone,
           iif(s.qmgr <> q.qmgr AND NOT q.shared,
               replace(command, ') MAXDEPTH(', printf(') CMDSCOPE(%s) MAXDEPTH(', q.qmgr)), command)
               AS command
    FROM by_outage s
    CROSS JOIN by_outage_part p USING (subject_id)
    CROSS JOIN sized_queue q USING (queue_key)
    CROSS JOIN sizing_replay USING (queue_key)
    CROSS JOIN sizing_queue z USING (queue_key)
    ORDER BY p.subject_id, q.name, q.qmgr
),
queues AS (
    SELECT subject_id, count(*) AS queues, min(first_us) AS first_us, max(last_us) AS last_us,
           earliest(first_us, first_offset) AS first_offset,
           latest(last_us, utc_offset) AS utc_offset, max(seconds) AS seconds,
           count(maxdepth) AS limited, min(maxdepth) AS maxdepth, max(needed) AS needed_maxdepth,
           at_max(needed, queue_key, recommended) AS recommended_maxdepth,
           at_max(needed, queue_key, needed_from_us) AS needed_from_us,
           at_max(needed, queue_key, needed_from_depth) AS needed_from_depth,
           at_max(needed, queue_key, sizing_note) AS sizing_note,
           iif(count(drain_s) = count(*), max(drain_s), NULL) AS drain_s,
           count(*) - count(best_get_rate) AS without_getter, sum(best_get_rate) AS best_get_rate,
           max(extrapolated) AS extrapolated, max(incomplete) AS incomplete, max(sampled) AS sampled,
           max(members_missing) AS members_missing, max(sample_note) AS sample_note,
           max(sizes_vary) AS sizes_vary, max(never_behind) AS never_behind,
           max(avg_bytes IS NULL) AS unsized, max(resolution_seconds) AS resolution_seconds,
           sum(unplaced) AS unplaced, max(unplaced AND shared) AS no_structure,
           max(unplaced AND NOT shared) AS no_page_set,
           at_max(needed, queue_key, iif(is_alone, '', name || ': ') || demand_note)
               FILTER (WHERE demand_note IS NOT NULL) AS demand_note,
           at_max(needed, queue_key, iif(is_alone, '', name || ': ') || drain_note)
               FILTER (WHERE drain_note IS NOT NULL) AS drain_note,
           group_concat(DISTINCT source) AS source, max(note) AS note,
           group_concat(command, '; ') AS commands
    FROM queue
    GROUP BY subject_id
),
stores AS (
    SELECT subject_id, sum(pages) AS needed_pages, sum(recommended_pages) AS recommended_pages,
           sum(mib) AS needed_structure_mib, sum(recommended_mib) AS recommended_structure_mib,
           max(kind <> 'pool' AND size IS NOT NULL) AS any_known,
           max(kind = 'page set' AND size IS NULL) AS page_set_unknown,
           max(kind = 'entries' AND size IS NULL) AS structure_unknown,
           max(kind = 'pool' AND size IS NULL) AS pool_unknown,
           max(kind = 'entries' AND most_used IS NULL AND size IS NOT NULL) AS structure_use_unknown,
           group_concat(words, '; ') AS needed_sizes, group_concat(advice, ' ') AS storage_advice,
           max(left_out) AS left_out
    FROM outage_replay_store r
    CROSS JOIN sized_store s USING (store_id)
    LEFT JOIN _outage_size USING (store_id)
    LEFT JOIN (SELECT store_id, left_out FROM sizing_store WHERE left_out IS NOT NULL) USING (store_id)
    GROUP BY subject_id
)
SELECT s.*, ceiling(backlog - 1e-4) AS backlog, worst_us,
       CASE WHEN full_queue.name IS NOT NULL THEN 'maxdepth'
            WHEN full_store.kind IS NOT NULL
            THEN iif(full_store.kind = 'page set', 'page set', 'structure')
            WHEN limited > 0 OR any_known THEN 'none' END AS first_limit,
       coalesce(full_queue.name, full_store.name) AS limit_name, r.limit_s, r.limit_from_us,
       (SELECT may_expand FROM outage_replay_store
        WHERE subject_id = s.subject_id AND store_id = limit_store_id) AS expands,
       queues, q.first_us, q.last_us, q.first_offset, q.utc_offset, q.seconds, limited, q.maxdepth,
       needed_maxdepth, recommended_maxdepth, needed_from_us, needed_from_depth, sizing_note,
       start_depth, drain_s, without_getter, q.best_get_rate, extrapolated, incomplete, sampled,
       q.sample_note, q.sizes_vary, q.never_behind, q.members_missing, full_queue.dynamic, unsized,
       q.resolution_seconds, q.source, q.note, commands, spill_s, needed_pages, recommended_pages,
       needed_structure_mib, recommended_structure_mib,
       storage_advice, left_out, q.unplaced,
       no_page_set OR page_set_unknown AS page_set_unknown,
       no_structure OR structure_unknown AS structure_unknown,
       no_page_set OR pool_unknown AS pool_unknown, structure_use_unknown, room_messages,
       needed_sizes, q.demand_note, q.drain_note
FROM queues q
CROSS JOIN by_outage s USING (subject_id)
CROSS JOIN outage_replay r USING (subject_id)
LEFT JOIN stores USING (subject_id)
LEFT JOIN sized_queue full_queue ON full_queue.queue_key = limit_queue_key
LEFT JOIN sized_store full_store ON full_store.store_id = limit_store_id;

CREATE TEMP TABLE outage_drawn AS
SELECT outage_verdict.*, place, coalesce(limit_from_us, worst_us) AS from_us
FROM (SELECT rowid AS id, row_number() OVER (PARTITION BY system, qmgr
                                             ORDER BY limit_s NULLS LAST, backlog DESC, queue) AS place
      FROM outage_verdict WHERE worst_us IS NOT NULL)
CROSS JOIN outage_verdict ON outage_verdict.rowid = id
WHERE place <= 3;
