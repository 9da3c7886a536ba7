-- about: The size that each application structure needs if the getters of all its queues stop
--   together. It holds every message under 63 KB itself: SMF does not give a structure's offload
--   rules, so they are not relied on, and the margin keeps it below where the default rules start.
-- uses: sizing_store sizing_rule
--
-- table: sizing_structure One structure that has statistics or a known queue.
-- column: first_us,last_us,first_offset,utc_offset,seconds,note
-- column: qsg,structure The sharing group, which is NULL if it is not known, and the name.
-- column: origin_id,limit_s,limit_from_us,queues,left_out,largest_queue As in sizing_store.
-- column: now [MiB] The size that the site gave.
-- column: peak [MiB] The size that its recorded use needed. This and the next three include the
--   fixed part.
-- column: standing,needed,possible [MiB] As in sizing_store.
-- column: fill The share of its room that possible may take.
-- column: recommended [MiB] The size at which it does; not below now or the least worth defining.
-- column: entries,elements What it holds at needed.
-- column: advice What to do, as a sentence; NULL if it is large enough.

CREATE TEMP TABLE sizing_structure AS
WITH joined AS (
    SELECT e.first_us, e.last_us, e.first_offset, e.utc_offset, e.seconds, l.note, e.holder AS qsg,
           e.name AS structure, e.origin_id, e.queues, e.left_out, e.largest_queue,
           e.size_mib AS now,
           min(coalesce(e.limit_s, l.limit_s), coalesce(l.limit_s, e.limit_s)) AS limit_s,
           iif(coalesce(l.limit_s < e.limit_s, e.limit_s IS NULL), l.limit_from_us, e.limit_from_us)
               AS limit_from_us,
           structure_fixed_mib + structure_mib(e.most_used, l.most_used) AS peak,
           structure_fixed_mib + structure_mib(e.standing, l.standing) AS standing,
           structure_fixed_mib + structure_mib(e.needed, l.needed) AS needed,
           structure_fixed_mib + structure_mib(e.possible, l.possible) AS possible,
           coalesce(e.fill, 1 / margin) AS fill,
           e.needed AS entries, l.needed AS elements
    FROM sizing_store e
    JOIN sizing_store l ON l.kind = 'elements' AND l.holder IS e.holder AND l.name = e.name
    CROSS JOIN sizing_rule
    WHERE e.kind = 'entries'
),
sized AS (
    SELECT joined.*,
           max(coalesce(now, 0), least_structure_mib,
               ceiling(structure_fixed_mib + (possible - structure_fixed_mib) / fill)) AS recommended
    FROM joined CROSS JOIN sizing_rule
)
SELECT *, iif(recommended > coalesce(now, 0),
              printf('Structure %s needs %,d MiB: give it %,d, which is INITSIZE(%d) in the CFRM policy.',
                     structure, ceiling(needed), recommended, ceiling(1024 * recommended))
              || iif(left_out IS NULL, '', ' That is for the selected queues only.'), NULL) AS advice
FROM sized;
