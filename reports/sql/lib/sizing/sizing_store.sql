-- about: What each store must hold if the getters of all its queues stop together. Reports read
--   sizing_page_set, sizing_structure and sizing_smds, which are made from it.
-- uses: known_queue queue_owner by_queue sized_queue sizing_replay sizing_queue sizing_rule
--
-- table: sizing_store One row of sized_store, other than a pool.
-- column: sized_store.*
-- column: standing,needed,possible As in sizing_queue, with what other queues held. Where no queue
--   is known, the most that it held; NULL where none of its queues has a rate.
-- column: limit_s,limit_from_us The least time in which it fills although each queue keeps its
--   MAXDEPTH, and when that outage starts; NULL if it does not fill.
-- column: may_expand 1 if MQ can expand it by enough.
-- column: queues How many of its queues were put to.
-- column: left_out A note that --queue or --app leaves out some of its queues; else NULL.
-- column: largest_queue The one that takes most room.
-- column: fill The least of its queues' values in sizing_queue.
-- column: origin_id The queue manager by whose clock its times are shown; NULL with no queue.
-- column: first_us,last_us,first_offset,utc_offset,seconds,note

CREATE TEMP TABLE sizing_store AS
WITH queues AS MATERIALIZED (
    SELECT store_id, min(manager_id) AS subject_id, total(q.is_fed) AS queues,
           total(q.is_fed AND is_unrated) AS unrated, max(is_sample) AS is_sample,
           max(is_coarse) AS is_coarse,
           at_max(iif(q.shared, elements, pages), queue_key, q.name) AS largest_queue,
           min(fill) AS fill, min(q.origin_id) AS origin_id,
           min(first_us) AS first_us, max(last_us) AS last_us,
           earliest(first_us, first_offset) AS first_offset, latest(last_us, utc_offset) AS utc_offset,
           max(seconds) AS seconds, max(sample_note) AS sample_note, max(sizes_vary) AS sizes_vary,
           max(avg_bytes IS NULL) AS unsized, max(members_missing) AS members_missing,
           at_max(needed, queue_key, q.name || ': ' || demand_note)
               FILTER (WHERE demand_note IS NOT NULL) AS demand_note
    FROM sized_queue_store
    CROSS JOIN sized_queue q USING (queue_key)
    CROSS JOIN sizing_queue USING (queue_key)
    GROUP BY store_id
),
filtered AS MATERIALIZED (
    SELECT shared AS of_shared, iif(shared, qmgr, origin_id) AS of_holder,
           iif(shared, structure, page_set) AS of_name,
           printf('the filters leave out %d of the queues in %s, so its size is a lower bound', count(*),
                  iif(shared, 'structure ' || structure, 'page set ' || page_set)) AS left_out
    FROM known_queue q
    WHERE queue_key NOT IN (SELECT subject_id FROM by_queue)
      AND (NOT queue_wanted(name)
           OR EXISTS (SELECT 1 FROM queue_owner_share WHERE queue_key = q.queue_key AND uses_it))
    GROUP BY 1, 2, 3
),
rated AS (
    SELECT *, coalesce(unrated = 0 OR unrated < queues, 1) AS has_rate
    FROM sized_store LEFT JOIN queues USING (store_id)
    LEFT JOIN filtered ON of_shared = (kind <> 'page set') AND of_holder IS holder AND of_name = name
    WHERE kind <> 'pool'
)
SELECT s.store_id, kind, holder, name, room, size, largest_size, most_used, size_mib,
       coalesce(standing, 0) AS standing,
       iif(has_rate, coalesce(needed, most_used), NULL) AS needed,
       iif(has_rate, coalesce(possible, most_used), NULL) AS possible,
       limit_s, limit_from_us, coalesce(may_expand, largest_size > size) AS may_expand,
       CAST(coalesce(queues, 0) AS INTEGER) AS queues, left_out, largest_queue, fill, origin_id,
       first_us, last_us, first_offset, utc_offset, seconds,
       notes(left_out,
             CASE WHEN queues IS NULL AND left_out IS NOT NULL THEN NULL
                  WHEN queues IS NULL THEN 'none of its queues is known, so this size is not for an outage'
                  WHEN NOT has_rate THEN 'too little time is covered to give its queues a rate'
                  WHEN unrated > 0
                  THEN printf('%d of its queues have no rate, so this is a lower bound', unrated) END,
             CASE WHEN is_sample
                  THEN 'no stretch as long as the outage is covered, so peak rates stand in'
                  WHEN has_rate AND possible > 1.02 * needed
                  THEN printf('the advice allows %.0f%% for bursts within intervals',
                              100 * (possible / needed - 1))
                       || iif(is_coarse AND possible > margin * needed, coarse_note, '') END,
             iif(has_rate, sample_note, NULL), demand_note,
             iif(members_missing > 0, 'not every member was seen, so this is a lower bound', NULL),
             iif(sizes_vary, 'message sizes vary widely, so their room is an estimate', NULL),
             iif(unsized, 'messages of unknown size are taken as short', NULL)) AS note
FROM rated s CROSS JOIN sizing_rule
LEFT JOIN manager_stoppage_store m ON m.subject_id = s.subject_id AND m.store_id = s.store_id;
